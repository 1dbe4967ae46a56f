use crate::host::{Flags, Platform, Runner};
use crate::ui::BarEntry;
use crate::{Context, Error, Game, Random};
use coinop_canvas::{Canvas, Vec2};
use coinop_input::{Button, Control, Event};
use coinop_mixer::Sound;
use coinop_scene::Scene;
use coinop_storage::Storage;
use std::marker::PhantomData;

/// A whole game with no window, for its tests. It is played as a player would, through the same
/// shell. Dropping it is closing the window.
pub struct Headless<S> {
    runner: Runner,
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
        Ok(Self { runner: Runner::new(game, flags, platform)?, scene: PhantomData })
    }

    /// Takes steps.
    pub fn step(&mut self, steps: u32) {
        (0..steps).for_each(|_| _ = self.runner.step());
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
        (0..steps).for_each(|_| samples.extend(self.runner.step()));
        Sound::stereo(samples, self.runner.rate())
    }

    /// Sends an event, for the next step. The pointer is in the window's pixels.
    pub fn handle(&mut self, event: Event) {
        self.runner.shell.handle(event);
    }

    /// Presses a button, or the first of an action, and lets it go. Takes a step.
    #[track_caller]
    pub fn press(&mut self, control: impl Into<Control>) {
        self.press_together(&[self.button(control.into())]);
    }

    /// Presses buttons in turn, as for Ctrl+Z, and lets them go. Takes a step for each.
    pub fn press_together(&mut self, buttons: &[Button]) {
        buttons.iter().for_each(|button| self.handle(Event::Press(*button)));
        buttons.iter().rev().for_each(|button| self.handle(Event::Release(*button)));
        self.step(buttons.len() as u32);
    }

    /// Holds a button, or the first of an action, or lets it go, from the next step on.
    #[track_caller]
    pub fn set_held(&mut self, control: impl Into<Control>, held: bool) {
        let button = self.button(control.into());
        self.handle(if held { Event::Press(button) } else { Event::Release(button) });
    }

    /// Types a text. Takes a step.
    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.handle(Event::Typed(letter)));
        self.step(1);
    }

    /// Moves the pointer to a point of the game's picture, for the next step.
    pub fn point_at(&mut self, logical: impl Into<Vec2>) {
        let pixel = self.runner.shell.geometry().window_point(logical.into());
        self.handle(Event::Pointer(pixel.into()));
    }

    /// Clicks on a point of the game's picture. Takes a step.
    pub fn click_at(&mut self, logical: impl Into<Vec2>) {
        self.point_at(logical);
        self.press(Button::MouseLeft);
    }

    /// Clicks on a widget of the page that shows, or on an entry of the menu bar, which it opens
    /// first. Takes a step for each click.
    ///
    /// # Panics
    /// If nothing has this id.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        let shell = &mut self.runner.shell;
        let geometry = shell.geometry();
        if let Some(page) = shell.menus.page_mut()
            && let Some(index) = page.index_of(id)
        {
            let rect = page.reveal(index, geometry.page_area(), &shell.cx);
            // Right of the middle, where a row has its control.
            return self.click_pixel(
                (rect.center() + Vec2::new(rect.width / 4.0, 0.0)) * geometry.page_scale,
            );
        }
        let Some(path) = BarEntry::path(&shell.menus.bar.menus, &|entry| entry.id == id) else {
            panic!("nothing has the id {id:?}; the page has {:?}", self.ids());
        };
        for depth in 1..=path.len() {
            let shell = &self.runner.shell;
            if depth == path.len() || !shell.menus.bar.path.starts_with(&path[..depth]) {
                let place = shell.menus.bar.place_of(&path[..depth], &shell.cx);
                place
                    .into_iter()
                    .for_each(|rect| self.click_pixel(rect.center() * geometry.bar_scale));
            }
        }
    }

    /// Takes a step in which a player who has no idea may press, click or type anything, short of
    /// exiting. Thousands of these find what a game did not expect.
    pub fn act_at_random(&mut self, random: &mut Random) {
        let shell = &self.runner.shell;
        let (bindings, window) = (shell.cx.input.bindings(), shell.geometry().window);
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

    /// The ids on the page that shows, such as `title-play`; none during play.
    pub fn ids(&self) -> Vec<String> {
        let cells = self.runner.shell.menus.page().into_iter().flat_map(|page| &page.form.cells);
        cells.filter_map(|cell| cell.id.clone()).collect()
    }

    /// Whether the page that shows has this id.
    pub fn shows(&self, id: &str) -> bool {
        self.runner.shell.menus.page().is_some_and(|page| page.index_of(id).is_some())
    }

    /// The id of what has the focus.
    pub fn focus(&self) -> Option<String> {
        self.runner.shell.menus.focus()
    }

    /// Whether the menu bar has this entry, and it can be chosen.
    pub fn is_enabled(&self, id: &str) -> bool {
        self.entry(id).is_some_and(|entry| entry.enabled)
    }

    /// Whether the menu bar has this entry, and it has a tick.
    pub fn is_checked(&self, id: &str) -> bool {
        self.entry(id).is_some_and(|entry| entry.checked == Some(true))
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
        &mut self.runner.shell.cx
    }

    /// The highest of the game's scenes that has this type.
    pub fn scene<T: Scene<Context>>(&self) -> Option<&T> {
        self.runner.shell.stage.world.find()
    }

    /// The game's main scene: at the title, the demo's.
    ///
    /// # Panics
    /// If the game has replaced it by another.
    #[track_caller]
    pub fn state(&self) -> &S {
        self.scene().expect("the game's main scene is not on the stack")
    }

    /// The same, to set a test up.
    #[track_caller]
    pub fn state_mut(&mut self) -> &mut S {
        self.runner.shell.stage.world.find_mut().expect("the game's main scene is not on the stack")
    }

    fn entry(&self, id: &str) -> Option<&BarEntry> {
        let menus = &self.runner.shell.menus.bar.menus;
        BarEntry::at(menus, &BarEntry::path(menus, &|entry| entry.id == id)?)
    }

    #[track_caller]
    fn button(&self, control: Control) -> Button {
        match control {
            Control::Button(button) => button,
            Control::Action(action) => *self
                .runner
                .shell
                .cx
                .input
                .bindings()
                .buttons(action)
                .first()
                .expect("the action has no button"),
        }
    }

    fn click_pixel(&mut self, pixel: Vec2) {
        self.handle(Event::Pointer(pixel.into()));
        self.press(Button::MouseLeft);
    }
}

impl<S> Drop for Headless<S> {
    fn drop(&mut self) {
        self.runner.shell.close().ok();
    }
}
