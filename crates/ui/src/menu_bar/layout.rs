use super::{MenuBar, MenuItem};
use crate::Look;
use coinop_canvas::{Rect, Vec2};

/// The height of a [`MenuBar`], in the units that it is drawn in.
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

/// The bar itself, or a menu that is open.
pub(super) struct MenuLayout<'a, T> {
    pub frame: Rect,
    pub items: Vec<(&'a MenuItem<T>, Rect)>,
}

impl<T> MenuBar<T> {
    /// The rectangle of the item at this path, if it shows.
    pub fn rect_of(&self, path: &[usize], look: Look) -> Option<Rect> {
        let (index, menu_path) = path.split_last()?;
        if !self.path.starts_with(menu_path) {
            return None;
        }
        let layouts = self.layouts(&self.path, look);
        let (_, rect) = layouts.get(menu_path.len())?.items.get(*index)?;
        Some(*rect)
    }

    /// The path of the item at a point. A submenu may cover its menu.
    pub(super) fn path_at(&self, point: Vec2, look: Look) -> Option<Vec<usize>> {
        for (depth, layout) in self.layouts(&self.path, look).iter().enumerate().rev() {
            if let Some(index) = layout.items.iter().position(|(_, rect)| rect.contains(point)) {
                return Some([&self.path[..depth], &[index]].concat());
            }
        }
        None
    }

    /// The bar, then each menu along `path`.
    pub(super) fn layouts(&self, path: &[usize], look: Look) -> Vec<MenuLayout<'_, T>> {
        let mut layouts = vec![lay_out_bar(&self.menus, look)];
        for (depth, index) in path.iter().enumerate() {
            let Some(&(item, rect)) = layouts[depth].items.get(*index) else { break };
            if item.children.is_empty() {
                break;
            }
            let corner = match depth {
                0 => Vec2::new(rect.x, BAR_HEIGHT),
                _ => Vec2::new(rect.right() + PADDING, rect.y - PADDING),
            };
            layouts.push(lay_out_menu(&item.children, corner, look));
        }
        layouts
    }
}

impl<T> MenuItem<T> {
    pub(super) fn shortcut_width(&self, look: Look) -> f32 {
        self.shortcut.as_ref().map_or(0.0, |shortcut| look.text_width(shortcut, TEXT_SIZE))
    }

    fn width(&self, look: Look) -> f32 {
        let label_width = look.text_width(&self.label, TEXT_SIZE);
        CHECK_WIDTH + label_width + self.shortcut_width(look) + 4.0 * TEXT_PADDING
    }
}

fn lay_out_bar<'a, T>(menus: &'a [MenuItem<T>], look: Look) -> MenuLayout<'a, T> {
    let mut items = Vec::new();
    let mut x = PADDING;
    for menu in menus {
        let width = look.text_width(&menu.label, TEXT_SIZE).ceil() + 2.0 * TEXT_PADDING;
        items.push((menu, Rect::new(x, 0.0, width, BAR_HEIGHT)));
        x += width;
    }
    MenuLayout { frame: Rect::new(0.0, 0.0, x, BAR_HEIGHT), items }
}

fn lay_out_menu<'a, T>(menu: &'a [MenuItem<T>], corner: Vec2, look: Look) -> MenuLayout<'a, T> {
    let widest = menu.iter().map(|item| item.width(look)).fold(0.0, f32::max);
    let width = widest.ceil().min(MAX_MENU_WIDTH);
    // A long menu gets lower items, so that the last one stays in the window.
    let gaps = menu.iter().filter(|item| item.starts_group).count() as f32 * GROUP_GAP;
    let room = MIN_WINDOW_HEIGHT - BAR_HEIGHT - 2.0 * PADDING - gaps;
    let height = (room / menu.len() as f32).floor().min(ITEM_HEIGHT);

    let mut items = Vec::new();
    let mut y = corner.y + PADDING;
    for item in menu {
        if item.starts_group {
            y += GROUP_GAP;
        }
        items.push((item, Rect::new(corner.x + PADDING, y, width, height)));
        y += height;
    }
    let frame = Rect::at(corner, [width + 2.0 * PADDING, y + PADDING - corner.y]);
    MenuLayout { frame, items }
}
