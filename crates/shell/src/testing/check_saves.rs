use crate::context::{Context, Request, StepCommand};
use crate::game::{Beginning, Design, Game, Phase, Simulation, Stage, StageEvent};
use coinop_input::{Button, Event};
use coinop_math::Random;
use coinop_mixer::Mixer;
use coinop_storage::SavedState;
use std::rc::Rc;

/// How long the game is played in search of its own saves.
const SEARCH_SECONDS: u32 = 600;
const GAME_SAVES: usize = 2;
/// When the player saves, if they can.
const PLAYER_SAVE_SECONDS: [u32; 4] = [1, 4, 15, 40];
/// How often each save is made, with other input around it.
const TRIES: u64 = 6;
const COMPARED_SECONDS: u32 = 5;
/// How much of a state a finding quotes, on each side of the difference.
const QUOTED_CHARS: usize = 40;

impl<S> Game<S> {
    /// Checks that play after loading equals play that never stopped; a test asserts that it finds
    /// nothing: `assert_eq!(game().check_saves(), Ok(()))`.
    ///
    /// The autopilot, or else random input, plays up to the game's first two saves, and to four
    /// moments at which the player can save. Each save is loaded into a second game, and both get the
    /// same input for five seconds. After every step their saved states and their
    /// [`Rules`](crate::Rules) must be the same text, so a state must not hold a `HashMap`.
    ///
    /// The error quotes the first difference. It is also an error if nothing was ever saved.
    pub fn check_saves(self) -> Result<(), String> {
        let game = Rc::new(self.design);
        let mut is_checked = false;
        for step in save_steps(&game) {
            for attempt in 0..TRIES {
                is_checked |= compare(&game, step, attempt)
                    .map_err(|cause| format!("the save of step {step}: {cause}"))?;
            }
        }
        if is_checked {
            Ok(())
        } else {
            Err(format!("nothing was saved in {SEARCH_SECONDS} seconds of play"))
        }
    }
}

/// The steps after which there is a save to check.
fn save_steps(game: &Rc<Design>) -> Vec<u32> {
    let mut steps = Vec::new();
    let Ok(mut run) = Run::begin(game, Beginning::NewGame) else { return steps };
    for step in 1..=SEARCH_SECONDS * game.steps_per_second {
        run.play();
        if run.step() {
            steps.push(step);
        }
        if steps.len() == GAME_SAVES || run.stage.phase != Phase::Playing {
            break;
        }
    }
    if game.saves_at_any_time() {
        steps.extend(PLAYER_SAVE_SECONDS.map(|seconds| seconds * game.steps_per_second));
    }
    steps
}

/// Says whether there was a save to compare after `save_step`.
fn compare(game: &Rc<Design>, save_step: u32, attempt: u64) -> Result<bool, String> {
    let mut unbroken = Run::begin(game, Beginning::NewGame)?;
    for _ in 1..save_step {
        unbroken.play();
        unbroken.step();
    }
    // The first attempt plays on. In the others a hand comes in, to stir up what a save may miss.
    let mut hand = Random::new(attempt);
    let mut act = |run: &mut Run, is_pointing: bool| match attempt {
        0 => run.play(),
        _ => act_at_random(&mut run.cx, is_pointing, &mut hand),
    };
    act(&mut unbroken, true);
    let is_saved = unbroken.step()
        || unbroken.stage.player_may_save(&unbroken.cx) && unbroken.stage.is_main_scene_on_top();
    if !is_saved || unbroken.stage.phase != Phase::Playing {
        return Ok(false);
    }
    unbroken.stage.apply(StageEvent::Commit, &mut unbroken.cx).ok();
    let saved = unbroken.save()?;
    let mut loaded = Run::begin(
        game,
        Beginning::SavedGame { version: saved.version(), state: saved.text().into() },
    )?;
    for step in 1..=COMPARED_SECONDS * game.steps_per_second {
        act(&mut unbroken, false);
        loaded.cx.input = unbroken.cx.input.clone();
        unbroken.step();
        loaded.step();
        if let Some([expected, found]) = difference(&unbroken.describe()?, &loaded.describe()?) {
            return Err(format!(
                "{step} steps after loading the game has `{found}`, and without loading `{expected}`"
            ));
        }
        if unbroken.stage.phase != Phase::Playing {
            break;
        }
    }
    Ok(true)
}

/// A game with no menus around it.
struct Run {
    stage: Stage,
    cx: Context,
    hand: Random,
}

impl Run {
    fn begin(game: &Rc<Design>, beginning: Beginning) -> Result<Self, String> {
        let mut game = Simulation::new(game, Mixer::silent(), 0);
        game.apply(StageEvent::Begin(beginning, [0.0; 2])).map_err(|it| it.to_string())?;
        let Simulation { stage, cx } = game;
        Ok(Self { stage, cx, hand: Random::default() })
    }

    fn play(&mut self) {
        match self.stage.design.autopilot {
            Some(_) => self.stage.run_autopilot(&mut self.cx),
            None => act_at_random(&mut self.cx, false, &mut self.hand),
        }
    }

    /// Says whether the game has saved in this step.
    fn step(&mut self) -> bool {
        self.stage.apply(StageEvent::Step, &mut self.cx).ok();
        let requests = std::mem::take(&mut self.cx.requests);
        if requests.iter().any(|request| matches!(request, Request::Ask { .. })) {
            self.stage.apply(StageEvent::Command(StepCommand::Answer(Some(0))), &mut self.cx).ok();
        }
        !std::mem::take(&mut self.cx.saves.pending).is_empty()
    }

    fn save(&self) -> Result<SavedState, String> {
        let encode =
            self.stage.copy_state(&self.cx).ok_or("the game has not called `Game::saves`")?;
        encode().map_err(|error| error.to_string())
    }

    fn describe(&mut self) -> Result<String, String> {
        let rules = self.stage.encode_rules().unwrap_or_default();
        Ok(format!("{} {rules} {:?}", self.save()?.text(), self.stage.phase))
    }
}

fn act_at_random(cx: &mut Context, is_pointing: bool, hand: &mut Random) {
    if is_pointing || hand.chance(0.1) {
        let bounds = cx.bounds();
        cx.input.point_at([bounds.width, bounds.height].map(|side| hand.range(0.0..side)));
    }
    let bindings = cx.input.bindings();
    let bound: Vec<Button> =
        bindings.actions().flat_map(|it| bindings.buttons(it)).copied().collect();
    let buttons = if hand.chance(0.8) { &bound } else { Button::ALL };
    if let Some(&button) = hand.pick(buttons)
        && hand.chance(0.5)
    {
        cx.input.handle(if cx.input.held(button) {
            Event::Release(button)
        } else {
            Event::Press(button)
        });
    }
}

/// Each text around the first character in which they differ.
fn difference(one: &str, other: &str) -> Option<[String; 2]> {
    if one == other {
        return None;
    }
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let start = same.saturating_sub(QUOTED_CHARS);
    Some([one, other].map(|text| text.chars().skip(start).take(2 * QUOTED_CHARS).collect()))
}
