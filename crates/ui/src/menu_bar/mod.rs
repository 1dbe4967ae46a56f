mod drawing;
mod input;
mod item;
mod layout;

use crate::swipe::Swipe;
use coinop_i18n_texts::Texts;
pub use item::MenuItem;
pub use layout::BAR_HEIGHT;

/// A row of menus along the top of a window. `T` is what an item gives when it is chosen.
///
/// A *path* names an item by its index at each depth: `[0, 2]` is the first menu's third item.
///
/// ```
/// use coinop_canvas::Vec2;
/// use coinop_i18n_texts::Texts;
/// use coinop_input::{Button, Event, Input};
/// use coinop_ui::{Look, MenuBar, MenuItem, Theme, menu_bindings};
///
/// let items = vec![MenuItem::new("new", 'n'), MenuItem::new("exit", 'x')];
/// let mut bar = MenuBar::new(vec![MenuItem::menu("game", items)]);
/// bar.open(0);
///
/// let mut input = Input::new(menu_bindings(60));
/// input.handle(Event::Press(Button::Enter));
/// input.step();
/// let theme = Theme::default();
/// let texts = Texts::new(&[]);
/// let window = Vec2::new(640.0, 480.0);
/// let look = Look::new(&theme, &texts);
/// assert_eq!(bar.update(&input, Vec2::ZERO, window, look), Some('n'));
/// assert!(!bar.is_open());
/// ```
#[derive(Clone, Debug)]
pub struct MenuBar<T> {
    /// The menus, from left to right. They may be replaced at any time, even while one is open.
    pub menus: Vec<MenuItem<T>>,
    /// The path of the highlighted item, along which every menu is open.
    path: Vec<usize>,
    /// How far the open menu is scrolled, if it is taller than the window.
    scroll: f32,
    swipe: Swipe,
    /// The path and the scroll position as of the last [`take_change`](Self::take_change).
    seen: (Vec<usize>, f32),
}

impl<T> Default for MenuBar<T> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<T> MenuBar<T> {
    /// A closed bar with these menus.
    pub fn new(menus: Vec<MenuItem<T>>) -> Self {
        Self {
            menus,
            path: Vec::new(),
            scroll: 0.0,
            swipe: Swipe::default(),
            seen: (Vec::new(), 0.0),
        }
    }

    /// Whether a menu is open.
    pub fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    /// Opens the menu with this index, and highlights its first enabled item.
    pub fn open(&mut self, menu: usize) {
        self.close();
        self.path = vec![menu];
        self.enter();
    }

    /// Opens the menu that has this mnemonic, and says whether there is one.
    pub fn open_by_mnemonic(&mut self, letter: char, texts: &Texts) -> bool {
        let letter = letter.to_lowercase().to_string();
        let Some(menu) = index_by_mnemonic(&self.menus, &letter, texts) else { return false };
        self.open(menu);
        true
    }

    /// Closes every menu.
    pub fn close(&mut self) {
        self.path.clear();
        self.scroll = 0.0;
        self.swipe = Swipe::default();
    }

    /// Whether the pointer holds a menu that scrolls. That takes a click only once it has let go.
    pub fn is_swiping(&self) -> bool {
        self.swipe.is_held()
    }

    /// Whether the highlight has moved or a menu has scrolled since the last call.
    pub fn take_change(&mut self) -> bool {
        let now = (self.path.clone(), self.scroll);
        let has_changed = now != self.seen;
        self.seen = now;
        has_changed
    }

    /// The item that is highlighted.
    pub fn highlighted(&self) -> Option<&MenuItem<T>> {
        self.item_at(&self.path)
    }

    /// The path of the highlighted item, which is empty while the bar is closed.
    pub fn highlighted_path(&self) -> &[usize] {
        &self.path
    }

    /// The menu or item with this id.
    pub fn item(&self, id: &str) -> Option<&MenuItem<T>> {
        self.find(|item| item.id == id)
    }

    /// The first menu or item, at any depth, that is `wanted`.
    pub fn find(&self, wanted: impl Fn(&MenuItem<T>) -> bool) -> Option<&MenuItem<T>> {
        self.item_at(&search(&self.menus, &wanted)?)
    }

    /// The path of the menu or item with this id.
    pub fn path_of(&self, id: &str) -> Option<Vec<usize>> {
        search(&self.menus, &|item| item.id == id)
    }

    fn item_at(&self, path: &[usize]) -> Option<&MenuItem<T>> {
        let (menu, below) = path.split_first()?;
        let mut item = self.menus.get(*menu)?;
        for index in below {
            item = item.children.get(*index)?;
        }
        Some(item)
    }

    /// Moves the highlight to its item's first enabled child, and says whether there is one.
    fn enter(&mut self) -> bool {
        let Some(item) = self.highlighted() else { return false };
        let Some(first) = item.children.iter().position(|child| child.enabled) else {
            return false;
        };
        self.path.push(first);
        true
    }
}

/// The path of the first item that is `wanted`, depth first.
fn search<T>(items: &[MenuItem<T>], wanted: &impl Fn(&MenuItem<T>) -> bool) -> Option<Vec<usize>> {
    for (index, item) in items.iter().enumerate() {
        if wanted(item) {
            return Some(vec![index]);
        }
        if let Some(mut path) = search(&item.children, wanted) {
            path.insert(0, index);
            return Some(path);
        }
    }
    None
}

fn index_by_mnemonic<T>(items: &[MenuItem<T>], letter: &str, texts: &Texts) -> Option<usize> {
    items.iter().position(|item| item.mnemonic(texts).as_deref() == Some(letter))
}
