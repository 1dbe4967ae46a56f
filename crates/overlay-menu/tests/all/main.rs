//! The overlay menu, through its public API.

mod choosing;
#[cfg(feature = "canvas")]
mod drawing;
mod placing;
mod scrolling;

use coinop_overlay_menu::{Menu, Row, Vec2};

const SCREEN: [f32; 4] = [0.0, 0.0, 640.0, 480.0];
const TILE: [f32; 4] = [100.0, 200.0, 32.0, 32.0];

/// Every character is 10 units wide.
fn open<I>(title: &str, rows: impl IntoIterator<Item = Row<usize, I>>) -> Menu<usize, I> {
    Menu::measured(title, rows, TILE, SCREEN, |text, _| 10.0 * text.len() as f32).unwrap()
}

/// A row for each character, enabled for `+`, whose value is its index. It is 16 + 30 units wide.
fn menu(pattern: &str) -> Menu<usize> {
    let row = |(index, sign)| Row::new("row", index).enabled(sign == '+');
    open("T", pattern.chars().enumerate().map(row))
}

fn middle_of(menu: &Menu<usize>, row: usize) -> Vec2 {
    menu.layout().rows.iter().find(|shown| shown.index == row).unwrap().area.center()
}
