//! What a file holds, and on which lines: the material of every check.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::{self, ErrorKind};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::limits::{leading_id, past_limits};
use crate::{Finding, Problem, TextFile};

/// A message or a term as it stands in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// Its id. A term's starts with `-`.
    pub id: String,
    /// Its own text.
    pub value: Part,
    /// Its attributes' names and texts.
    pub attributes: Vec<(String, Part)>,
}

/// The value or an attribute of a [`Message`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Every run of literal text, from all variants.
    pub literals: Vec<String>,
    /// The variables that it uses, without their `$`.
    pub variables: BTreeSet<String>,
    /// What it refers to: `message`, `message.attribute`, `-term` or `FUNCTION()`.
    pub references: BTreeSet<String>,
}

impl Part {
    fn of(line: usize, pattern: Option<&Pattern<&str>>) -> Self {
        let mut part = Self { line, ..Self::default() };
        if let Some(pattern) = pattern {
            part.add_pattern(pattern);
        }
        part
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.literals.iter().all(|literal| literal.trim().is_empty())
            && self.variables.is_empty()
            && self.references.is_empty()
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.literals.push(value.to_string()),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.literals.push(unescape_unicode_to_string(value).into());
            }
            InlineExpression::NumberLiteral { value } => self.literals.push(value.to_string()),
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|name| format!(".{}", name.name));
                self.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.references.insert(format!("{}()", id.name));
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
        }
    }
}

/// A parsed file.
pub(crate) struct Outline {
    pub(crate) path: String,
    pub(crate) language: Option<String>,
    pub(crate) messages: Vec<Message>,
    /// The entries that do not parse.
    pub(crate) broken: Vec<Finding>,
}

impl Outline {
    pub(crate) fn of(file: &TextFile) -> Self {
        let path = file.path();
        let source = file.source();
        let mut outline =
            Self { path: path.into(), language: file.language(), messages: vec![], broken: vec![] };
        if let Some((line, cause)) = past_limits(&source) {
            outline.broken.push(Finding::new(path, line, "", Problem::Syntax(cause)));
            return outline;
        }

        let breaks: Vec<usize> = source.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| breaks.partition_point(|&end| end < offset) + 1;
        // The tree has no positions, but its names are slices of the source.
        let line_of = |name: &str| line_at(name.as_ptr().addr() - source.as_ptr().addr());

        let (resource, errors) = parser::parse_runtime(source.as_str())
            .map_or_else(|partial| partial, |resource| (resource, Vec::new()));
        for entry in &resource.body {
            let (dash, name, value, attributes) = match entry {
                Entry::Message(it) => ("", it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => ("-", it.id.name, Some(&it.value), &it.attributes),
                _ => continue,
            };
            let attributes = attributes.iter().map(|attribute| {
                let name = attribute.id.name;
                (name.to_owned(), Part::of(line_of(name), Some(&attribute.value)))
            });
            outline.messages.push(Message {
                id: format!("{dash}{name}"),
                value: Part::of(line_of(name), value),
                attributes: attributes.collect(),
            });
        }
        for error in errors {
            let range = error.slice.unwrap_or_default();
            let entry = source.get(range.clone()).unwrap_or_default().trim_end();
            // The parser may notice only at the next entry that this one was left open.
            let line = line_at(error.pos.start.clamp(range.start, range.start + entry.len()));
            let problem = match error.kind {
                ErrorKind::ExpectedMessageField { .. } => Problem::Empty,
                kind => Problem::Syntax(kind.to_string()),
            };
            outline.broken.push(Finding::new(path, line, leading_id(entry), problem));
        }
        outline
    }
}
