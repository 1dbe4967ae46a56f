//! The text and XML forms. Both are a flat list of tags with `key=value` pairs.

use super::{Character, Description};
use crate::Vec2;

/// Larger than any length in a page, and small enough to be exact.
const MAX_NUMBER: f32 = 4_194_304.0;

struct Tag<'a> {
    name: String,
    pairs: Vec<(&'a str, &'a str)>,
}

pub(super) fn parse(text: &str) -> Result<Description, String> {
    let text = text.trim_start_matches('\u{feff}');
    let is_xml = text.trim_start().starts_with('<');
    let mut font = Description::default();
    let mut promised = 0;
    let mut line = 1;
    for piece in text.split_inclusive(if is_xml { '<' } else { '\n' }) {
        let tag = Tag::new(piece);
        let result = match tag.name.as_str() {
            "chars" => tag.number_or("count", 0.0).map(|count| promised = count as usize),
            _ => tag.add_to(&mut font),
        };
        result.map_err(|cause| format!("line {line}: {cause}"))?;
        line += piece.matches('\n').count();
    }
    // Some editors count one too many.
    let found = font.characters.len();
    if found + 1 < promised {
        return Err(format!("the file is cut short: it has {found} of {promised} characters"));
    }
    if is_xml {
        for file in font.pages.values_mut() {
            *file = file.replace("&apos;", "'").replace("&amp;", "&");
        }
    }
    Ok(font)
}

impl<'a> Tag<'a> {
    fn new(text: &'a str) -> Self {
        let (name, mut rest) = text.trim().split_once(char::is_whitespace).unwrap_or_default();
        let mut pairs = Vec::new();
        while let Some((before, after)) = rest.split_once('=') {
            let after = after.trim_start();
            let value;
            (value, rest) = match after.chars().next() {
                Some(quote @ ('"' | '\'')) => after[1..].split_once(quote),
                _ => after.split_once(char::is_whitespace),
            }
            .unwrap_or((after, ""));
            // What is left of a value such as `letter="""` is no part of the next key.
            pairs.push((before.split_whitespace().next_back().unwrap_or_default(), value));
        }
        Self { name: name.to_ascii_lowercase(), pairs }
    }

    fn add_to(&self, font: &mut Description) -> Result<(), String> {
        match self.name.as_str() {
            "info" => font.size = self.number_or("size", 0.0)?,
            "common" => {
                font.line_height = self.number("lineHeight")?;
                font.base = self.number_or("base", font.line_height)?;
                font.is_packed = self.number_or("packed", 0.0)? != 0.0;
            }
            "page" => _ = font.pages.insert(self.count("id")?, self.text("file")?.to_owned()),
            "char" => font.characters.push(Character {
                id: self.code("id")?,
                page: self.number_or("page", 0.0)? as u32,
                region: [
                    self.count("x")?,
                    self.count("y")?,
                    self.count("width")?,
                    self.count("height")?,
                ],
                offset: Vec2::new(self.number("xoffset")?, self.number("yoffset")?),
                advance: self.number("xadvance")?,
            }),
            "kerning" => {
                font.kernings.push((
                    self.code("first")?,
                    self.code("second")?,
                    self.number("amount")?,
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn text(&self, key: &str) -> Result<&'a str, String> {
        let pair = self.pairs.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        pair.map(|(_, value)| *value).ok_or_else(|| format!("`{}` has no `{key}`", self.name))
    }

    fn number(&self, key: &str) -> Result<f32, String> {
        let text = self.text(key)?;
        let number = text.parse().ok().filter(|number: &f32| number.abs() <= MAX_NUMBER);
        number.ok_or_else(|| format!("`{key}` must be a number up to {MAX_NUMBER}, not {text:.20}"))
    }

    fn number_or(&self, key: &str, default: f32) -> Result<f32, String> {
        if self.text(key).is_ok() { self.number(key) } else { Ok(default) }
    }

    fn count(&self, key: &str) -> Result<u32, String> {
        match self.number(key)? {
            ..0.0 => Err(format!("`{key}` must not be negative")),
            number => Ok(number as u32),
        }
    }

    /// A character's code. -1 becomes one that no character has, as in the binary form.
    fn code(&self, key: &str) -> Result<u32, String> {
        Ok(self.number(key)? as i32 as u32)
    }
}
