//! XML as a tree of limited depth, with errors that give the line.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::Error;
use crate::load::files::line_at;

/// Room for the deepest groups around the deepest properties.
const MAX_DEPTH: usize = 100;
/// Enough for 2,048 × 2,048 cells in the old encoding that has an element for each.
const MAX_ELEMENTS: usize = 5_000_000;

pub(super) struct Element<'a> {
    pub(super) name: String,
    pub(super) text: String,
    pub(super) children: Vec<Self>,
    attributes: Vec<(String, String)>,
    /// All of the file before it.
    before: &'a [u8],
}

/// The root of a file, which must be called `name`.
pub(super) fn parse<'a>(source: &'a str, name: &str) -> Result<Element<'a>, Error> {
    let mut reader = quick_xml::Reader::from_str(source);
    let mut open: Vec<Element> = Vec::new();
    let mut count = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let here = |error: Error| error.at(line_at(source.as_bytes(), start));
        let event = reader.read_event().map_err(|error| here(Error::invalid(error)))?;
        let raw = source.get(start..reader.buffer_position() as usize).unwrap_or_default();
        match (&event, open.last_mut()) {
            (Event::Start(tag) | Event::Empty(tag), _) => {
                count += 1;
                check_size(open.len(), count).map_err(here)?;
                open.push(Element::new(tag, &source.as_bytes()[..start]).map_err(here)?);
            }
            (Event::Text(_) | Event::GeneralRef(_), Some(element)) => {
                element.text += &plain(raw).map_err(here)?;
            }
            (Event::CData(text), Some(element)) => element.text += &String::from_utf8_lossy(text),
            (Event::Eof, element) => {
                let name = element.map_or(name, |element| &element.name);
                return Err(here(Error::invalid(format!("the file ends before </{name}>"))));
            }
            _ => {}
        }
        if matches!(event, Event::End(_) | Event::Empty(_))
            && let Some(done) = open.pop()
        {
            match open.last_mut() {
                Some(parent) => parent.children.push(done),
                None if done.name == name => return Ok(done),
                None => return Err(done.error(format!("stands where <{name}> must"))),
            }
        }
    }
}

fn check_size(depth: usize, count: usize) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        return Err(Error::limit(format!("elements are nested more than {MAX_DEPTH} deep")));
    }
    if count > MAX_ELEMENTS {
        return Err(Error::limit(format!("there are more than {MAX_ELEMENTS} elements")));
    }
    Ok(())
}

/// Text without escapes, and with the same line ends on every platform.
fn plain(raw: &str) -> Result<String, Error> {
    let lines = raw.replace("\r\n", "\n").replace('\r', "\n");
    unescape(&lines).map(Cow::into_owned).map_err(Error::invalid)
}

impl<'a> Element<'a> {
    fn new(tag: &BytesStart, before: &'a [u8]) -> Result<Self, Error> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(Error::invalid)?;
            let name = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
            attributes.push((name, plain(&String::from_utf8_lossy(&attribute.value))?));
        }
        attributes.shrink_to_fit();
        let name = String::from_utf8_lossy(tag.name().as_ref()).into_owned();
        Ok(Self { name, text: String::new(), children: Vec::new(), attributes, before })
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Converts each child with this name.
    pub(super) fn each<T>(
        &self,
        name: &str,
        convert: impl Fn(&Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.children.iter().filter(|child| child.name == name).map(convert).collect()
    }

    pub(super) fn string(&self, name: &str) -> Option<String> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone())
    }

    pub(super) fn number<T: FromStr + Copy + Into<f64>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, Error> {
        let Some(text) = self.string(name) else { return Ok(None) };
        match text.trim().parse::<T>() {
            Ok(number) if number.into().is_finite() => Ok(Some(number)),
            _ => {
                Err(self.error(format!("has {name}={text:?}, which is no number that fits there")))
            }
        }
    }

    pub(super) fn required<T: FromStr + Copy + Into<f64>>(&self, name: &str) -> Result<T, Error> {
        self.number(name)?.ok_or_else(|| self.error(format!("has no {name}")))
    }

    pub(super) fn flag(&self, name: &str) -> Result<Option<bool>, Error> {
        match self.string(name).as_deref().map(str::trim) {
            None => Ok(None),
            Some("1" | "true") => Ok(Some(true)),
            Some("0" | "false") => Ok(Some(false)),
            Some(text) => Err(self.error(format!("has {name}={text:?}, which is neither 0 nor 1"))),
        }
    }

    pub(super) fn error(&self, fault: impl std::fmt::Display) -> Error {
        Error::invalid(format!("<{}> {fault}", self.name)).at(line_at(self.before, usize::MAX))
    }
}
