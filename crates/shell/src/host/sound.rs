//! Keeps the mixer in line with the player's settings, and with whether the game is paused.

use super::Shell;
use crate::game::Phase;
use crate::screens::Session;
use coinop_mixer::{Bus, Hold};

impl Shell {
    pub(super) fn update_mixer(&mut self) {
        let is_paused = self.is_sound_paused();
        let Session { stage, cx, viewer, .. } = &self.session;
        stage.audio.set_held(Hold::Pause, is_paused);
        stage.audio.set_mono(cx.options.accessibility.mono);
        let is_muted = cx.options.mute || viewer.as_ref().is_some_and(|it| it.muted_ticks > 0);
        let volumes = (cx.options.volumes, is_muted);
        if self.volumes.replace(volumes) != Some(volumes) {
            let buses = [Bus::Master, Bus::Music, Bus::Effects, Bus::Voice, Bus::Interface];
            for (bus, percent) in buses.into_iter().zip(cx.options.volumes) {
                // Squared, so that the slider's middle sounds about half as loud.
                stage.audio.set_bus_gain(bus, (percent as f32 / 100.0).powi(2));
            }
            stage.audio.set_muted(is_muted);
        }
        self.session.follow_speech(is_paused);
    }

    fn is_sound_paused(&self) -> bool {
        let Session { stage, viewer, .. } = &self.session;
        if stage.phase != Phase::Playing {
            return viewer.as_ref().is_some_and(|viewer| viewer.is_paused);
        }
        let is_under_menu =
            self.menus.is_open() || self.playback.as_ref().is_some_and(|it| it.is_under_menu());
        let is_stopped =
            is_under_menu && !self.menus.is_on_own_screen() && !self.session.is_online();
        stage.is_covered() || is_stopped
    }
}
