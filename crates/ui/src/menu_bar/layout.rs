use super::{MenuBar, MenuItem};
use crate::Look;
use crate::mirror::Mirror;
use coinop_canvas::{Rect, Vec2};

/// The height of a [`MenuBar`], in the units that it is drawn in, unless its
/// [`Look`] asks for larger targets.
pub const BAR_HEIGHT: f32 = 26.0;

pub(super) const TEXT_SIZE: f32 = 13.0;
pub(super) const CHECK_WIDTH: f32 = 26.0;
/// At the left and right of a label.
pub(super) const TEXT_PADDING: f32 = 10.0;
/// Around a menu's items.
const PADDING: f32 = 4.0;
const ITEM_HEIGHT: f32 = 25.0;
const GROUP_GAP: f32 = 9.0;
/// A menu and its submenu fit side by side in the smallest window, which is 640 by 480.
const MAX_MENU_WIDTH: f32 = 310.0;
const MIN_WINDOW_HEIGHT: f32 = 480.0;

impl Look<'_> {
    /// The height of a [`MenuBar`].
    pub fn bar_height(self) -> f32 {
        BAR_HEIGHT.max(self.min_target)
    }
}

/// The bar itself, or a menu that is open.
pub(super) struct MenuLayout<'a, T> {
    pub frame: Rect,
    pub items: Vec<(&'a MenuItem<T>, Rect)>,
    pub max_scroll: f32,
}

impl<T> MenuLayout<'_, T> {
    /// Where items show.
    pub(super) fn viewport(&self) -> Rect {
        if self.max_scroll > 0.0 { self.frame.inset(PADDING) } else { self.frame }
    }

    fn scroll_to(&mut self, scroll: f32) {
        for (_, rect) in &mut self.items {
            rect.y -= scroll.clamp(0.0, self.max_scroll);
        }
    }
}

impl<T> MenuBar<T> {
    /// Scrolls the item at this path into view and returns its rectangle, if its menu is open.
    pub fn reveal(&mut self, path: &[usize], window: Vec2, look: Look) -> Option<Rect> {
        let (rect, viewport) = self.place_of(path, window, look)?;
        let hidden_below = (rect.bottom() - viewport.bottom()).max(0.0);
        self.scroll_by(hidden_below.min(rect.y - viewport.y), window, look);
        self.rect_of(path, window, look)
    }

    /// The rectangle of the item at this path, if its menu is open.
    pub fn rect_of(&self, path: &[usize], window: Vec2, look: Look) -> Option<Rect> {
        let (rect, _) = self.place_of(path, window, look)?;
        Some(mirror(window, look).rect(rect))
    }

    /// An item's rectangle, and its menu's viewport.
    fn place_of(&self, path: &[usize], window: Vec2, look: Look) -> Option<(Rect, Rect)> {
        let (index, menu_path) = path.split_last()?;
        if !self.path.starts_with(menu_path) {
            return None;
        }
        let layouts = self.layouts(&self.path, window, look);
        let layout = layouts.get(menu_path.len())?;
        let (_, rect) = layout.items.get(*index)?;
        Some((*rect, layout.viewport()))
    }

    pub(super) fn scroll_by(&mut self, distance: f32, window: Vec2, look: Look) {
        let layouts = self.layouts(&self.path, window, look);
        let max_scroll = layouts.iter().map(|layout| layout.max_scroll).fold(0.0, f32::max);
        self.scroll = (self.scroll.min(max_scroll) + distance).clamp(0.0, max_scroll);
    }

    /// The path of the item at a point. A submenu may cover its menu.
    pub(super) fn path_at(&self, point: Vec2, window: Vec2, look: Look) -> Option<Vec<usize>> {
        let layouts = self.layouts(&self.path, window, look);
        for (depth, layout) in layouts.iter().enumerate().rev() {
            if layout.viewport().contains(point)
                && let Some(index) = layout.items.iter().position(|(_, rect)| rect.contains(point))
            {
                return Some([&self.path[..depth], &[index]].concat());
            }
        }
        None
    }

    /// The bar, then each menu along `path`.
    pub(super) fn layouts(
        &self,
        path: &[usize],
        window: Vec2,
        look: Look,
    ) -> Vec<MenuLayout<'_, T>> {
        let mut layouts = vec![lay_out_bar(&self.menus, look)];
        for (depth, index) in path.iter().enumerate() {
            let Some(&(item, rect)) = layouts[depth].items.get(*index) else { break };
            if item.children.is_empty() {
                break;
            }
            let corner = match depth {
                0 => Vec2::new(rect.x, look.bar_height()),
                _ => Vec2::new(rect.right() + PADDING, rect.y - PADDING),
            };
            let mut layout = lay_out_menu(&item.children, corner, window, look);
            layout.scroll_to(self.scroll);
            layouts.push(layout);
        }
        layouts
    }
}

impl<T> MenuItem<T> {
    /// Where its label goes in `rect`, and whether its shortcut has room beside that.
    pub(super) fn label_column(&self, rect: Rect, look: Look) -> (Rect, bool) {
        let has_shortcut = look.is_fixed || self.width(look) - TEXT_PADDING <= rect.width;
        let shortcut_width = if has_shortcut { self.shortcut_width(look) } else { 0.0 };
        let width = rect.width - CHECK_WIDTH - shortcut_width - 2.0 * TEXT_PADDING;
        (Rect { x: rect.x + CHECK_WIDTH, width: width.max(1.0), ..rect }, has_shortcut)
    }

    fn shortcut_width(&self, look: Look) -> f32 {
        self.shortcut.as_ref().map_or(0.0, |shortcut| look.text_width(shortcut, TEXT_SIZE))
    }

    fn width(&self, look: Look) -> f32 {
        let label_width = look.text_width(&self.label, TEXT_SIZE);
        CHECK_WIDTH + label_width + self.shortcut_width(look) + 4.0 * TEXT_PADDING
    }
}

pub(super) fn mirror(window: Vec2, look: Look) -> Mirror {
    Mirror::new(Rect::at(Vec2::ZERO, window), look)
}

fn lay_out_bar<'a, T>(menus: &'a [MenuItem<T>], look: Look) -> MenuLayout<'a, T> {
    let mut items = Vec::new();
    let mut x = PADDING;
    for menu in menus {
        let width = look.text_width(&menu.label, TEXT_SIZE).ceil() + 2.0 * TEXT_PADDING;
        let width = width.max(look.min_target);
        items.push((menu, Rect::new(x, 0.0, width, look.bar_height())));
        x += width;
    }
    MenuLayout { frame: Rect::new(0.0, 0.0, x, look.bar_height()), items, max_scroll: 0.0 }
}

/// Lays a menu out from `corner`, or as near to that as the window lets it.
fn lay_out_menu<'a, T>(
    menu: &'a [MenuItem<T>],
    corner: Vec2,
    window: Vec2,
    look: Look,
) -> MenuLayout<'a, T> {
    let widest = menu.iter().map(|item| item.width(look)).fold(0.0, f32::max);
    let width = widest.ceil().min(MAX_MENU_WIDTH).min(window.x - 2.0 * PADDING);
    // A long menu gets lower items, so that it need not scroll in a desktop's window.
    let gaps = menu.iter().filter(|item| item.starts_group).count() as f32 * GROUP_GAP;
    let room = MIN_WINDOW_HEIGHT - BAR_HEIGHT - 2.0 * PADDING - gaps;
    let min_height = (room / menu.len() as f32).floor().min(ITEM_HEIGHT).max(look.min_target);

    let style = look.theme.style(TEXT_SIZE);
    let mut items = Vec::new();
    let mut y = PADDING;
    for item in menu {
        if item.starts_group {
            y += GROUP_GAP;
        }
        let rect = Rect::new(PADDING, y, width, min_height);
        let (column, _) = item.label_column(rect, look);
        let needed = look.label_height(&item.label, &style, column.width);
        let height = if needed > ITEM_HEIGHT { needed.max(min_height) } else { min_height };
        items.push((item, Rect { height, ..rect }));
        y += height;
    }
    let full_height = y + PADDING;
    let height = full_height.min(window.y - look.bar_height()).max(2.0 * PADDING);
    let size = Vec2::new(width + 2.0 * PADDING, height);
    let inside = Vec2::new(
        corner.x.min(window.x - size.x),
        corner.y.min(window.y - size.y).max(look.bar_height()),
    );
    let frame = Rect::at(if look.is_fixed { corner } else { inside }, size);
    for (_, rect) in &mut items {
        *rect = rect.translated(frame.top_left());
    }
    MenuLayout { frame, items, max_scroll: full_height - height }
}
