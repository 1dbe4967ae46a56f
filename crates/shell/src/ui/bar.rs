use super::signal::{self, direction, wrap};
use crate::Context;
use crate::request::Request;
use crate::shortcut::Shortcut;
use coinop_canvas::Vec2;
use coinop_i18n_texts::Text;
use coinop_input::{Action, Button, Input};

/// In points.
pub(crate) const BAR_HEIGHT: f32 = 26.0;

/// A menu of the bar, or an entry of one.
#[derive(Clone)]
pub(crate) struct BarEntry {
    pub id: &'static str,
    pub label: Text,
    pub request: Option<Request>,
    pub children: Vec<BarEntry>,
    pub shortcut: Option<Shortcut>,
    pub checked: Option<bool>,
    pub enabled: bool,
    /// Has a line above it.
    pub starts_group: bool,
}

impl BarEntry {
    pub(crate) fn menu(id: &'static str, children: Vec<Self>) -> Self {
        Self {
            id,
            label: id.into(),
            request: None,
            children,
            shortcut: None,
            checked: None,
            enabled: true,
            starts_group: false,
        }
    }

    pub(crate) fn mnemonic(&self, cx: &Context) -> Option<String> {
        Some(cx.texts.attribute(&self.label, "mnemonic")?.trim().to_lowercase())
    }

    /// The indices that lead to the first entry that is `wanted`.
    pub(crate) fn path(entries: &[Self], wanted: &impl Fn(&Self) -> bool) -> Option<Vec<usize>> {
        entries.iter().enumerate().find_map(|(index, entry)| {
            let below =
                if wanted(entry) { Vec::new() } else { Self::path(&entry.children, wanted)? };
            Some([vec![index], below].concat())
        })
    }

    pub(crate) fn at<'a>(entries: &'a [Self], path: &[usize]) -> Option<&'a Self> {
        let (first, below) = path.split_first()?;
        let entry = entries.get(*first)?;
        if below.is_empty() { Some(entry) } else { Self::at(&entry.children, below) }
    }
}

/// The menu bar. The children of every highlighted entry show.
#[derive(Default)]
pub(crate) struct Bar {
    pub menus: Vec<BarEntry>,
    /// The highlighted entry at each depth; empty while the bar is closed.
    pub path: Vec<usize>,
}

impl Bar {
    pub(crate) fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    pub(crate) fn highlighted(&self) -> Option<&BarEntry> {
        BarEntry::at(&self.menus, &self.path)
    }

    /// Opens a menu as the keyboard does: with its first entry highlighted.
    pub(crate) fn open(&mut self, menu: usize) {
        self.path = vec![menu];
        self.descend();
    }

    /// Follows the pointer, which is at `pointer` in the bar's units, and the keys.
    pub(crate) fn update(&mut self, input: &Input, pointer: Vec2, cx: &Context) -> Option<Request> {
        let clicked = input.pressed(Button::MouseLeft);
        if clicked || self.is_open() && input.pointer_moved() {
            match self.path_at(pointer, cx) {
                Some(path) if clicked && path.len() == 1 && self.path.first() == path.first() => {
                    self.path.clear();
                }
                Some(path) => {
                    self.path = path;
                    return if clicked { self.run() } else { None };
                }
                None if clicked => self.path.clear(),
                None => {}
            }
        }
        let menu = *self.path.first()?;
        let sideways = direction(input, Action::LEFT, Action::RIGHT);
        let vertical = direction(input, Action::UP, Action::DOWN);
        let cancelled = input.pressed(signal::CANCEL);
        if input.pressed(signal::CHOOSE) {
            return self.choose();
        } else if (cancelled || sideways < 0) && self.path.len() > 2 {
            self.path.pop();
        } else if cancelled {
            self.path.clear();
        } else if sideways != 0 && !(sideways > 0 && self.path.len() > 1 && self.descend()) {
            self.open(wrap(menu, sideways, self.menus.len()));
        } else if vertical != 0 && !(self.path.len() == 1 && self.descend() && vertical > 0) {
            self.step(vertical);
        } else if !input.typed().is_empty() {
            return self.choose_by_letter(&input.typed().to_lowercase(), cx);
        }
        None
    }

    fn choose(&mut self) -> Option<Request> {
        if self.descend() { None } else { self.run() }
    }

    fn choose_by_letter(&mut self, letter: &str, cx: &Context) -> Option<Request> {
        let depth = (self.path.len() - 1).max(1);
        let list = &BarEntry::at(&self.menus, &self.path[..depth])?.children;
        let index = list.iter().position(|entry| entry.mnemonic(cx).as_deref() == Some(letter))?;
        self.path.truncate(depth);
        self.path.push(index);
        self.choose()
    }

    fn run(&mut self) -> Option<Request> {
        let request = self.highlighted().filter(|entry| entry.enabled)?.request.clone()?;
        self.path.clear();
        Some(request)
    }

    fn descend(&mut self) -> bool {
        let children = self.highlighted().map_or(&[][..], |entry| &entry.children);
        let first = children.iter().position(|entry| entry.enabled);
        self.path.extend(first);
        first.is_some()
    }

    /// Moves to the next entry that is enabled, going round.
    fn step(&mut self, by: i32) -> Option<()> {
        let (from, above) = self.path.split_last_mut()?;
        let list = &BarEntry::at(&self.menus, above)?.children;
        let mut others = (1..=list.len() as i32).map(|count| wrap(*from, by * count, list.len()));
        *from = others.find(|&index| list[index].enabled)?;
        Some(())
    }
}
