//! Some pages of the manual show a few lines from the middle of a program. To be compiled, they
//! need the imports and the variables that a reader would have.

/// A page, what its fragments import, and the variables that they take as given.
#[rustfmt::skip]
const SURROUNDINGS: &[(&str, &str, &str)] = &[
    ("docs/canvas.md", "canvas::*",
     "canvas: &mut Canvas, ship: Rect, heading: f32, hull: Sprite, exhaust: Vec2, message: String"),
    ("docs/mixer.md", "mixer::*",
     "ping: Sound, shot: Sound, tower: [f32; 2], source: impl sound::Source + 'static"),
    ("docs/sound.md", "sound::*, mixer::{Bus, Mixer}",
     "low: Sound, high: Sound, drum: Sound, mixer: Mixer"),
    ("docs/synth.md", "synth::*, mixer::{Cue, Mixer}",
     "tune: Tune, mixer: Mixer"),
];

/// The text of the page at `path`, with each of its fragments inside a function that is never run.
pub(super) fn complete(path: &str, page: &str) -> String {
    let Some((_, imports, variables)) = SURROUNDINGS.iter().find(|(known, ..)| *known == path)
    else {
        return page.into();
    };
    let start = format!(
        "use coinop::{{{imports}}}; \
         fn fragment({variables}) -> Result<(), Box<dyn std::error::Error>> {{"
    );
    let complete = |block: &str| match block.strip_prefix("rust\n") {
        Some(code) => format!("rust\n{start}\n{code}Ok(()) }}\n"),
        None => block.into(),
    };
    page.replace("\r\n", "\n").split("```").map(complete).collect::<Vec<_>>().join("```")
}
