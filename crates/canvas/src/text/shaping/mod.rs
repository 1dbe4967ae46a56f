//! Text in any script: cut into runs, shaped by HarfRust, and put in order for reading.

mod direction;
mod runs;
mod shaper;

pub(super) use direction::reorder;
pub(super) use shaper::Shaper;

use std::sync::Arc;

use harfrust::Language;

use super::Face;
use super::letters::{Letter, Letters, add_plain};
use super::outline_font::OutlineFont;
use crate::{Font, TextStyle};
use direction::Levels;
use shaper::Settings;

/// # Any script
/// These need the feature `shaping`. Each makes a new font with caches of its own, so call it once
/// and keep the result. They apply to the fallbacks too, and leave bitmap fonts as they are.
impl Font {
    /// This font with shaping: its letters join, stack and form ligatures as its designer meant,
    /// and Arabic and Hebrew run from right to left.
    #[must_use]
    pub fn shaped(&self) -> Self {
        self.with_settings(|_| {})
    }

    /// This font, [`shaped`](Self::shaped), at a weight such as 400 for regular or 700 for bold.
    /// A variable font takes the nearest weight that it has, and any other keeps its own.
    #[must_use]
    pub fn weight(&self, weight: f32) -> Self {
        self.with_settings(|settings| settings.weight = Some(weight))
    }

    /// This font, [`shaped`](Self::shaped), for a language such as `ur` or `zh-Hant`. It then uses
    /// any letter forms that it has for that language. If the language is written from right to
    /// left, so is each paragraph that has any such letters, even one that starts with a Latin name.
    #[must_use]
    pub fn language(&self, tag: &str) -> Self {
        self.with_settings(|settings| settings.language = Language::new(tag))
    }

    fn with_settings(&self, change: impl Fn(&mut Settings)) -> Self {
        let shape = |face: &Face| {
            let Some(font) = face.outline_font() else { return face.clone() };
            let mut settings =
                font.shaper.as_ref().map(|it| it.settings.clone()).unwrap_or_default();
            change(&mut settings);
            let Some(shaper) = Shaper::new(font.bytes.clone(), settings) else {
                return face.clone();
            };
            let mut shaped = OutlineFont::new(font.bytes.clone());
            shaped.coords = shaper.coords().to_vec();
            shaped.shaper = Some(Box::new(shaper));
            Face::from_outlines(shaped)
        };
        let regular: Arc<[Face]> = self.regular.iter().map(shape).collect();
        let has_bold = self.bold != self.regular;
        let bold = if has_bold { self.bold.iter().map(shape).collect() } else { regular.clone() };
        Self { regular, bold }
    }
}

impl Face {
    fn shaper(&self) -> Option<&Shaper> {
        self.outline_font()?.shaper.as_deref()
    }
}

/// Adds the letters of a paragraph, and says whether it runs from right to left.
pub(super) fn add_letters<'a>(
    letters: &mut Letters<'a>,
    paragraph: &str,
    style: &'a TextStyle,
) -> bool {
    let language = style.first_face().shaper().and_then(|it| it.settings.language.as_ref());
    let levels = Levels::new(paragraph, language);
    for run in runs::split(paragraph, &levels, style) {
        let start = run.bytes.start;
        let Some((face, shaper)) = run.face.and_then(|face| Some((face, face.shaper()?))) else {
            add_plain(letters, &paragraph[run.bytes], start, run.level, style);
            continue;
        };
        // Letters that stand apart must not form a ligature.
        let has_ligatures = style.letter_spacing == 0.0;
        for shaped in shaper.shape(paragraph, &run, has_ligatures).iter() {
            let byte = start + shaped.cluster;
            let character = paragraph[byte..].chars().next().unwrap_or_default();
            let mut letter = Letter::of_glyph(character, byte, run.level, face, shaped.glyph);
            letter.inset = shaped.offset.x;
            letter.rise = shaped.offset.y;
            letters.push(letter.styled(style));
        }
    }
    levels.is_right_to_left
}
