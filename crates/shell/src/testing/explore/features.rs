//! What the bot can tell states apart by.

use crate::host::Shell;
use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The picture of a game whose state is hidden is told apart by so many cells.
const CELLS: [u32; 2] = [12, 9];

/// The hash of one small fact, such as "`lives` is 2" or "this page is open".
pub(super) type Feature = u64;

/// The features of the game as it is now. If the bot `looks`, the picture is drawn too.
pub(super) fn features(shell: &mut Shell, looks: bool) -> Vec<Feature> {
    let stage = &shell.session.stage;
    let page = Vec::from_iter(shell.menus.page().into_iter().flat_map(|page| page.ids()));
    let scenes = Vec::from_iter(stage.scenes.iter().map(|scene| (scene as &dyn Any).type_id()));
    let mut features = vec![hash(page), hash(scenes)];

    // What lies behind a menu has been seen before it opened.
    let is_playing = !is_in_menu(shell);
    let state = if is_playing { state_text(shell) } else { String::new() };
    let is_hidden = is_playing && state.is_empty();
    add_values(&state, &mut features);
    if is_hidden {
        for text in shell.transcribe_game() {
            add_values(&text, &mut features);
        }
    }
    if looks {
        shell.transcribe();
    }
    if looks && is_hidden {
        let small = shell.thumbnail().thumbnail(CELLS[0], CELLS[1]);
        let cells = small.pixels().chunks(4).enumerate();
        features
            .extend(cells.map(|(cell, rgb)| hash((cell, rgb[0] >> 6, rgb[1] >> 6, rgb[2] >> 6))));
    }
    features
}

/// Whether one of the shell's pages is open. A screen of the game's own is a part of playing.
pub(super) fn is_in_menu(shell: &Shell) -> bool {
    shell.menus.has_page() && !shell.menus.is_on_own_screen()
}

/// The game's rules or else what it would save, as text. It is empty if the game has neither.
pub(super) fn state_text(shell: &mut Shell) -> String {
    let session = &mut shell.session;
    let rules = session.stage.encode_rules();
    let saved = || Some(session.stage.copy_state(&session.cx)?().ok()?.text().into());
    rules.or_else(saved).unwrap_or_default()
}

/// Each word and each number in a text is a feature, together with the name that it follows.
fn add_values(text: &str, features: &mut Vec<Feature>) {
    let is_part = |letter: char| letter.is_alphanumeric() || "_.-:".contains(letter);
    let mut name = "";
    for word in text.split(|letter| !is_part(letter)).flat_map(|it| it.split_inclusive(':')) {
        match word.parse() {
            Ok(number) => features.push(hash((name, coarse(number)))),
            Err(_) if word.ends_with(':') => name = word,
            Err(_) => features.push(hash((name, word))),
        }
    }
}

/// Whole numbers up to 16 stay apart, and larger ones as far as they differ by an eighth, so that a
/// clock is new ever more seldom. A huge one is a seed or a hash, and tells nothing.
fn coarse(number: f32) -> u32 {
    number.round().clamp(-1e7, 1e7).to_bits() >> 20
}

fn hash(fact: impl Hash) -> Feature {
    let mut hasher = DefaultHasher::new();
    fact.hash(&mut hasher);
    hasher.finish()
}
