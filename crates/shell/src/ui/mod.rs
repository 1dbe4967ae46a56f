//! Menus and dialogs: first data, then arithmetic, then drawing.

mod announcer;
mod bar;
mod bar_layout;
mod bar_look;
mod form;
mod layout;
mod menus;
mod page;
mod painter;
mod signal;
mod widget;
mod widget_layout;
mod widget_look;

pub(crate) use bar::{BAR_HEIGHT, BarEntry};
pub(crate) use form::{Form, Screen};
pub(crate) use menus::Menus;
pub(crate) use page::Page;
pub(crate) use painter::Painter;
pub(crate) use widget::{Tone, Widget};
