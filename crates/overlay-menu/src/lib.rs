#![doc = include_str!("../README.md")]

mod control;
#[cfg(feature = "canvas")]
mod drawing;
mod error;
mod layout;
mod menu;
mod rect;
mod row;
mod style;

#[cfg(feature = "canvas")]
pub use drawing::Icon;
pub use error::Error;
pub use layout::{Layout, RowLayout, Scrollbar};
pub use menu::Menu;
pub use rect::Rect;
pub use row::Row;
pub use style::{Rgba, Style};
