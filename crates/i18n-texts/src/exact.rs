//! Exact variants, such as `[1]`, under a `NUMBER()` that has options.
//!
//! Fluent compares a number's options along with its value, so `[1]` never matches an ordinal.
//! Its syntax tree cannot be changed, so the source is: `NUMBER($n) -> [1] … [2] …` becomes
//! `EXACT-NUMBER("1 2", $n) -> [exact-0] … [exact-1] …`.

use std::ops::Range;

use fluent::{FluentArgs, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser;

use crate::bundle;

pub(crate) const FUNCTION: &str = "EXACT-NUMBER";

/// The name of the variant that has this very number, or else the number, for its plural form.
pub(crate) fn select<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(keys), rest @ ..] = positional else { return FluentValue::Error };
    let selector = bundle::number(rest, named);
    let FluentValue::Number(number) = &selector else { return selector };
    let index = keys.split(' ').position(|key| key.parse() == Ok(number.value));
    index.map_or(selector, |index| key_name(index).into())
}

fn key_name(index: usize) -> String {
    format!("exact-{index}")
}

pub(crate) fn rewrite(source: String) -> String {
    if !source.contains("NUMBER") {
        return source;
    }
    let mut edits = Edits { source: &source, list: Vec::new() };
    for entry in parser::parse_runtime(source.as_str()).unwrap_or_else(|(good, _)| good).body {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value, message.attributes),
            Entry::Term(term) => (Some(term.value), term.attributes),
            _ => continue,
        };
        for pattern in value.iter().chain(attributes.iter().map(|attribute| &attribute.value)) {
            edits.visit_pattern(pattern);
        }
    }
    edits.apply()
}

/// Replacements of parts of the source, in its order.
struct Edits<'a> {
    source: &'a str,
    list: Vec<(Range<usize>, String)>,
}

impl Edits<'_> {
    fn visit_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.visit_expression(expression);
            }
        }
    }

    fn visit_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Select { selector, variants } => self.visit_select(selector, variants),
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.visit_expression(expression);
            }
            Expression::Inline(_) => {}
        }
    }

    fn visit_select(&mut self, selector: &InlineExpression<&str>, variants: &[Variant<&str>]) {
        let keys: Vec<&str> = variants.iter().filter_map(number_key).collect();
        let call = if keys.is_empty() { None } else { self.number_call(selector) };
        if let Some(call) = call.clone() {
            self.list.push((call, format!("{FUNCTION}(\"{}\", ", keys.join(" "))));
        }
        let mut index = 0;
        for variant in variants {
            if call.is_some()
                && let Some(key) = number_key(variant)
            {
                let start = self.offset(key);
                self.list.push((start..start + key.len(), key_name(index)));
                index += 1;
            }
            self.visit_pattern(&variant.value);
        }
    }

    /// Where `NUMBER(` stands, if that is how the selector starts.
    fn number_call(&self, selector: &InlineExpression<&str>) -> Option<Range<usize>> {
        let InlineExpression::FunctionReference { id, .. } = selector else { return None };
        let start = self.offset(id.name);
        let bracket = start + self.source[start..].find('(')?;
        (id.name == "NUMBER").then_some(start..bracket + 1)
    }

    /// The tree has no positions, but its names are slices of the source.
    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.source.as_ptr().addr()
    }

    fn apply(self) -> String {
        let mut result = String::new();
        let mut copied = 0;
        for (range, replacement) in self.list {
            result += &self.source[copied..range.start];
            result += &replacement;
            copied = range.end;
        }
        result + &self.source[copied..]
    }
}

fn number_key<'a>(variant: &Variant<&'a str>) -> Option<&'a str> {
    match variant.key {
        VariantKey::NumberLiteral { value } => Some(value),
        VariantKey::Identifier { .. } => None,
    }
}
