//! What a screen reader is told.

use crate::{Look, MenuBar, Widget};
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::{Text, Texts};

/// A widget or an entry of a menu, as a screen reader knows it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// Its id, if it can have the focus.
    pub id: Option<String>,
    /// What kind of thing it is.
    pub role: Role,
    /// All that it says, with its value.
    pub name: String,
    /// Whether it is switched on, ticked or selected, if it can be.
    pub is_on: Option<bool>,
    /// Whether it can be chosen.
    pub is_enabled: bool,
    /// Whether it has the focus.
    pub has_focus: bool,
    /// The part of it that shows, if any does.
    pub rect: Option<Rect>,
}

/// What kind of thing a [`Description`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The title of a page.
    Heading,
    /// Text that is only read.
    Label,
    /// Something to choose.
    Button,
    /// One of a row of tabs.
    Tab,
    /// Something that is on or off.
    Switch,
    /// A number that left and right change.
    Slider,
    /// One of several values, which left and right go through.
    Choice,
    /// Something to type into.
    TextField,
    /// An entry of a menu.
    MenuItem,
    /// A message that is to be read out as soon as it is there.
    Notice,
}

impl Description {
    /// That of a notice.
    pub fn notice(text: &Text, texts: &Texts) -> Self {
        Self::new(Role::Notice, std::slice::from_ref(text), texts)
    }

    pub(crate) fn of_widget(widget: &Widget, id: Option<String>, texts: &Texts) -> Self {
        let (role, is_on) = match widget {
            Widget::Logo(_) | Widget::Heading(_) => (Role::Heading, None),
            _ if id.is_none() => (Role::Label, None),
            Widget::Tab { selected, .. } => (Role::Tab, Some(*selected)),
            Widget::Toggle { on, .. } => (Role::Switch, Some(*on)),
            Widget::Slider { .. } => (Role::Slider, None),
            Widget::Choice { .. } => (Role::Choice, None),
            Widget::Field { .. } | Widget::TextField { .. } => (Role::TextField, None),
            _ => (Role::Button, None),
        };
        // A screen reader has its own words for on and off.
        let words = match widget {
            Widget::Toggle { label, .. } if role == Role::Switch => vec![label.clone()],
            _ => widget.words(),
        };
        Self { id, is_on, is_enabled: widget.is_enabled(), ..Self::new(role, &words, texts) }
    }

    fn new(role: Role, words: &[Text], texts: &Texts) -> Self {
        let words: Vec<String> = words.iter().map(|text| texts.get(text)).collect();
        let name = words.join(", ");
        Self { id: None, role, name, is_on: None, is_enabled: true, has_focus: false, rect: None }
    }
}

impl<T> MenuBar<T> {
    /// The entries of the menu in which one is highlighted; none while the bar is closed.
    pub fn describe(&self, window: Vec2, look: Look) -> Vec<Description> {
        let Some((highlighted, path)) = self.highlighted_path().split_last() else {
            return Vec::new();
        };
        let menu = path.iter().try_fold(&self.menus, |menu, at| Some(&menu.get(*at)?.children));
        let items = menu.into_iter().flatten().enumerate();
        let descriptions = items.map(|(index, item)| Description {
            id: Some(item.id.into()),
            is_on: item.checked,
            is_enabled: item.enabled,
            has_focus: index == *highlighted,
            rect: self.rect_of(&[path, &[index]].concat(), window, look),
            ..Description::new(Role::MenuItem, std::slice::from_ref(&item.label), look.texts)
        });
        descriptions.collect()
    }
}
