use super::{Outcome, Prompt};
use crate::store::RenderMode;
use coinop_i18n_texts::Text;

/// What the standard menus can do, for a scene of your own to do too: see
/// [`Context::command`](crate::Context::command).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Starts a new game.
    NewGame,
    /// At the title, opens the screen on which several players join a new game.
    PlayTogether,
    /// At the title, opens the screen on which a match [online](crate::Game::online) begins.
    #[cfg(feature = "online")]
    PlayOnline,
    /// Starts the [daily](crate::Game::daily) game.
    Daily,
    /// Loads the player's last save.
    Continue,
    /// Leaves the game for the title.
    Title,
    /// Pauses the game.
    Pause,
    /// Opens the save browser, to save.
    Save,
    /// Opens the save browser, to load.
    Load,
    /// Undoes the last edit.
    Undo,
    /// Redoes the edit that was last undone.
    Redo,
    /// Enters or leaves full screen.
    FullScreen,
    /// Chooses a render mode.
    Graphics(RenderMode),
    /// Shows or hides the graph of frame times.
    FrameTimes,
    /// Saves the game's picture as a PNG file.
    Screenshot,
    /// Saves the last ten seconds as a GIF file.
    Gif,
    /// Starts or stops reading menus aloud.
    SpokenMenus,
    /// Opens the Options dialog.
    Options,
    /// Opens the score tables.
    HighScores,
    /// Shows the message `game-instructions`.
    Instructions,
    /// Opens the About dialog.
    About,
    /// Ends the program.
    Exit,
}

/// What a game asks the shell to do once the step is over.
#[derive(Clone)]
pub(crate) enum Request {
    Command(Command),
    Ask { prompt: Prompt, is_first_step: bool },
    Notify(Text),
    Rumble { player: usize, strength: f32, seconds: f32 },
    GameOver(Outcome),
    Quit,
}
