use coinop_canvas::Sprite;
use coinop_i18n_texts::Text;

/// What a dialog is made of.
#[derive(Clone)]
pub(crate) enum Widget {
    Logo(Text),
    Heading(Text),
    Figure(Text),
    Paragraph(Text, Tone),
    Button(Text),
    /// A key of the keyboard on the screen.
    Key {
        label: Text,
        lit: bool,
    },
    Tab {
        label: Text,
        selected: bool,
    },
    Toggle {
        label: Text,
        on: bool,
    },
    Slider {
        label: Text,
        value: Text,
        fraction: f32,
    },
    Choice {
        label: Text,
        value: Text,
    },
    Value {
        label: Text,
        value: Text,
        tone: Tone,
    },
    Field {
        text: String,
        selected: bool,
    },
    Score {
        place: usize,
        name: Text,
        date: Option<Text>,
        value: Text,
        is_new: bool,
    },
    Save {
        picture: Option<Sprite>,
        name: Text,
        detail: Text,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Dim,
    Warning,
    /// Long enough to be set flush left.
    Prose,
}

impl Widget {
    /// Whether left and right change its value, instead of moving on.
    pub(crate) fn is_adjustable(&self) -> bool {
        matches!(self, Self::Toggle { .. } | Self::Slider { .. } | Self::Choice { .. })
    }

    /// What it says when read aloud.
    pub(crate) fn words(&self) -> Vec<Text> {
        match self.clone() {
            Self::Logo(text)
            | Self::Heading(text)
            | Self::Figure(text)
            | Self::Paragraph(text, _)
            | Self::Button(text)
            | Self::Key { label: text, .. }
            | Self::Tab { label: text, .. } => vec![text],
            Self::Toggle { label, on } => vec![label, on_or_off(on)],
            Self::Slider { label, value, .. }
            | Self::Choice { label, value }
            | Self::Value { label, value, .. }
            | Self::Save { name: label, detail: value, .. } => vec![label, value],
            Self::Field { text, .. } => vec![Text::literal(text)],
            Self::Score { place, name, value, .. } => vec![place.into(), name, value],
        }
    }
}

pub(crate) fn on_or_off(on: bool) -> Text {
    Text::new(if on { "dialog-on" } else { "dialog-off" })
}
