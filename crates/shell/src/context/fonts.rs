//! The fonts that a game gives for its languages.

use coinop_canvas::Font;
use coinop_ui::Theme;

/// For each language, its own fonts first and all others after them. A list of languages or of
/// players' names shows several scripts at once.
#[derive(Clone, Default)]
pub(crate) struct LanguageFonts {
    /// The longest tag first. The last has an empty tag, and serves every other language.
    choices: Vec<FontChoice>,
}

#[derive(Clone)]
pub(crate) struct FontChoice {
    language: String,
    /// For the game's own texts.
    pub font: Font,
    /// The game's theme, whose font is replaced.
    pub theme: Theme,
}

impl LanguageFonts {
    pub(crate) fn new(fonts: &[(String, Font)], theme: &Theme) -> Self {
        if fonts.is_empty() {
            return Self::default();
        }
        let mut fonts = Vec::from_iter(fonts);
        fonts.sort_by_key(|(tag, _)| std::cmp::Reverse(tag.len()));
        let built_in = Font::regular().with_bold(&Font::bold());
        let choose = |language: &str| {
            let (own, others): (Vec<&(String, Font)>, Vec<_>) =
                fonts.iter().copied().partition(|(tag, _)| covers(tag, language));
            let chain = |themed: Option<&Font>| {
                let own = own.iter().map(|(_, font)| font);
                let others = others.iter().map(|(_, font)| font);
                let all = own.chain(themed).chain([&built_in]).chain(others);
                all.cloned().reduce(|first, next| first.with_fallback(&next)).unwrap_or_default()
            };
            let mut theme = theme.clone();
            theme.font = Some(chain(theme.font.as_ref()));
            FontChoice { language: language.into(), font: chain(None), theme }
        };
        Self {
            choices: fonts.iter().map(|(tag, _)| tag.as_str()).chain([""]).map(choose).collect(),
        }
    }

    /// There is none if the game gives no fonts.
    pub(crate) fn choice(&self, language: &str) -> Option<&FontChoice> {
        let own = self.choices.iter().find(|choice| covers(&choice.language, language));
        own.or(self.choices.last())
    }
}

/// Whether `language` is `tag` or a variety of it, as `ar-EG` is of `ar`.
pub(crate) fn covers(tag: &str, language: &str) -> bool {
    let mut parts = language.split('-');
    tag.split(['-', '_']).all(|part| parts.next().is_some_and(|it| it.eq_ignore_ascii_case(part)))
}
