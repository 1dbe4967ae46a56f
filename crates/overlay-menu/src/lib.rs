#![doc = include_str!("../README.md")]

mod control;
mod drag;
#[cfg(feature = "canvas")]
mod drawing;
mod error;
mod layout;
mod menu;
mod rect;
mod row;
mod style;
#[cfg(feature = "canvas")]
mod theme;

pub use coinop_math::{Rect, Vec2};
#[cfg(feature = "canvas")]
pub use coinop_ui::Theme;
#[cfg(feature = "canvas")]
pub use drawing::Icon;
pub use error::Error;
pub use layout::{Layout, RowLayout, Scrollbar};
pub use menu::Menu;
pub use row::Row;
pub use style::{Rgba, Style};
