use std::ops::RangeInclusive;

/// An option of a game's own, which the Options dialog shows and `settings.toml` keeps.
///
/// Its label is the message `option-KEY`, and that of a choice `option-KEY-NAME`.
///
/// ```
/// # use coinop_shell::Setting;
/// const SHAKE: Setting<bool> = Setting::toggle("shake", true);
/// const LIVES: Setting<i32> = Setting::range("lives", 1..=9, 3);
/// const SPEED: Setting<f32> = Setting::choice("speed", &[("slow", 0.5), ("fast", 2.0)], 0.5);
/// ```
#[derive(Clone, Debug)]
pub struct Setting<T: 'static> {
    pub(crate) key: &'static str,
    pub(crate) default: T,
    values: Values<T>,
    on_title: bool,
}

#[derive(Clone, Debug)]
enum Values<T: 'static> {
    Numbered {
        scale: fn(i32, i32) -> Scale,
        ends: [i32; 2],
        value: fn(i32) -> T,
        number: fn(T) -> i32,
    },
    Named(&'static [(&'static str, T)]),
}

impl Setting<bool> {
    /// On or off.
    pub const fn toggle(key: &'static str, default: bool) -> Self {
        let scale = |_, _| Scale::Toggle;
        let value = |number| number != 0;
        Self::new(key, default, Values::Numbered { scale, ends: [0, 1], value, number: i32::from })
    }
}

impl Setting<i32> {
    /// A whole number.
    pub const fn range(key: &'static str, range: RangeInclusive<i32>, default: i32) -> Self {
        let scale = |min, max| Scale::Range(min..=max);
        let ends = [*range.start(), *range.end()];
        Self::new(key, default, Values::Numbered { scale, ends, value: |n| n, number: |n| n })
    }
}

impl<T: Copy + PartialEq> Setting<T> {
    /// One of several values, each with the name that it has in the file.
    pub const fn choice(
        key: &'static str,
        choices: &'static [(&'static str, T)],
        default: T,
    ) -> Self {
        Self::new(key, default, Values::Named(choices))
    }

    /// Shows it on the title too, as suits a difficulty.
    pub const fn on_title(mut self) -> Self {
        self.on_title = true;
        self
    }

    const fn new(key: &'static str, default: T, values: Values<T>) -> Self {
        Self { key, default, values, on_title: false }
    }

    pub(crate) fn value(&self, number: i32) -> Option<T> {
        match &self.values {
            Values::Numbered { value, .. } => Some(value(number)),
            Values::Named(choices) => choices.get(number as usize).map(|choice| choice.1),
        }
    }

    pub(crate) fn number(&self, value: T) -> i32 {
        match &self.values {
            Values::Numbered { number, ends: [min, max], .. } => number(value).min(*max).max(*min),
            Values::Named(choices) => {
                choices.iter().position(|choice| choice.1 == value).unwrap_or(0) as i32
            }
        }
    }

    pub(crate) fn erased(&self) -> AnySetting {
        let scale = match &self.values {
            Values::Numbered { scale, ends: [min, max], .. } => scale(*min, *max),
            Values::Named(choices) => Scale::Names(choices.iter().map(|choice| choice.0).collect()),
        };
        AnySetting {
            key: self.key,
            scale,
            default: self.number(self.default),
            on_title: self.on_title,
        }
    }
}

impl<T> AsRef<Self> for Setting<T> {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// A setting of any type, whose values are numbers on a scale.
#[derive(Clone, Debug)]
pub(crate) struct AnySetting {
    pub key: &'static str,
    pub scale: Scale,
    pub default: i32,
    pub on_title: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Scale {
    Toggle,
    Range(RangeInclusive<i32>),
    Names(Vec<&'static str>),
}

impl Scale {
    pub(crate) fn contains(&self, number: i32) -> bool {
        match self {
            Self::Toggle => (0..=1).contains(&number),
            Self::Range(range) => range.contains(&number),
            Self::Names(names) => usize::try_from(number).is_ok_and(|index| index < names.len()),
        }
    }
}

impl AnySetting {
    pub(crate) fn choices(&self) -> &[&'static str] {
        if let Scale::Names(names) = &self.scale { names } else { &[] }
    }
}
