//! What joins the effects crate to the shell.

use coinop_canvas::TextStyle;
use coinop_effects::{EffectContext, ShakeSetting};
use coinop_i18n_texts::Text;

use super::Context;
use crate::store::Setting;

const SHAKE: Setting<bool> = Setting::toggle("shake", true);

impl AsRef<Setting<bool>> for ShakeSetting {
    fn as_ref(&self) -> &Setting<bool> {
        &SHAKE
    }
}

impl EffectContext for Context {
    fn translate(&self, text: &Text) -> String {
        self.texts.get(text)
    }

    fn allows_shake(&self) -> bool {
        self.options.get(&SHAKE)
    }

    fn text_style(&self, size: f32) -> TextStyle {
        self.theme().style(size)
    }
}
