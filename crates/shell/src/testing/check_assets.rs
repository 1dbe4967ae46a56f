use crate::game::{Beginning, Game, Stage, StageEvent};
use coinop_assets::Error;
use coinop_mixer::Mixer;
use coinop_storage::Storage;
use std::rc::Rc;

const PLAYED_SECONDS: u32 = 5;

impl<S> Game<S> {
    /// Checks the game's assets; a test asserts that it finds nothing:
    /// `assert_eq!(game().check_assets(), [])`.
    ///
    /// It loads every file, and looks for wrong paths in the game's code, as
    /// [`Assets::check`](coinop_assets::Assets::check) does. If all is well it also starts the title
    /// and a game, to find files that are asked for as the wrong type.
    pub fn check_assets(self) -> Vec<Error> {
        let game = Rc::new(self.design);
        let errors = game.assets.check();
        if !errors.is_empty() {
            return errors;
        }
        let mut stage = Stage::new(game.clone(), Mixer::silent(), 0);
        let mut cx = game.context(&Storage::in_memory(), Mixer::silent());
        for beginning in [Beginning::Title, Beginning::NewGame] {
            let steps = (0..PLAYED_SECONDS * game.steps_per_second).map(|_| StageEvent::Step);
            for event in [StageEvent::Begin(beginning, [0.0; 2])].into_iter().chain(steps) {
                stage.apply(event, &mut cx).ok();
            }
        }
        game.assets.take_errors()
    }
}
