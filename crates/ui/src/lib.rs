#![cfg_attr(feature = "widgets", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "widgets"), doc = "What all of a game's menus have in common.")]

pub mod list;

#[cfg(feature = "theme")]
mod skin;
#[cfg(feature = "theme")]
mod theme;
#[cfg(feature = "theme")]
pub use {
    skin::{NineSlice, Skin},
    theme::Theme,
};

#[cfg(feature = "widgets")]
mod bindings;
#[cfg(feature = "widgets")]
mod description;
#[cfg(feature = "widgets")]
mod form;
#[cfg(feature = "widgets")]
mod look;
#[cfg(feature = "widgets")]
mod menu_bar;
#[cfg(feature = "widgets")]
mod mirror;
#[cfg(feature = "widgets")]
mod notice;
#[cfg(feature = "widgets")]
mod page;
#[cfg(feature = "widgets")]
mod painter;
#[cfg(feature = "widgets")]
mod swipe;
#[cfg(feature = "widgets")]
mod widget;
#[cfg(feature = "widgets")]
pub use {
    bindings::menu_bindings,
    description::{Description, Role},
    form::{Form, FormInput, Screen},
    look::Look,
    menu_bar::{BAR_HEIGHT, MenuBar, MenuItem},
    notice::Notice,
    page::Page,
    painter::Painter,
    widget::{Item, Tone, Widget},
};
