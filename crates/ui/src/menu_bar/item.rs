use crate::widget::on_or_off;
use coinop_i18n_texts::{Text, Texts};

/// A menu of the bar, or an item of one. `T` is what the item gives when it is chosen.
///
/// ```
/// use coinop_ui::MenuItem;
///
/// let music = MenuItem { checked: Some(true), ..MenuItem::new("music", 1) };
/// let exit = MenuItem { starts_group: true, ..MenuItem::new("exit", 2) };
/// let menu = MenuItem::menu("game", vec![music, exit]);
/// assert_eq!(menu.children[1].label, "exit".into());
/// ```
#[derive(Clone, Debug)]
pub struct MenuItem<T> {
    /// What tests find it by.
    pub id: &'static str,
    /// What it says: at first, the message of the same id.
    pub label: Text,
    /// What choosing it gives.
    pub value: Option<T>,
    /// The items of the menu that it opens.
    pub children: Vec<MenuItem<T>>,
    /// The keys that are shown beside it. The bar does not listen for them.
    pub shortcut: Option<Text>,
    /// For an item that is on or off, whether it has a check mark.
    pub checked: Option<bool>,
    /// An item that is not enabled is greyed, and cannot be chosen.
    pub enabled: bool,
    /// Whether it has a separator above it.
    pub starts_group: bool,
}

impl<T> MenuItem<T> {
    /// An item that gives `value` when it is chosen.
    pub fn new(id: &'static str, value: T) -> Self {
        Self { value: Some(value), ..Self::menu(id, Vec::new()) }
    }

    /// A menu or a submenu.
    pub fn menu(id: &'static str, children: Vec<Self>) -> Self {
        Self {
            id,
            label: id.into(),
            value: None,
            children,
            shortcut: None,
            checked: None,
            enabled: true,
            starts_group: false,
        }
    }

    /// The letter that chooses it, in lower case: the attribute `.mnemonic` of its label's message.
    pub fn mnemonic(&self, texts: &Texts) -> Option<String> {
        Some(texts.attribute(&self.label, "mnemonic")?.trim().to_lowercase())
    }

    /// What to read aloud for it: its label and, where they apply, the messages `dialog-on`,
    /// `dialog-off` and `dialog-unavailable`.
    pub fn words(&self) -> Vec<Text> {
        let mut words = vec![self.label.clone()];
        if let Some(on) = self.checked {
            words.push(on_or_off(on));
        }
        if !self.enabled {
            words.push("dialog-unavailable".into());
        }
        words
    }
}
