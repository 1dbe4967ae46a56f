//! What joins the effects crate to the shell.

use coinop_canvas::TextStyle;
use coinop_effects::{EffectContext, ShakeSetting, Transition};
use coinop_i18n_texts::Text;

use super::{Context, Frame};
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
        self.options.get(&SHAKE) && !self.options.accessibility.less_motion
    }

    fn text_style(&self, size: f32) -> TextStyle {
        self.theme().style(size)
    }
}

impl Context {
    /// The running transition, as the player wants to see it.
    pub(crate) fn shown_transition(&self) -> Transition {
        let transition = self.scene_change.transition;
        if self.options.accessibility.less_motion { transition.as_fade() } else { transition }
    }
}

impl Frame<'_> {
    /// Whether the player has asked for less motion and flashing. Leave out what only decorates,
    /// such as particles or a drifting background. Only a frame can tell, so the answer never
    /// changes how a game or its replay goes.
    pub fn wants_less_motion(&self) -> bool {
        self.cx.options.accessibility.less_motion
    }
}
