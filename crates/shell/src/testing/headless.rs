use crate::context::{Context, Step};
use crate::error::Error;
use crate::game::Game;
use crate::host::{Flags, Platform, Rumble, Runner};
use coinop_canvas::{Canvas, Vec2};
use coinop_input::{Button, Control, Event, PadId, PlayerInput};
use coinop_math::Random;
use coinop_mixer::Sound;
use coinop_scene::Scene;
use coinop_storage::Storage;
use coinop_ui::Page;
use std::any::Any;
use std::marker::PhantomData;

/// A whole game with no window, for its tests. It is played as a player would, through the same
/// shell. Dropping it ends the program from outside, as logging out does. The [front page](crate)
/// has an example.
pub struct Headless<S> {
    pub(super) runner: Runner,
    scene: PhantomData<S>,
}

impl<S: Scene<Context>> Headless<S> {
    /// At the title, in English, with seed 0 and nothing stored.
    pub fn new(game: Game<S>) -> Self {
        Self::start(game, &[], &Storage::in_memory())
            .expect("only flags can stop a game from starting")
    }

    /// With flags such as `["--seed", "7", "--demo"]`, and with what is in `storage` (or under
    /// `--data-dir`). Start again with the same storage to test a restart.
    pub fn start(game: Game<S>, flags: &[&str], storage: &Storage) -> Result<Self, Error> {
        let flags = Flags::parse(flags)?;
        let storage = flags.data_dir.as_ref().map_or_else(|| storage.clone(), Storage::in_folder);
        Self::on(game, &flags, Platform::new(storage))
    }

    /// On a platform of your own making: another desktop language, say, or a Mac.
    pub fn on(game: Game<S>, flags: &Flags, platform: Platform) -> Result<Self, Error> {
        Ok(Self { runner: Runner::new(game.design, flags, platform, true)?, scene: PhantomData })
    }

    /// Takes steps.
    pub fn step(&mut self, steps: u32) {
        for _ in 0..steps {
            self.runner.step();
        }
    }

    /// Takes steps until `is_done`, but at most `max_steps`, and says whether it got there.
    #[must_use]
    pub fn step_until(
        &mut self,
        max_steps: u32,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        for _ in 0..max_steps {
            if is_done(self) {
                return true;
            }
            self.step(1);
        }
        is_done(self)
    }

    /// Takes steps, and gives their sound.
    pub fn listen(&mut self, steps: u32) -> Sound {
        let mut samples = Vec::new();
        for _ in 0..steps {
            samples.extend(self.runner.step());
        }
        Sound::stereo(samples, self.runner.rate())
    }

    /// Sends an event, for the next step. The pointer is in the window's pixels.
    pub fn handle(&mut self, event: Event) {
        self.runner.shell.handle(event);
    }

    /// Sends an event of the gamepad with this number, for the next step.
    pub fn handle_pad(&mut self, pad: usize, event: Event) {
        self.runner.shell.handle_pad(PadId(pad), event);
    }

    /// Presses a button of the gamepad with this number, and lets it go. Takes a step.
    pub fn press_on_pad(&mut self, pad: usize, button: Button) {
        self.handle_pad(pad, Event::Press(button));
        self.handle_pad(pad, Event::Release(button));
        self.step(1);
    }

    /// What the gamepads have been asked to do since the last call.
    pub fn take_rumbles(&mut self) -> Vec<Rumble> {
        self.runner.shell.take_rumbles()
    }

    /// Presses a button, or the first of an action, and lets it go. Takes a step.
    #[track_caller]
    pub fn press(&mut self, control: impl Into<Control>) {
        self.press_together(&[self.button(control.into())]);
    }

    /// Presses buttons in turn, as for Ctrl+Z, and lets them go. Takes a step for each.
    pub fn press_together(&mut self, buttons: &[Button]) {
        for button in buttons {
            self.handle(Event::Press(*button));
        }
        for button in buttons.iter().rev() {
            self.handle(Event::Release(*button));
        }
        self.step(buttons.len() as u32);
    }

    /// Holds a button, or the first of an action, or lets it go, from the next step on.
    #[track_caller]
    pub fn set_held(&mut self, control: impl Into<Control>, held: bool) {
        let button = self.button(control.into());
        self.handle(if held { Event::Press(button) } else { Event::Release(button) });
    }

    /// Gives a player, counted from 0, this input in the next [`Step`].
    ///
    /// # Panics
    /// If `index` is not below [`Step::MAX_PLAYERS`].
    #[track_caller]
    pub fn set_player_input(&mut self, index: usize, input: PlayerInput) {
        assert!(index < Step::MAX_PLAYERS, "there is no player {index}");
        self.runner.shell.local.set_player_input(index as u8, input);
    }

    /// Types a text. Takes a step.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.handle(Event::Typed(letter));
        }
        self.step(1);
    }

    /// Moves the pointer to a point of the game's picture, for the next step.
    pub fn point_at(&mut self, logical: impl Into<Vec2>) {
        let pixel = self.runner.shell.window_point(logical.into());
        self.handle(Event::Pointer(pixel.into()));
    }

    /// Clicks on a point of the game's picture. Takes a step.
    pub fn click_at(&mut self, logical: impl Into<Vec2>) {
        self.point_at(logical);
        self.press(Button::MouseLeft);
    }

    /// Takes a step in which a player who has no idea may press, click or type anything, short of
    /// exiting. Thousands of these find what a game did not expect.
    pub fn act_at_random(&mut self, random: &mut Random) {
        let shell = &self.runner.shell;
        let bindings = shell.session.cx.input.bindings();
        let window = shell.geometry().window;
        let mut likely = vec![Button::MouseLeft, Button::Enter, Button::Down, Button::Right];
        likely.extend(bindings.actions().flat_map(|action| bindings.buttons(action)));
        let buttons = if random.chance(0.85) { &likely } else { Button::ALL };
        let button = buttons[random.range(0..buttons.len())];
        let point = [window.width, window.height].map(|side| random.range(-10.0..side + 10.0));
        match random.range(0..20) {
            0..6 => self.handle(Event::Press(button)),
            6..15 => self.handle(Event::Release(button)),
            15..18 => self.handle(Event::Pointer(point)),
            18 => self.handle(Event::Wheel(random.range(-3.0..3.0))),
            _ => self.handle(Event::Typed(char::from(random.range(32..=255_u8)))),
        }
        self.step(1);
        self.runner.shell.is_running = true;
    }

    /// Gives the window another size, in pixels, of which `scale` make a point.
    pub fn resize(&mut self, size: [u32; 2], scale: f32) {
        self.runner.shell.resize(size, scale);
    }

    /// Clicks on the window's close button. The game may ask before it ends.
    pub fn request_close(&mut self) {
        self.runner.shell.request_close();
    }

    /// Ends the program as dropping it does, and tells what went wrong with a replay or a recording.
    pub fn close(mut self) -> Result<(), Error> {
        self.runner.shell.close()
    }

    /// The ids on the page that shows, such as `title-play`; none during play.
    pub fn ids(&self) -> Vec<String> {
        self.runner.shell.menus.page().into_iter().flat_map(Page::ids).map(Into::into).collect()
    }

    /// Whether the page that shows has this id.
    pub fn shows(&self, id: &str) -> bool {
        self.runner.shell.menus.page().is_some_and(|page| page.ids().any(|other| other == id))
    }

    /// The id of what has the focus.
    pub fn focus(&self) -> Option<String> {
        self.runner.shell.menus.focus()
    }

    /// Whether the menu bar has this entry, and it can be chosen.
    pub fn is_enabled(&self, id: &str) -> bool {
        self.runner.shell.menus.bar.item(id).is_some_and(|item| item.enabled)
    }

    /// Whether the menu bar has this entry, and it has a tick.
    pub fn is_checked(&self, id: &str) -> bool {
        self.runner.shell.menus.bar.item(id).is_some_and(|item| item.checked == Some(true))
    }

    /// Whether the game has not exited.
    pub fn is_running(&self) -> bool {
        self.runner.shell.is_running()
    }

    /// Every text in the window, the game's own too.
    pub fn texts(&mut self) -> Vec<String> {
        self.runner.shell.transcribe()
    }

    /// The whole window.
    pub fn screenshot(&mut self) -> &Canvas {
        self.runner.shell.draw_at(1.0)
    }

    /// The context that the game sees.
    pub fn context(&mut self) -> &mut Context {
        &mut self.runner.shell.session.cx
    }

    /// The highest of the game's scenes and dialogs that has this type.
    pub fn scene<T: Any>(&self) -> Option<&T> {
        self.runner.shell.session.stage.scenes.find()
    }

    /// The game's main scene: at the title, the demo's. After another scene has replaced it, it is
    /// as it was then.
    ///
    /// # Panics
    /// If there is none, as under a title scene of the game's own.
    #[track_caller]
    pub fn state(&self) -> &S {
        let scene = self.runner.shell.session.stage.main_scene();
        scene.and_then(<dyn Any>::downcast_ref).expect("the game has no main scene now")
    }

    /// The same, to set a test up.
    #[track_caller]
    pub fn state_mut(&mut self) -> &mut S {
        let scene = self.runner.shell.session.stage.main_scene_mut();
        scene.and_then(<dyn Any>::downcast_mut).expect("the game has no main scene now")
    }

    #[track_caller]
    fn button(&self, control: Control) -> Button {
        let input = &self.runner.shell.session.cx.input;
        input.check(control);
        match control {
            Control::Button(button) => button,
            Control::Action(action) => {
                *input.bindings().buttons(action).first().expect("the action has no button")
            }
        }
    }
}

impl<S> Drop for Headless<S> {
    fn drop(&mut self) {
        self.runner.shell.close().ok();
    }
}
