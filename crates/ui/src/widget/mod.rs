mod arranger;
mod drawing;
mod item;
mod layout;
mod parts;

use coinop_canvas::Sprite;
use coinop_i18n_texts::Text;
pub(crate) use drawing::State;
pub use item::Item;

/// One thing in a dialog. It holds only what is shown; the values stay with the screen.
///
/// [`Form`](crate::Form) has a method for the usual ones. Others go in through
/// [`Form::show`](crate::Form::show) or [`Form::add`](crate::Form::add).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Widget {
    /// The theme's logo or, where it has none, this text in large letters.
    Logo(Text),
    /// The title of a dialog.
    Heading(Text),
    /// A large number, such as a final score.
    Figure(Text),
    /// Text that wraps.
    Paragraph(Text, Tone),
    /// A push button.
    Button(Text),
    /// A small button, such as a key of an on-screen keyboard.
    Key {
        /// What it says.
        label: Text,
        /// Whether it is switched on, as Shift may be.
        lit: bool,
    },
    /// One of a row of tabs.
    Tab {
        /// What it says.
        label: Text,
        /// Whether its contents are the ones that show.
        selected: bool,
    },
    /// A switch.
    Toggle {
        /// What it switches.
        label: Text,
        /// Whether it is on.
        on: bool,
    },
    /// A knob on a track.
    Slider {
        /// What it sets.
        label: Text,
        /// The value, as it is shown beside the track.
        value: Text,
        /// Where the knob is, from 0 to 1.
        fraction: f32,
    },
    /// One of several values, between two arrows.
    Choice {
        /// What it sets.
        label: Text,
        /// The name of the present value.
        value: Text,
    },
    /// A label at the left and a value at the right.
    Value {
        /// What the value is of.
        label: Text,
        /// The value.
        value: Text,
        /// [`Tone::Warning`] shows the value in the warning colour.
        tone: Tone,
    },
    /// A line of text that is being typed. While a form has one, Space types and does not choose.
    Field {
        /// What has been typed.
        text: String,
        /// Whether all of it is shown as selected, in place of the caret.
        selected: bool,
    },
    /// A row of a ranking, such as a table of high scores.
    Ranking {
        /// The number at the left.
        place: usize,
        /// Who holds that place.
        name: Text,
        /// A remark in smaller letters, such as a date.
        detail: Option<Text>,
        /// What the rows are ranked by.
        value: Text,
        /// Whether it stands out from the other rows.
        highlighted: bool,
    },
    /// A picture beside two lines of text, such as a saved game.
    Card {
        /// The picture, which is scaled to fit its frame.
        picture: Option<Sprite>,
        /// The first line.
        name: Text,
        /// The second line, in smaller letters.
        detail: Text,
    },
    /// A row of a list.
    Item(Item),
    /// A cell of a grid.
    Tile(Item),
    /// A label over a line of text, which takes what is typed while it has the focus.
    TextField {
        /// What it asks for.
        label: Text,
        /// What has been typed.
        text: String,
        /// The most characters that it takes.
        max_length: usize,
    },
    /// Text that types itself out.
    Dialogue(Text),
}

/// How a text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Tone {
    /// Centred, in the colour of text.
    Plain,
    /// Centred, smaller and fainter.
    Dim,
    /// Centred and smaller, in the warning colour.
    Warning,
    /// Flush left, for texts of several lines.
    Prose,
    /// Flush left, smaller and fainter.
    SmallPrint,
    /// Flush left and bold, in the accent colour: the name over a dialogue.
    Speaker,
}

impl Widget {
    /// Whether left and right change its value, instead of moving the focus.
    pub(crate) fn is_adjustable(&self) -> bool {
        matches!(self, Self::Toggle { .. } | Self::Slider { .. } | Self::Choice { .. })
    }

    pub(crate) fn is_enabled(&self) -> bool {
        !matches!(self, Self::Item(item) | Self::Tile(item) if !item.enabled)
    }

    /// What it says when it is read aloud.
    pub(crate) fn words(&self) -> Vec<Text> {
        match self.clone() {
            Self::Logo(text)
            | Self::Heading(text)
            | Self::Figure(text)
            | Self::Paragraph(text, _)
            | Self::Dialogue(text)
            | Self::Button(text)
            | Self::Key { label: text, .. }
            | Self::Tab { label: text, .. } => vec![text],
            Self::Toggle { label, on } => vec![label, on_or_off(on)],
            Self::Slider { label, value, .. }
            | Self::Choice { label, value }
            | Self::Value { label, value, .. } => vec![label, value],
            Self::Field { text, .. } => vec![Text::literal(text)],
            Self::Ranking { place, name, value, .. } => vec![place.into(), name, value],
            Self::Card { name, detail, .. } => vec![name, detail],
            Self::Item(item) | Self::Tile(item) => item.words(),
            Self::TextField { label, text, .. } => vec![label, Text::literal(text)],
        }
    }
}

pub(crate) fn on_or_off(on: bool) -> Text {
    Text::new(if on { "dialog-on" } else { "dialog-off" })
}
