//! The loaded languages, and the choice among them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::bundle::{self, Bundle, Layer};
use crate::language::{self, ENGLISH};
use crate::reader::Reader;
use crate::{Text, TextFile};

/// The languages whose numbers follow the player's region, even where it has no file.
const REGIONAL_NUMBERS: [&str; 2] = ["en", "es"];

/// The messages of every language, and which language is chosen.
///
/// ```
/// use coinop_i18n_texts::{TextFile, Texts};
///
/// let files = [TextFile::new("en.ftl", "quit = Quit"), TextFile::new("fr.ftl", "quit = Quitter")];
/// let mut texts = Texts::new(&files);
/// texts.set_language("fr-CA");
/// assert_eq!(texts.get("quit"), "Quitter");
/// ```
pub struct Texts {
    layers: Vec<Layer>,
    bundles: BTreeMap<String, Bundle>,
    /// The same for the player's region, since a bundle has one way to write numbers.
    regional_bundles: BTreeMap<String, Bundle>,
    /// The languages that can be chosen beside English, if not all that have a file.
    offered: Option<BTreeSet<String>>,
    language: String,
    /// The language as the player asked for it, which may name a region that has no file.
    preferred: String,
}

impl Texts {
    /// Loads files, starting in English.
    ///
    /// A later file overrides an earlier one of its language, message by message, so pass an
    /// engine's files before a game's. What does not parse is left out: [`check`](crate::check)
    /// reports it.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a TextFile>) -> Self {
        let layers: Vec<Layer> = files.into_iter().filter_map(Layer::of).collect();
        Self {
            bundles: bundle::by_language(&layers, None),
            regional_bundles: BTreeMap::new(),
            layers,
            offered: None,
            language: ENGLISH.into(),
            preferred: ENGLISH.into(),
        }
    }

    /// Lays a game's `files` over an `engine`'s, and offers only English and the game's languages,
    /// so that no player gets menus in one language and the game in another.
    pub fn over(files: &[TextFile], engine: &[TextFile]) -> Self {
        let offered: BTreeSet<String> = files.iter().filter_map(TextFile::language).collect();
        let needed: Vec<&str> = offered.iter().flat_map(|tag| language::widening(tag)).collect();
        let is_needed = |file: &&TextFile| {
            file.language().is_some_and(|tag| tag == ENGLISH || needed.contains(&tag.as_str()))
        };
        let texts = Self::new(engine.iter().filter(is_needed).chain(files));
        Self { offered: Some(offered), ..texts }
    }

    /// Lays one more file over the others, as when it has been saved anew.
    pub fn add(&mut self, file: &TextFile) {
        self.layers.extend(Layer::of(file));
        self.bundles = bundle::by_language(&self.layers, None);
        self.follow_region();
    }

    /// The tags of the languages that can be chosen, in alphabetical order.
    pub fn languages(&self) -> Vec<&str> {
        let is_offered = |tag: &&str| {
            *tag == ENGLISH || self.offered.as_ref().is_none_or(|it| it.contains(*tag))
        };
        self.bundles.keys().map(String::as_str).filter(is_offered).collect()
    }

    /// The chosen language's tag.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Chooses the first of the player's preferred languages that has a file, and says whether one
    /// had. If none has, it chooses English.
    ///
    /// A language may be spelled as desktops do: `de`, `fr-CA`, `de_AT.UTF-8`, `C`, or a list such
    /// as `sv:de:en`.
    pub fn choose(&mut self, preferences: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        for list in preferences {
            for preferred in list.as_ref().split([':', ',']).filter_map(language::tag) {
                if let Some(language) = language::best(&preferred, &self.languages()) {
                    self.switch_to(language, preferred);
                    return true;
                }
            }
        }
        self.switch_to(ENGLISH.into(), ENGLISH.into());
        false
    }

    /// As [`choose`](Self::choose), with one language.
    pub fn set_language(&mut self, language: &str) -> bool {
        self.choose([language])
    }

    /// The text in the chosen language. A message that is missing or empty there comes from
    /// English; one that is missing there too shows as its id. The id `button.label` gives the
    /// attribute `.label` of the message `button`.
    pub fn get(&self, text: impl Into<Text>) -> String {
        self.chosen().write(&text.into())
    }

    /// As [`get`](Self::get), in another of the [`languages`](Self::languages): for a list that
    /// shows each language's own name. Every language has the message `language-name`, whether or
    /// not its files do.
    pub fn get_in(&self, language: &str, text: impl Into<Text>) -> String {
        self.reader(language).write(&text.into())
    }

    /// Whether the chosen language or English has this message, or this `message.attribute`.
    pub fn has(&self, id: &str) -> bool {
        self.chosen().has(id)
    }

    /// The language that supplies a message: the chosen one, unless it falls back.
    pub fn language_of(&self, text: impl Into<Text>) -> &str {
        let found = self.chosen().resolve(&text.into());
        found.map_or(&self.language, |found| found.language)
    }

    /// An attribute of a message, such as `.mnemonic`. It comes from the language that supplies the
    /// message and from no other, since it is about those very words.
    pub fn attribute(&self, text: impl Into<Text>, name: &str) -> Option<String> {
        let text = text.into();
        let found = self.chosen().resolve(&text)?;
        let pattern =
            found.bundle.get_message(text.id()?.split('.').next()?)?.get_attribute(name)?.value();
        let value = found.bundle.format_pattern(pattern, Some(&found.args), &mut Vec::new());
        if value.trim().is_empty() { None } else { Some(value.into_owned()) }
    }

    fn switch_to(&mut self, language: String, preferred: String) {
        self.language = language;
        self.preferred = preferred;
        self.follow_region();
    }

    fn follow_region(&mut self) {
        let bundles = self.region().map(|region| bundle::by_language(&self.layers, Some(region)));
        self.regional_bundles = bundles.unwrap_or_default();
    }

    /// The player's region, if numbers follow it rather than the file.
    fn region(&self) -> Option<&str> {
        let is_regional = REGIONAL_NUMBERS.contains(&language::base(&self.preferred));
        (is_regional && self.preferred.contains('-')).then_some(&self.preferred)
    }

    fn reader<'a>(&'a self, language: &'a str) -> Reader<'a> {
        Reader { bundles: &self.bundles, language, numbers: language, dates: language }
    }

    fn chosen(&self) -> Reader<'_> {
        // By the preference, so that Britain gets its own dates with `en.ftl`.
        let reader = Reader { dates: &self.preferred, ..self.reader(&self.language) };
        match self.region() {
            Some(numbers) => Reader { bundles: &self.regional_bundles, numbers, ..reader },
            None => reader,
        }
    }
}

impl fmt::Debug for Texts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Texts").field("language", &self.language).finish_non_exhaustive()
    }
}
