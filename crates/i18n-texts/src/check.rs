//! The check of translations against English.

use std::collections::{BTreeMap, BTreeSet};

use crate::language::{self, AMERICAN, ENGLISH};
use crate::outline::{Message, Outline, Part};
use crate::{Finding, Problem, TextFile};

/// How words are pronounced is each language's own affair, so this attribute is never missing.
const PHONEMES: &str = "phonemes";

/// Checks `files` against the English one among them, and returns the findings by file and line.
///
/// `engine` are the files that these are laid over, or none. Their messages may be overridden or
/// left alone: they are never extra, and never missing unless the English file overrides them.
pub fn check(files: &[TextFile], engine: &[TextFile]) -> Vec<Finding> {
    let mut outlines: Vec<Outline> = engine.iter().chain(files).map(Outline::of).collect();
    let (engine_outlines, own) = outlines.split_at_mut(engine.len());
    settle_english(engine_outlines);
    settle_english(own);
    let (engine, own) = outlines.split_at(engine.len());
    let has_english = of_language(own, ENGLISH).next().is_some();
    let engine_english = index(engine, ENGLISH);
    let english = index(&outlines, ENGLISH);
    let broken_english: BTreeSet<&str> = broken_ids(own, ENGLISH).collect();

    let mut all = Vec::new();
    for file in own {
        let mut report = Report { file, findings: file.broken.clone() };
        report.duplicates();
        match file.language.as_deref() {
            None => report.add(1, "", Problem::NotALanguage),
            Some(ENGLISH) => {
                report.references(&outlines, ENGLISH);
                report.against(&engine_english, |_| false);
            }
            Some(language) => {
                report.references(&outlines, language);
                report.against(&english, |id| has_english && !broken_english.contains(id));
                report.missing(own, language);
                if !has_english {
                    report.add(1, "", Problem::NoEnglish);
                }
            }
        }
        report.findings.sort_by_key(|finding| finding.line);
        all.append(&mut report.findings);
    }
    all
}

/// Without `en.ftl`, `en-US.ftl` is the English file.
fn settle_english(files: &mut [Outline]) {
    if of_language(files, ENGLISH).next().is_none() {
        for file in files.iter_mut().filter(|file| file.language.as_deref() == Some(AMERICAN)) {
            file.language = Some(ENGLISH.into());
        }
    }
}

type Index<'a> = BTreeMap<&'a str, &'a Message>;

/// The files of a language and of the wider ones that it falls back to, English aside.
fn of_language<'a>(files: &'a [Outline], tag: &'a str) -> impl Iterator<Item = &'a Outline> {
    let tags = language::widening(tag);
    files.iter().filter(move |file| file.language.as_deref().is_some_and(|t| tags.contains(&t)))
}

fn index<'a>(files: &'a [Outline], tag: &'a str) -> Index<'a> {
    let messages = of_language(files, tag).flat_map(|file| &file.messages);
    messages.map(|message| (message.id.as_str(), message)).collect()
}

/// An entry that does not parse is reported once, and not again as missing or unknown.
fn broken_ids<'a>(files: &'a [Outline], tag: &'a str) -> impl Iterator<Item = &'a str> {
    of_language(files, tag).flat_map(|file| &file.broken).map(|finding| finding.id.as_str())
}

fn parts(message: &Message) -> impl Iterator<Item = &Part> {
    [&message.value].into_iter().chain(message.attributes.iter().map(|(_, part)| part))
}

fn has_attribute(message: &Message, name: &str) -> bool {
    message.attributes.iter().any(|(own, _)| own == name)
}

/// Terms serve a language's own grammar, so they need not match English.
fn without_terms(file: &Outline) -> impl Iterator<Item = &Message> {
    file.messages.iter().filter(|message| !message.id.starts_with('-'))
}

struct Report<'a> {
    file: &'a Outline,
    findings: Vec<Finding>,
}

impl Report<'_> {
    fn add(&mut self, line: usize, id: &str, problem: Problem) {
        self.findings.push(Finding::new(&self.file.path, line, id, problem));
    }

    fn duplicates(&mut self) {
        let mut first_lines = BTreeMap::new();
        for Message { id, value, attributes } in &self.file.messages {
            let attributes = attributes.iter().map(|(name, part)| (format!("{id}.{name}"), part));
            for (id, part) in [(id.clone(), value)].into_iter().chain(attributes) {
                let first_line = *first_lines.entry(id.clone()).or_insert(part.line);
                if first_line != part.line {
                    self.add(part.line, &id, Problem::Duplicate { first_line });
                    break;
                }
            }
        }
    }

    fn references(&mut self, files: &[Outline], language: &str) {
        let known = index(files, language);
        let excused: BTreeSet<&str> = broken_ids(files, language).chain(["NUMBER()"]).collect();
        let exists = |reference: &str| match reference.split_once('.') {
            Some((id, name)) => known.get(id).is_some_and(|message| has_attribute(message, name)),
            None => known.contains_key(reference) || excused.contains(reference),
        };
        for message in &self.file.messages {
            for part in parts(message) {
                for reference in part.references.iter().filter(|reference| !exists(reference)) {
                    self.add(part.line, &message.id, Problem::UnknownReference(reference.clone()));
                }
            }
        }
    }

    fn against(&mut self, english: &Index, is_extra: impl Fn(&str) -> bool) {
        for message @ Message { id, value, .. } in without_terms(self.file) {
            let Some(original) = english.get(id.as_str()) else {
                if is_extra(id) {
                    self.add(value.line, id, Problem::Extra);
                }
                continue;
            };
            if value.is_empty() && !original.value.is_empty() {
                self.add(value.line, id, Problem::Empty);
                continue;
            }
            for name in original.value.variables.difference(&value.variables) {
                self.add(value.line, id, Problem::MissingVariable(name.clone()));
            }
            if original.value.is_empty() {
                self.attributes_against(message, original);
            }
            let given: BTreeSet<_> = parts(original).flat_map(|part| &part.variables).collect();
            for part in parts(message) {
                for name in part.variables.iter().filter(|name| !given.contains(name)) {
                    self.add(part.line, id, Problem::ExtraVariable(name.clone()));
                }
            }
        }
    }

    /// Where a message has only attributes, they are what the player reads.
    fn attributes_against(&mut self, message: &Message, original: &Message) {
        for (name, part) in &message.attributes {
            let id = format!("{}.{name}", message.id);
            let english = original.attributes.iter().find(|(other, _)| other == name);
            let Some((_, english)) = english else { continue };
            for variable in english.variables.difference(&part.variables) {
                self.add(part.line, &id, Problem::MissingVariable(variable.clone()));
            }
        }
    }

    fn missing(&mut self, files: &[Outline], language: &str) {
        let translated = index(files, language);
        let mut reported: BTreeSet<&str> = broken_ids(files, language).collect();
        for english in of_language(files, ENGLISH) {
            let missing = |part: &Part| Problem::Missing {
                english_file: english.path.clone(),
                english_line: part.line,
            };
            for Message { id, value, attributes } in without_terms(english) {
                if !reported.insert(id) {
                    continue;
                }
                match translated.get(id.as_str()) {
                    None => self.add(1, id, missing(value)),
                    Some(own) => {
                        for (name, part) in attributes {
                            if name != PHONEMES && !has_attribute(own, name) {
                                self.add(own.value.line, &format!("{id}.{name}"), missing(part));
                            }
                        }
                    }
                }
            }
        }
    }
}
