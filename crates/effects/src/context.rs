//! What effects need to know about the player.

use std::ops::Deref;

use coinop_canvas::TextStyle;
use coinop_i18n_texts::Text;

/// The player's language and preferences. Coinop's `Context` implements it; in another engine,
/// implement it for a type of your own.
///
/// ```
/// use coinop_effects::i18n_texts::{Text, Texts};
/// use coinop_effects::EffectContext;
///
/// struct Preferences {
///     texts: Texts,
///     screen_shake: bool,
/// }
///
/// impl EffectContext for Preferences {
///     fn translate(&self, text: &Text) -> String {
///         self.texts.get(text)
///     }
///
///     fn allows_shake(&self) -> bool {
///         self.screen_shake
///     }
/// }
/// ```
pub trait EffectContext {
    /// `text` in the player's language.
    fn translate(&self, text: &Text) -> String;

    /// Whether the picture may shake. It makes some players feel sick.
    fn allows_shake(&self) -> bool;

    /// The game's style for text of this size.
    fn text_style(&self, size: f32) -> TextStyle {
        TextStyle::new(size)
    }
}

// A generic parameter gets no deref coercion, and destructuring a frame gives `&mut &Context`.
impl<P: Deref<Target: EffectContext>> EffectContext for P {
    fn translate(&self, text: &Text) -> String {
        self.deref().translate(text)
    }

    fn allows_shake(&self) -> bool {
        self.deref().allows_shake()
    }

    fn text_style(&self, size: f32) -> TextStyle {
        self.deref().text_style(size)
    }
}
