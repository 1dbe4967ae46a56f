#![doc = include_str!("../README.md")]

mod form;
mod look;
mod menu_bar;
mod navigation;
mod notice;
mod page;
mod painter;
mod theme;
mod widget;

pub use form::{Form, FormInput, Screen};
pub use look::Look;
pub use menu_bar::{BAR_HEIGHT, MenuBar, MenuItem};
pub use navigation::menu_bindings;
pub use notice::Notice;
pub use page::Page;
pub use painter::Painter;
pub use theme::Theme;
pub use widget::{Tone, Widget};
