//! What to say, before it is put in a language.

use std::borrow::Cow;

/// Something to show, in no language yet: a message with its arguments, a number, a date or a name.
///
/// Keep it, and look it up with [`Texts::get`](crate::Texts::get) when drawing, so that it follows
/// a change of language. A `&'static str` converts to it as a message id, and a number as itself.
///
/// ```
/// use coinop_i18n_texts::{Text, TextFile, Texts};
///
/// let texts = Texts::new(&[TextFile::new("en.ftl", "won = { $name } has { $points } points")]);
/// let won = Text::new("won").arg("name", "Ada").arg("points", 1250);
/// assert_eq!(texts.get(&won), "Ada has 1,250 points");
/// assert_eq!(texts.get(Text::date(0)), "1/1/1970");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Text(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Message { id: Cow<'static, str>, args: Vec<(&'static str, Text)> },
    Literal(String),
    Integer(i128),
    Decimal(f64),
    Date(i64),
    DateAndTime(i64),
}

impl Text {
    /// The message with this id.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Kind::Message { id: id.into(), args: Vec::new() })
    }

    /// The same in every language, such as a player's name.
    pub fn literal(text: impl Into<String>) -> Self {
        Self(Kind::Literal(text.into()))
    }

    /// The day of a moment, given as Unix time plus the time zone's offset.
    pub fn date(local_seconds: i64) -> Self {
        Self(Kind::Date(local_seconds))
    }

    /// As [`date`](Self::date), with the hour and the minute.
    pub fn date_and_time(local_seconds: i64) -> Self {
        Self(Kind::DateAndTime(local_seconds))
    }

    /// Gives the message's variable `$name` a value. Texts that are not messages ignore it.
    #[must_use]
    pub fn arg(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        if let Kind::Message { args, .. } = &mut self.0 {
            args.retain(|(given, _)| *given != name);
            args.push((name, value.into().0));
        }
        self
    }

    /// The message's id, if this is a message.
    pub fn id(&self) -> Option<&str> {
        match &self.0 {
            Kind::Message { id, .. } => Some(id),
            _ => None,
        }
    }
}

impl From<&'static str> for Text {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

/// The value of a variable: a number, a string (shown as it is) or another [`Text`].
#[derive(Clone, Debug, PartialEq)]
pub struct Arg(Text);

macro_rules! args_from {
    ($make:path: $($source:ty),+) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                Self($make(value))
            }
        }
    )+};
}

macro_rules! numbers_from {
    ($kind:ident as $wide:ty: $($number:ty),+) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Kind::$kind(number as $wide))
            }
        }
        args_from!(Text::from: $number);
    )+};
}

args_from!(Text::literal: &str, String, &String, char);
args_from!(Text::from: Text, &Text);
numbers_from!(Integer as i128: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
numbers_from!(Decimal as f64: f32, f64);
