use super::bar::{BAR_HEIGHT, Bar, BarEntry};
use super::painter::text_width;
use crate::Context;
use crate::display::MIN_SIZE;
use coinop_canvas::{Rect, Vec2};

pub(super) const TEXT_SIZE: f32 = 13.0;
pub(super) const TICK_WIDTH: f32 = 26.0;
pub(super) const EDGE: f32 = 10.0;
const ENTRY_HEIGHT: f32 = 25.0;
const GROUP_GAP: f32 = 9.0;
const PADDING: f32 = 4.0;
/// A menu and its submenu fit side by side in the smallest window.
const MAX_WIDTH: f32 = 310.0;

/// The bar itself, or a menu that has dropped down.
pub(super) struct List<'a> {
    pub frame: Rect,
    pub entries: Vec<(&'a BarEntry, Rect)>,
}

impl Bar {
    /// The bar, then each open menu.
    pub(super) fn lists(&self, cx: &Context) -> Vec<List<'_>> {
        let mut lists = vec![strip(&self.menus, cx)];
        for (depth, index) in self.path.iter().enumerate() {
            let Some(&(entry, rect)) = lists[depth].entries.get(*index) else { break };
            if entry.children.is_empty() {
                break;
            }
            let beside = Vec2::new(rect.right() + PADDING, rect.y - PADDING);
            let corner = if depth == 0 { Vec2::new(rect.x, BAR_HEIGHT) } else { beside };
            lists.push(drop_down(&entry.children, corner, cx));
        }
        lists
    }

    pub(super) fn path_at(&self, point: Vec2, cx: &Context) -> Option<Vec<usize>> {
        self.lists(cx).iter().enumerate().rev().find_map(|(depth, list)| {
            let index = list.entries.iter().position(|(_, rect)| rect.contains(point))?;
            Some([&self.path[..depth], &[index]].concat())
        })
    }

    /// Where an entry is, if it shows.
    pub(crate) fn place_of(&self, path: &[usize], cx: &Context) -> Option<Rect> {
        let (index, above) = path.split_last().filter(|(_, above)| self.path.starts_with(above))?;
        Some(self.lists(cx).get(above.len())?.entries.get(*index)?.1)
    }
}

fn strip<'a>(menus: &'a [BarEntry], cx: &Context) -> List<'a> {
    let mut left = PADDING;
    let place = |menu: &'a BarEntry| {
        let width = text_width(&menu.label, TEXT_SIZE, cx).ceil() + 2.0 * EDGE;
        left += width;
        (menu, Rect::new(left - width, 0.0, width, BAR_HEIGHT))
    };
    let entries = menus.iter().map(place).collect();
    List { frame: Rect::new(0.0, 0.0, left, BAR_HEIGHT), entries }
}

fn drop_down<'a>(entries: &'a [BarEntry], corner: Vec2, cx: &Context) -> List<'a> {
    let width_of = |entry: &BarEntry| {
        let shortcut = entry.shortcut.map_or(0.0, |keys| text_width(&keys.text(cx), TEXT_SIZE, cx));
        TICK_WIDTH + text_width(&entry.label, TEXT_SIZE, cx) + shortcut + 4.0 * EDGE
    };
    let width = entries.iter().map(width_of).fold(0.0, f32::max).ceil().min(MAX_WIDTH);
    // A game with many entries of its own gets lower rows, so that Exit stays in the window.
    let gaps = entries.iter().filter(|entry| entry.starts_group).count() as f32 * GROUP_GAP;
    let room = MIN_SIZE[1] as f32 - BAR_HEIGHT - 2.0 * PADDING - gaps;
    let height = (room / entries.len() as f32).floor().min(ENTRY_HEIGHT);
    let mut bottom = corner.y + PADDING;
    let place = |entry: &'a BarEntry| {
        bottom += height + if entry.starts_group { GROUP_GAP } else { 0.0 };
        (entry, Rect::new(corner.x + PADDING, bottom - height, width, height))
    };
    let entries = entries.iter().map(place).collect();
    let size = Vec2::new(width + 2.0 * PADDING, bottom + PADDING - corner.y);
    List { frame: Rect::new(corner.x, corner.y, size.x, size.y), entries }
}
