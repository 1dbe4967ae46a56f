//! The game's own screens. They are built only while the stage takes an event, and what the player
//! does to them is one. So a replay builds them just as often, whatever the window is like.

use super::Stage;
use crate::context::{BuildScreen, Context, Form};
use crate::error::warn;
use coinop_scene::Stack;
use coinop_ui::FormInput;

const MAX_OPEN: usize = 32;

/// The screens that are open, of which the last one takes the input.
#[derive(Default)]
pub(crate) struct Screens {
    open: Vec<OpenScreen>,
    opened_so_far: u64,
}

struct OpenScreen {
    /// No other screen ever has it.
    number: u64,
    build: BuildScreen,
    form: Form,
}

impl Screens {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = u64> {
        self.open.iter().map(|screen| screen.number)
    }

    /// What the screen with this number shows, if it is still open.
    pub(crate) fn form(&self, number: u64) -> Option<&Form> {
        Some(&self.open.iter().find(|screen| screen.number == number)?.form)
    }

    pub(super) fn close_all(&mut self, cx: &mut Context) {
        self.open.clear();
        cx.opened_screens.clear();
    }

    /// Builds the last screen or, if that closes, the one that it uncovers.
    fn build(&mut self, mut input: FormInput, scenes: &mut Stack<Context>, cx: &mut Context) {
        while let Some(screen) = self.open.last_mut() {
            screen.form = Form::new(std::mem::take(&mut input));
            (screen.build)(scenes, &mut screen.form, cx);
            if let Some(mut opened) = screen.form.take_opened() {
                cx.opened_screens.push(Box::new(move |_, form, cx| opened.build(form, cx)));
            }
            if !screen.form.is_closed() {
                return;
            }
            self.open.pop();
        }
    }
}

impl Stage {
    pub(super) fn use_screen(&mut self, input: FormInput, cx: &mut Context) {
        let count = self.screens.open.len();
        self.screens.build(input, &mut self.scenes, cx);
        // The widgets were added before the screen had acted, so they still show the old values.
        if self.screens.open.len() == count {
            self.screens.build(FormInput::default(), &mut self.scenes, cx);
        }
    }

    /// Opens the screens that were asked for. A demo gets none.
    pub(super) fn open_screens(&mut self, cx: &mut Context) {
        if cx.is_demo {
            return self.screens.close_all(cx);
        }
        // A screen may belong to the scene that waits behind a transition.
        if cx.scene_change.next.is_some() {
            return;
        }
        for build in std::mem::take(&mut cx.opened_screens) {
            let screens = &mut self.screens;
            if screens.open.len() == MAX_OPEN {
                return warn(format!("at most {MAX_OPEN} screens can be open at once"));
            }
            screens.opened_so_far += 1;
            let form = Form::new(FormInput::default());
            screens.open.push(OpenScreen { number: screens.opened_so_far, build, form });
            screens.build(FormInput::default(), &mut self.scenes, cx);
        }
    }
}
