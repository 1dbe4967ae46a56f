//! TOML values that know where they are, so that every error can say so.

use toml::Spanned;
use toml::de::DeValue;

use crate::Error;
use crate::error::choices;
use crate::synthesizer::definition::error_at;

/// A synthesizer file.
#[derive(Clone, Copy)]
pub(super) struct Document<'a> {
    /// Empty for a text that came from no file.
    pub(super) name: &'a str,
    pub(super) text: &'a str,
}

impl Document<'_> {
    pub(super) fn error(&self, offset: Option<usize>, path: &str, problem: impl ToString) -> Error {
        let lines = |offset| self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let line = offset.map(|offset| format!("line {}", lines(offset) + 1)).unwrap_or_default();
        let parts = [self.name, &line, path].into_iter().filter(|part| !part.is_empty());
        error_at(parts.collect::<Vec<_>>().join(", "), problem)
    }
}

#[derive(Clone)]
pub(super) struct Value<'a> {
    pub(super) document: Document<'a>,
    pub(super) path: String,
    pub(super) toml: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub(super) fn error(&self, problem: impl ToString) -> Error {
        self.document.error(Some(self.toml.span().start), &self.path, problem)
    }

    pub(super) fn expected(&self, what: &str) -> Error {
        let found = match self.toml.get_ref() {
            DeValue::Table(_) => "a table",
            DeValue::Array(_) => "a list",
            _ => self.document.text.get(self.toml.span()).unwrap_or_default(),
        };
        self.error(format!("expected {what}, found {found:.40}"))
    }

    pub(super) fn is_table(&self) -> bool {
        self.toml.get_ref().is_table()
    }

    pub(super) fn text(&self) -> Result<&'a str, Error> {
        self.toml.get_ref().as_str().ok_or_else(|| self.expected("a text in quotes"))
    }

    pub(super) fn flag(&self) -> Result<bool, Error> {
        self.toml.get_ref().as_bool().ok_or_else(|| self.expected("`true` or `false`"))
    }

    pub(super) fn as_number(&self) -> Option<f64> {
        let number = match self.toml.get_ref() {
            DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok()? as f64,
            DeValue::Float(it) => it.as_str().parse().ok()?,
            _ => return None,
        };
        number.is_finite().then_some(number)
    }

    pub(super) fn number(&self) -> Result<f32, Error> {
        self.as_number().map(|number| number as f32).ok_or_else(|| self.expected("a number"))
    }

    pub(super) fn whole(&self, min: u64, max: u64) -> Result<u64, Error> {
        let fits = |it: &f64| it.fract() == 0.0 && (min as f64..=max as f64).contains(it);
        let number = self.as_number().filter(fits).map(|number| number as u64);
        number.ok_or_else(|| self.expected(&format!("a whole number from {min} to {max}")))
    }

    /// The option that this text names, in either case.
    pub(super) fn one_of<T: Copy>(&self, options: &[(&str, T)]) -> Result<T, Error> {
        let text = self.text()?;
        let found = options.iter().find(|(name, _)| same(name, text));
        found.map(|&(_, option)| option).ok_or_else(|| {
            self.error(format!("unknown name `{text}`; {}", choices(options.iter().map(|it| it.0))))
        })
    }

    pub(super) fn list(&self) -> Result<Vec<Self>, Error> {
        let list = self.toml.get_ref().as_array().ok_or_else(|| self.expected("a list"))?;
        let item = |(index, toml)| Self { path: format!("{}[{index}]", self.path), toml, ..*self };
        Ok(list.iter().enumerate().map(item).collect())
    }

    pub(super) fn table(&self) -> Result<Table<'a>, Error> {
        let table = self.toml.get_ref().as_table().ok_or_else(|| self.expected("a table"))?;
        let dot = if self.path.is_empty() { "" } else { "." };
        let entries = table.iter().map(|(key, toml)| {
            let key: &str = key.get_ref();
            (key, Self { path: format!("{}{dot}{key}", self.path), toml, ..*self })
        });
        Ok(Table { whole: self.clone(), entries: entries.collect() })
    }
}

pub(super) struct Table<'a> {
    whole: Value<'a>,
    pub(super) entries: Vec<(&'a str, Value<'a>)>,
}

impl<'a> Table<'a> {
    /// Refuses any other key, and one that is there twice in different spellings.
    pub(super) fn allow(&self, keys: &[&str]) -> Result<(), Error> {
        for (index, (key, value)) in self.entries.iter().enumerate() {
            if !keys.iter().any(|allowed| same(allowed, key)) {
                return Err(value.error(format!("unknown key `{key}`; {}", choices(keys))));
            } else if self.entries[..index].iter().any(|(earlier, _)| same(earlier, key)) {
                return Err(value.error(format!("the key `{key}` is there twice")));
            }
        }
        Ok(())
    }

    pub(super) fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.entries.iter().find(|(found, _)| same(found, key)).map(|(_, value)| value)
    }

    pub(super) fn require(&self, key: &str) -> Result<&Value<'a>, Error> {
        self.get(key).ok_or_else(|| self.whole.error(format!("the key `{key}` is missing")))
    }

    /// Reads a key, or gives `default` if it is not there.
    pub(super) fn or<T>(
        &self,
        key: &str,
        default: T,
        read: impl FnOnce(&Value<'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.get(key).map_or(Ok(default), read)
    }
}

/// Whether two names differ only in case, and in `_` for `-`.
fn same(a: &str, b: &str) -> bool {
    let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    a.bytes().map(plain).eq(b.bytes().map(plain))
}
