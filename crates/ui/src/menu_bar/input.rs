//! Using the bar by pointer, keyboard or gamepad.

use super::layout::mirror;
use super::{MenuBar, index_by_mnemonic};
use crate::Look;
use crate::bindings::{CANCEL, CHOOSE, direction};
use crate::list::{next_enabled, wrap};
use crate::swipe::Motion;
use coinop_canvas::Vec2;
use coinop_i18n_texts::Texts;
use coinop_input::{Action, Button, Input};

/// How far one notch of the wheel scrolls.
const SCROLL_STEP: f32 = 25.0;

impl<T: Clone> MenuBar<T> {
    /// Acts on one step's input, and returns the value of the item that was chosen, if any.
    ///
    /// `input` has the [`menu_bindings`](crate::menu_bindings). `pointer` and the size of the
    /// `window` are in the units that the bar is drawn in. A closed bar answers only to a click.
    pub fn update(&mut self, input: &Input, pointer: Vec2, window: Vec2, look: Look) -> Option<T> {
        let mirror = mirror(window, look);
        let pointer = mirror.point(pointer);
        if input.pressed(Button::MouseLeft) {
            if !self.scrolls_at(pointer, window, look) {
                return self.click(pointer, window, look);
            }
            self.swipe.begin(pointer);
        }
        if !self.is_open() {
            return None;
        }
        match self.swipe.follow(input, pointer) {
            Some(Motion::Tap(start)) => return self.click(start, window, look),
            Some(Motion::Scroll(distance)) => {
                self.scroll_by(distance - input.wheel() * SCROLL_STEP, window, look);
            }
            _ => {}
        }
        if input.pointer_moved()
            && !self.swipe.is_held()
            && let Some(path) = self.path_at(pointer, window, look)
        {
            self.path = path;
            return None;
        }
        let old_path = self.path.clone();
        let horizontal = mirror.direction(direction(input, Action::LEFT, Action::RIGHT));
        let choice = self.read_keys(input, horizontal, look.texts);
        if self.path != old_path {
            self.reveal(&self.path.clone(), window, look);
        }
        choice
    }

    /// Whether the topmost menu at a point is one that scrolls.
    fn scrolls_at(&self, point: Vec2, window: Vec2, look: Look) -> bool {
        let layouts = self.layouts(&self.path, window, look);
        layouts.iter().rfind(|it| it.frame.contains(point)).is_some_and(|it| it.max_scroll > 0.0)
    }

    fn click(&mut self, pointer: Vec2, window: Vec2, look: Look) -> Option<T> {
        match self.path_at(pointer, window, look) {
            Some(path) if !self.is_title_of_open_menu(&path) => {
                self.path = path;
                self.activate()
            }
            _ => {
                self.close();
                None
            }
        }
    }

    fn is_title_of_open_menu(&self, path: &[usize]) -> bool {
        path.len() == 1 && self.path.starts_with(path)
    }

    fn read_keys(&mut self, input: &Input, horizontal: i32, texts: &Texts) -> Option<T> {
        let vertical = direction(input, Action::UP, Action::DOWN);
        let cancelled = input.pressed(CANCEL);
        let is_on_title = self.path.len() == 1;
        let is_in_submenu = self.path.len() > 2;

        if input.pressed(CHOOSE) {
            return self.choose();
        }
        if is_in_submenu && (cancelled || horizontal < 0) {
            self.path.pop();
            return None;
        }
        if cancelled {
            self.close();
            return None;
        }
        if horizontal != 0 {
            let entered_submenu = horizontal > 0 && !is_on_title && self.enter();
            if !entered_submenu {
                self.open(wrap(self.path[0], horizontal, self.menus.len()));
                return None;
            }
        }
        if vertical != 0 {
            // From a menu's title, down stops at its first item, and up goes on to its last.
            let entered_menu = is_on_title && self.enter();
            if !entered_menu || vertical < 0 {
                self.move_highlight(vertical);
                return None;
            }
        }
        if input.typed().is_empty() {
            return None;
        }
        self.choose_by_mnemonic(&input.typed().to_lowercase(), texts)
    }

    /// Opens the highlighted item if it is a menu, and otherwise activates it.
    fn choose(&mut self) -> Option<T> {
        if self.enter() { None } else { self.activate() }
    }

    fn choose_by_mnemonic(&mut self, letter: &str, texts: &Texts) -> Option<T> {
        let menu_depth = (self.path.len() - 1).max(1);
        let menu = self.item_at(&self.path[..menu_depth])?;
        let index = index_by_mnemonic(&menu.children, letter, texts)?;
        self.path.truncate(menu_depth);
        self.path.push(index);
        self.choose()
    }

    /// Closes the bar and returns the highlighted item's value, if it has one and is enabled.
    fn activate(&mut self) -> Option<T> {
        let value = self.highlighted().filter(|item| item.enabled)?.value.clone()?;
        self.close();
        Some(value)
    }

    /// Moves to the next enabled item up (-1) or down (1), and wraps around.
    fn move_highlight(&mut self, direction: i32) {
        let depth = self.path.len() - 1;
        let Some(menu) = self.item_at(&self.path[..depth]) else { return };
        let items = &menu.children;
        let next =
            next_enabled(self.path[depth], direction, items.len(), |index| items[index].enabled);
        if let Some(next) = next {
            self.path[depth] = next;
        }
    }
}
