//! A game that uses all of the shell.

use coinop_shell::canvas::{Color, Rect, TextStyle};
use coinop_shell::highscores::Table;
use coinop_shell::i18n_texts::{Text, TextFile};
use coinop_shell::input::{Action, Bindings, Button};
use coinop_shell::mixer::Sound;
use coinop_shell::scene::{History, Scene};
use coinop_shell::storage::{SaveKind, Storage};
use coinop_shell::*;

pub(crate) const ROLL: Action = Action::new("roll");
pub(crate) const PACE: Setting<u32> =
    Setting::choice("pace", &[("slow", 1), ("fast", 3)], 1).on_title();
pub(crate) const LIVES: Setting<i32> = Setting::range("lives", 1..=9, 3);
pub(crate) const SHAKE: Setting<bool> = Setting::toggle("shake", true);

pub(crate) const ENGLISH: &str = "\
game-title = Dice
game-instructions = Roll the dice.
table-points = Points
table-time = Time
seconds = { $seconds } s
option-pace = Pace
option-pace-slow = Slow
option-pace-fast = Fast
option-lives = Lives
option-shake = Shake
game-bonus = Bonus
    .mnemonic = B
";

/// Roll adds a die. E ends the game, T wins it in 42 s, and C is a checkpoint.
pub(crate) struct Dice {
    pub rolls: History<Vec<u32>>,
    pub steps: u32,
    pub fired: u32,
    pub click: Option<[f32; 2]>,
}

impl Dice {
    fn with(rolls: Vec<u32>, steps: u32) -> Self {
        Self { rolls: History::new(rolls), steps, fired: 0, click: None }
    }
}

impl Scene<Context> for Dice {
    fn update(&mut self, cx: &mut Context) -> Next {
        self.steps += 1;
        self.fired += u32::from(cx.input.pressed(Action::FIRE));
        if cx.input.pressed(ROLL) {
            self.rolls.edit().push(cx.random.range(1..=6));
            cx.audio.play(Sound::mono(vec![0.25; 44_100], 44_100));
        }
        if cx.input.pressed(Button::MouseLeft) {
            self.click = Some(cx.input.pointer());
        }
        if cx.input.pressed(Button::C) {
            cx.saves.save(SaveKind::Checkpoint);
        }
        if cx.input.pressed(Button::T) {
            return cx.game_over(Outcome::won().score(42).table("time"));
        }
        if cx.input.pressed(Button::E) || cx.is_demo() && self.steps == 100 {
            return cx.game_over(self.rolls.len() * 1250);
        }
        Next::Stay
    }

    fn render(&self, frame: &mut Frame) {
        frame.canvas.rect(frame.cx.bounds(), Color::rgb(0, 64, 0));
        frame.canvas.circle([100.3, 100.3], 40.0, Color::WHITE);
        for (index, roll) in self.rolls.iter().enumerate() {
            frame
                .canvas
                .rect(Rect::new(index as f32 * 4.0, 200.0, 3.0, *roll as f32 * 5.0), Color::RED);
        }
    }

    fn overlay(&self, frame: &mut Frame) {
        frame.text(self.rolls.len(), [10.0, 10.0], &TextStyle::new(20.0));
    }
}

impl Resumable for Dice {
    type State = (Vec<u32>, u32);

    fn state(&self) -> Self::State {
        (self.rolls.to_vec(), self.steps)
    }

    fn resume((rolls, steps): Self::State, cx: &mut Context) -> Self {
        // As a game that scatters its scenery would.
        cx.random.seed();
        Self::with(rolls, steps)
    }
}

pub(crate) fn bare() -> Game<Dice> {
    Game::new("Dice", |_| Dice::with(Vec::new(), 0))
        .size(320, 240)
        .zoom(2.0)
        .texts(
            &["en", "de", "fr", "es", "it"]
                .map(|tag| TextFile::new(format!("{tag}.ftl"), "action-roll = Roll")),
        )
        .controls(Bindings::standard().bind(ROLL, [Button::R, Button::PadNorth]))
}

pub(crate) fn game() -> Game<Dice> {
    let bonus = MenuEntry::new("game-bonus", |dice: &mut Dice, _| {
        dice.rolls.edit().push(100);
        Next::Stay
    });
    bare()
        .version("1.2.3")
        .texts(&[TextFile::new("texts/en.ftl", ENGLISH)])
        .setting(&PACE)
        .setting(&LIVES)
        .setting(&SHAKE)
        .scores(Table::highest("points").length(3))
        .formatted_scores(Table::lowest("time"), |seconds| {
            Text::new("seconds").arg("seconds", seconds)
        })
        .saves(Saving::Named)
        .undo(|dice| &mut dice.rolls)
        .menu_entry(bonus.shortcut(Button::F5).checked(|dice| dice.rolls.contains(&100)))
        .autopilot(|dice, input| input.set_held(ROLL, dice.steps % 10 == 0))
}

pub(crate) type Player = Headless<Dice>;

pub(crate) fn at_title(storage: &Storage) -> Player {
    Headless::start(game(), &[], storage).unwrap()
}

pub(crate) fn playing_on(storage: &Storage) -> Player {
    let mut player = at_title(storage);
    player.click("title-play");
    player
}

pub(crate) fn playing() -> Player {
    playing_on(&Storage::in_memory())
}

pub(crate) fn press_all(player: &mut Player, buttons: &[Button]) {
    buttons.iter().for_each(|button| player.press(*button));
}

#[track_caller]
pub(crate) fn wait_for(player: &mut Player, id: &str) {
    assert!(player.step_until(100, |player| player.shows(id)), "no {id} among {:?}", player.ids());
}

#[track_caller]
pub(crate) fn assert_says<S: Scene<Context>>(player: &mut Headless<S>, part: &str) {
    let texts = player.texts();
    assert!(texts.iter().any(|text| text.contains(part)), "no {part:?} in {texts:?}");
}

pub(crate) fn file(storage: &Storage, name: &str) -> String {
    String::from_utf8_lossy(storage.snapshot().get(name).unwrap_or_default()).into()
}

#[track_caller]
pub(crate) fn click_all(player: &mut Player, ids: &[&str]) {
    for id in ids {
        player.click(id);
    }
}

/// Presses F2, and agrees to lose the running game if there is one.
pub(crate) fn new_game<S: Scene<Context>>(player: &mut Headless<S>) {
    player.press(Button::F2);
    if player.shows("dialog-yes") {
        player.click("dialog-yes");
    }
}

pub(crate) fn save_as(player: &mut Player, name: &str) {
    click_all(player, &["game-save", "saves-new"]);
    player.type_text(name);
    player.press(Button::Enter);
}

/// Ends the game, and types a name for its score.
pub(crate) fn finish_as(player: &mut Player, name: &str) {
    player.press(Button::E);
    wait_for(player, "name-field");
    player.type_text(name);
    player.press(Button::Enter);
}
