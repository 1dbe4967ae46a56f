//! The paths in a Rust file. They are read from its tokens, which finds those in macros too.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

/// A path such as `crate::game::Game`. One that was written with `self` or `super` starts at `crate`.
pub(super) struct Path {
    pub(super) segments: Vec<String>,
    /// Its last segment, or the name after `as`.
    pub(super) name: String,
    /// Whether it is part of a `use`.
    pub(super) is_import: bool,
    pub(super) line: usize,
}

/// Where a run of tokens stands.
#[derive(Clone)]
struct Scope {
    module: Vec<String>,
    /// What comes before the braces in `use a::b::{c, d}`.
    prefix: Vec<String>,
    is_import: bool,
}

/// Every path in `source`, which is the file of `module`.
pub(super) fn all(source: &str, module: &[&str]) -> Result<Vec<Path>> {
    let tokens = source.parse().map_err(|error| anyhow!("it is not Rust: {error}"))?;
    let module = ["crate"].iter().chain(module).map(ToString::to_string).collect();
    let mut paths = Vec::new();
    collect(tokens, Scope { module, prefix: Vec::new(), is_import: false }, &mut paths);
    Ok(paths)
}

fn collect(tokens: TokenStream, mut scope: Scope, paths: &mut Vec<Path>) {
    let tokens = Vec::from_iter(tokens);
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        rest = after;
        match (token, after) {
            (
                TokenTree::Ident(word),
                [TokenTree::Ident(name), TokenTree::Group(body), after @ ..],
            ) if word == "mod" => {
                let mut inner = scope.clone();
                inner.module.push(name.to_string());
                collect(body.stream(), inner, paths);
                rest = after;
            }
            (TokenTree::Ident(word), _) if word == "use" => scope.is_import = true,
            (TokenTree::Ident(word), _) if KEYWORDS.iter().any(|keyword| word == keyword) => {}
            (TokenTree::Ident(first), _) => rest = read_path(first, after, &scope, paths),
            (TokenTree::Group(group), _) => collect(group.stream(), scope.clone(), paths),
            _ if is_mark(token, ';') => scope.is_import = false,
            _ if is_mark(token, '*') && !scope.prefix.is_empty() => {
                let segments = resolve(&[&scope.prefix[..], &["*".into()]].concat(), &scope.module);
                let line = token.span().start().line;
                paths.push(Path { segments, name: "*".into(), is_import: true, line });
            }
            _ => {}
        }
    }
}

/// Words that may stand before `::std`, and are no part of that path.
const KEYWORDS: [&str; 8] = ["as", "dyn", "if", "impl", "in", "match", "mut", "return"];

/// Reads the path that starts with `first`, and gives the tokens after it.
fn read_path<'a>(
    first: &Ident,
    mut rest: &'a [TokenTree],
    scope: &Scope,
    paths: &mut Vec<Path>,
) -> &'a [TokenTree] {
    let mut segments = scope.prefix.clone();
    segments.push(first.to_string());
    while let [colon, second_colon, next, after @ ..] = rest
        && is_mark(colon, ':')
        && is_mark(second_colon, ':')
    {
        match next {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                collect(group.stream(), Scope { prefix: segments, ..scope.clone() }, paths);
                return after;
            }
            TokenTree::Ident(_) => segments.push(next.to_string()),
            _ if is_mark(next, '*') => segments.push("*".into()),
            _ => break,
        }
        rest = after;
    }
    let segments = resolve(&segments, &scope.module);
    let mut name = segments.last().cloned().unwrap_or_default();
    if let [TokenTree::Ident(word), TokenTree::Ident(alias), after @ ..] = rest
        && word == "as"
        && scope.is_import
    {
        name = alias.to_string();
        rest = after;
    }
    paths.push(Path {
        segments,
        name,
        is_import: scope.is_import,
        line: first.span().start().line,
    });
    rest
}

/// Replaces `self` and `super` by the modules that they mean in `module`.
fn resolve(written: &[String], module: &[String]) -> Vec<String> {
    let is_relative = written[0] == "self" || written[0] == "super";
    let mut segments = if is_relative { module.to_vec() } else { Vec::new() };
    for segment in written {
        if segment == "super" {
            segments.pop();
        } else if segment != "self" {
            segments.push(segment.clone());
        }
    }
    segments
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
