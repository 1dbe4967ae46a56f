use super::{Phase, Stage};
use crate::context::{Command, Context, Request, StepCommand};
use coinop_math::Random;
use coinop_mixer::Mixer;

/// How long a demo's last picture stands.
const REST_SECONDS: u64 = 1;
/// The autopilot sees only the main scene. A demo that has left it for this long starts again.
const MAX_SECONDS_AWAY: u64 = 10;

/// When a demo starts again.
#[derive(Default)]
pub(super) struct Demo {
    restart_step: Option<u64>,
    steps_away: u64,
    titles: u64,
}

impl Demo {
    pub(super) fn reset(&mut self) {
        self.restart_step = None;
        self.steps_away = 0;
    }

    pub(super) fn is_resting(&self) -> bool {
        self.restart_step.is_some()
    }
}

impl Stage {
    /// The title's demo is the only thing that no menu stops.
    pub(super) fn runs_under_menus(&self) -> bool {
        self.is_backdrop() && self.design.autopilot.is_some() && !self.demo.is_resting()
    }

    pub(super) fn start_backdrop(&mut self, cx: &mut Context) {
        cx.audio = Mixer::silent();
        self.seed_title(cx);
        self.start_scenes(&self.design.clone().start, None, cx);
    }

    pub(super) fn title_seed(&self) -> u64 {
        self.seed.wrapping_add(self.demo.titles)
    }

    /// Each title has random numbers of its own, which are no game's.
    pub(super) fn seed_title(&mut self, cx: &mut Context) {
        cx.random = Random::new(!self.title_seed());
        self.demo.titles += 1;
    }

    pub(super) fn restart_demo_when_due(&mut self, is_under_menu: bool, cx: &mut Context) {
        let is_away = cx.is_demo && self.scenes.kept().is_some();
        self.demo.steps_away = if is_away { self.demo.steps_away + 1 } else { 0 };
        let is_lost = self.demo.steps_away > self.steps_in(MAX_SECONDS_AWAY);
        if !is_lost && self.demo.restart_step.is_none_or(|step| step > self.steps) {
            return;
        }
        if self.phase == Phase::Title {
            self.start_backdrop(cx);
        } else if !is_under_menu {
            self.play(&self.design.clone().start, [0.0; 2], cx);
        }
    }

    /// A demo gets no dialogs and no saves, and starts again whenever it wants to leave.
    pub(super) fn answer_demo(&mut self, cx: &mut Context) {
        cx.saves.cancel_pending();
        for request in std::mem::take(&mut cx.requests) {
            match request {
                Request::Ask { .. } => self.commands.push(StepCommand::Answer(Some(0))),
                Request::GameOver(_)
                | Request::Quit
                | Request::Command(Command::NewGame | Command::Title | Command::Exit) => {
                    self.demo.restart_step = Some(self.steps + self.steps_in(REST_SECONDS));
                }
                _ => {}
            }
        }
    }

    fn steps_in(&self, seconds: u64) -> u64 {
        seconds * u64::from(self.design.steps_per_second)
    }
}
