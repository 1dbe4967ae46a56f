use crate::context::{Context, TEXTS, covers};
use crate::game::{Design, Game};
use crate::host::{Flags, Platform, Shell};
use crate::screens::{self, BarChoice, Session};
use crate::store::MIN_SIZE;
use coinop_canvas::{Canvas, Rect};
use coinop_highscores::Entry;
use coinop_i18n_texts::{self as texts, Finding, Problem, TextFile};
use coinop_storage::Storage;
use coinop_ui::{Look, MenuItem, Page, Painter};
use std::collections::BTreeMap;

type Item = MenuItem<BarChoice>;

impl<S> Game<S> {
    /// Checks the game's texts and the shell's together, in every language; a test asserts that it
    /// finds nothing. Beside what [`check`](coinop_i18n_texts::check) finds, it reports:
    ///
    /// - two entries of one menu that share a mnemonic, or a mnemonic that is not in its text;
    /// - two entries that share a shortcut;
    /// - characters that the language's fonts lack, and scripts that need a shaped font and have none;
    /// - texts that are too long for their place in a menu or a dialog;
    /// - an action, an option or a table that has no message;
    /// - with the feature `speech`, `.phonemes` that cannot be spoken.
    pub fn check_texts(self) -> Vec<Finding> {
        let own = self.design.texts.clone();
        let mut findings = texts::check(&own, TEXTS);
        let mut platform = Platform::new(Storage::in_memory());
        platform.has_network = true;
        platform.documents = Some("Documents".into());
        let Ok((mut shell, _)) = Shell::new(self, &Flags::default(), platform) else {
            return findings;
        };
        let files: Vec<TextFile> = TEXTS.iter().cloned().chain(own).collect();

        let cx = &mut shell.session.cx;
        for table in 0..cx.scores.tables.len() {
            cx.scores.insert(table, Entry::new("Ada", 1));
        }
        let languages: Vec<String> = cx.texts.languages().into_iter().map(Into::into).collect();
        for language in &languages {
            shell.session.cx.texts.set_language(language);
            findings.extend(unreadable(&files, &shell.session.cx));
            let mut faults = too_long(&mut shell);
            let Shell { session, menus, .. } = &shell;
            mnemonics(&menus.bar.menus, session, &mut faults);
            #[cfg(feature = "speech")]
            faults.extend(bad_phonemes(&files, language));
            if language == "en" {
                faults.extend(shared_shortcuts(&menus.bar.menus, &session.game));
                for id in unnamed(session) {
                    faults.push((id, "the game needs this message".into()));
                }
            }
            for (id, fault) in faults {
                findings.push(locate(&files, language, &id, fault));
            }
        }
        findings.sort_by(|a, b| (&a.file, a.line, &a.id).cmp(&(&b.file, b.line, &b.id)));
        findings.dedup();
        findings
    }
}

/// Message ids, and what is wrong with each.
type Faults = Vec<(String, String)>;

fn of_language<'a>(
    files: &'a [TextFile],
    language: &str,
) -> impl DoubleEndedIterator<Item = &'a TextFile> {
    files.iter().filter(move |file| file.language().as_deref() == Some(language))
}

/// At the message that is in force, or else at the top of the language's last file.
fn locate(files: &[TextFile], language: &str, id: &str, fault: String) -> Finding {
    let line_in = |file: &TextFile| {
        Some(file.messages().iter().rfind(|message| message.id == id)?.value.line)
    };
    let found =
        of_language(files, language).rev().find_map(|file| Some((file.path(), line_in(file)?)));
    let (file, line) =
        found.unwrap_or((of_language(files, language).next_back().map_or("", TextFile::path), 1));
    Finding::new(file, line, id, Problem::Other(fault))
}

/// The messages of the chosen language that its fonts cannot set.
fn unreadable(files: &[TextFile], cx: &Context) -> Vec<Finding> {
    let style = cx.theme().style(16.0);
    let is_used =
        |file: &&TextFile| file.language().is_some_and(|tag| covers(&tag, cx.texts.language()));
    let mut findings = Vec::new();
    for file in files.iter().filter(is_used) {
        for message in file.messages().iter() {
            let shown = message.attributes.iter().filter(|(name, _)| name != "phonemes");
            for part in [&message.value].into_iter().chain(shown.map(|(_, part)| part)) {
                if let Err(fault) = style.check(&part.literals.concat()) {
                    let problem = Problem::Other(fault.to_string());
                    findings.push(Finding::new(file.path(), part.line, &message.id, problem));
                }
            }
        }
    }
    findings
}

/// Draws every menu and dialog, and every value of the game's choices.
fn too_long(shell: &mut Shell) -> Faults {
    let session = &mut shell.session;
    let mut canvas = Canvas::new(1, 1);
    let mut overflows = Vec::new();
    // So tall that nothing scrolls out of sight.
    let area = Rect::new(0.0, 0.0, MIN_SIZE[0] as f32, 10_000.0);
    let settings = session.game.settings.clone();
    for number in 0..settings.iter().map(|setting| setting.choices().len()).fold(1, usize::max) {
        for setting in settings.iter().filter(|setting| number < setting.choices().len()) {
            session.cx.options.set_number(setting, number as i32);
        }
        for screen in screens::samples(session) {
            let page = Page::new(screen, session);
            let mut painter = Painter::new(&mut canvas, strict_look(&session.cx));
            page.draw(&mut painter, area);
            overflows.extend_from_slice(painter.overflows());
        }
    }
    let mut painter = Painter::new(&mut canvas, strict_look(&session.cx));
    painter.every_menu(&shell.menus.bar, area.size());
    overflows.extend_from_slice(painter.overflows());
    let ids = overflows.iter().filter_map(|text| text.id());
    ids.map(|id| (id.into(), "too long for its place".into())).collect()
}

/// A label should not have to wrap in a desktop's window, unless it is set in large pixels.
fn strict_look(cx: &Context) -> Look<'_> {
    let mut look = cx.look();
    look.is_fixed = !look.theme.has_pixel_font();
    look
}

fn mnemonics(menu: &[Item], session: &Session, faults: &mut Faults) {
    let texts = &session.cx.texts;
    let mut taken = BTreeMap::new();
    for item in standard_first(menu, &session.game) {
        mnemonics(&item.children, session, faults);
        let Some(letter) = item.mnemonic(texts) else { continue };
        if letter.chars().count() != 1 || !texts.get(&item.label).to_lowercase().contains(&letter) {
            let fault = format!("its mnemonic {letter:?} is not a letter of its text");
            faults.push((item.id.into(), fault));
        } else if let Some(other) = taken.insert(letter.clone(), item.id) {
            faults.push((item.id.into(), format!("shares the mnemonic {letter:?} with {other}")));
        }
    }
}

fn shared_shortcuts(menus: &[Item], game: &Design) -> Faults {
    let mut faults = Faults::new();
    let mut taken = Vec::new();
    for item in standard_first(menus.iter().flat_map(|menu| &menu.children), game) {
        let Some(shortcut) = item.value.as_ref().and_then(|it| it.shortcut) else { continue };
        match taken.iter().find(|(other, _)| *other == shortcut) {
            Some((_, id)) => {
                faults.push((item.id.into(), format!("shares its shortcut with {id}")));
            }
            None => taken.push((shortcut, item.id)),
        }
    }
    faults
}

/// The shell's entries first, so that a clash is reported where the game can mend it.
fn standard_first<'a>(items: impl IntoIterator<Item = &'a Item>, game: &Design) -> Vec<&'a Item> {
    let mut items = Vec::from_iter(items);
    items.sort_by_key(|item| game.entries.iter().any(|own| own.id == item.id));
    items
}

/// The ids that the shell would show, and that no file has.
fn unnamed(Session { game, cx, .. }: &Session) -> Vec<String> {
    let mut ids: Vec<String> = game.entries.iter().map(|entry| entry.id.into()).collect();
    ids.extend(game.controls.actions().map(|action| format!("action-{}", action.name())));
    ids.extend(game.tables.iter().map(|(table, _)| format!("table-{}", table.name())));
    for setting in &game.settings {
        ids.push(format!("option-{}", setting.key));
        ids.extend(setting.choices().iter().map(|name| format!("option-{}-{name}", setting.key)));
    }
    ids.retain(|id| !cx.texts.has(id));
    ids
}

/// Every run of phonemes, from all variants, whatever the variables between them.
#[cfg(feature = "speech")]
fn bad_phonemes(files: &[TextFile], language: &str) -> Faults {
    let messages = of_language(files, language).flat_map(TextFile::messages);
    let faults = messages.filter_map(|message| {
        let (_, phonemes) = message.attributes.iter().find(|(name, _)| name == "phonemes")?;
        let error =
            phonemes.literals.iter().find_map(|run| coinop_speech::Phrase::parse(run).err())?;
        Some((message.id.clone(), format!("in its phonemes: {error}")))
    });
    faults.collect()
}
