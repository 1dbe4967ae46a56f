use super::announcer::Announcer;
use super::own::OwnScreen;
use super::{Placement, Session, Task};
use coinop_canvas::Vec2;
use coinop_input::{Action, Button, Input};
use coinop_mixer::{Bus, Playable};
use coinop_ui::{FormInput, Look, MenuBar, Page, Screen, menu_bindings};

/// Keys that choose an entry of the menu bar at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Key(Button),
    /// Ctrl, or Cmd on a Mac, and the key that shows this letter.
    Control(char),
}

/// What an entry of the menu bar stands for.
#[derive(Clone)]
pub(crate) struct BarChoice {
    pub task: Task,
    pub shortcut: Option<Shortcut>,
}

struct OpenPage {
    page: Page<Session>,
    /// The number of the game's own screen that it shows.
    own: Option<u64>,
}

/// The menu bar and the pages over the game, of which the last one shows.
pub(crate) struct Menus {
    /// With the pointer in the window's pixels.
    pub input: Input,
    pub bar: MenuBar<BarChoice>,
    pages: Vec<OpenPage>,
    /// Ticks for which no page shows, so that a player who is still firing does not close it unseen.
    pub delay: u32,
    announcer: Announcer,
    /// The index of the page that showed at the last [`take_change`](Self::take_change).
    seen_page: Option<usize>,
}

impl Menus {
    pub(crate) fn new(ticks_per_second: u32) -> Self {
        Self {
            input: Input::new(menu_bindings(ticks_per_second)),
            bar: MenuBar::default(),
            pages: Vec::new(),
            delay: 0,
            announcer: Announcer::default(),
            seen_page: None,
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.bar.is_open() || self.has_page()
    }

    pub(crate) fn has_page(&self) -> bool {
        !self.pages.is_empty()
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.pages.last().is_some_and(|open| open.page.is_dialog())
    }

    /// Whether the player is on a screen of the game's own, which is a part of playing.
    pub(crate) fn is_on_own_screen(&self) -> bool {
        !self.bar.is_open() && self.pages.last().is_some_and(|open| open.own.is_some())
    }

    /// Whether the pointer is down on something that takes a click only once it has come up.
    pub(crate) fn is_swiping(&self) -> bool {
        self.bar.is_swiping() || self.page().is_some_and(Page::is_swiping)
    }

    /// Whether the player holds a slider, or a key that goes on changing a value.
    pub(crate) fn is_adjusting(&self) -> bool {
        let is_down = |control: Action| self.input.held(control) && !self.input.released(control);
        let is_dragging =
            |page: &Page<_>| page.is_dragging() && !self.input.released(Button::MouseLeft);
        self.page().is_some_and(|page| {
            is_dragging(page) || is_down(Action::LEFT) || is_down(Action::RIGHT)
        })
    }

    /// The page that shows.
    pub(crate) fn page(&self) -> Option<&Page<Session>> {
        if self.delay == 0 { Some(&self.pages.last()?.page) } else { None }
    }

    pub(crate) fn page_mut(&mut self) -> Option<&mut Page<Session>> {
        if self.delay == 0 { Some(&mut self.pages.last_mut()?.page) } else { None }
    }

    pub(crate) fn open(&mut self, screen: impl Screen<Session> + 'static, session: &mut Session) {
        self.bar.close();
        self.push(Box::new(screen), None, session);
    }

    /// Closes the last page without a word to it.
    pub(crate) fn close_page(&mut self) {
        self.pages.pop();
        self.announcer.turn_page();
    }

    /// Cancels every dialog, so that a score goes in and an unkept display change goes back.
    pub(crate) fn close_all(&mut self, session: &mut Session) {
        let earlier_tasks = session.tasks.len();
        while let Some(OpenPage { mut page, .. }) = self.pages.pop() {
            page.send(FormInput::cancel(), session);
        }
        session.tasks.truncate(earlier_tasks);
        self.bar.close();
        self.delay = 0;
    }

    /// Acts on this tick's input, and says whether it was the menus' and not the game's.
    pub(crate) fn update(&mut self, placement: Placement, session: &mut Session) -> bool {
        self.input.step();
        self.delay = self.delay.saturating_sub(1);
        let was_open = self.is_open();
        let bar_was_open = self.bar.is_open();
        let old_focus = self.focus();

        let pointer = Vec2::from(self.input.pointer());
        let Placement { bar_scale, bar_window, page_scale, page_area, .. } = placement;
        let look = placement.bar_look(&session.cx);
        let choice = self.bar.update(&self.input, pointer / bar_scale, bar_window, look);
        let is_for_bar = bar_was_open || self.bar.is_open();
        let input = match self.pages.last_mut() {
            Some(OpenPage { page, .. }) if self.delay == 0 && !is_for_bar => {
                page.advance(1.0 / session.ticks_per_second() as f32);
                let look = placement.page_look(&session.cx);
                page.read(&self.input, pointer / page_scale, page_area, look)
            }
            _ => FormInput::default(),
        };

        let sounds = &session.game.presentation.menu_sounds;
        let audio = &session.stage.audio;
        if input.uses_widget() || choice.is_some() {
            audio.play(sounds.choose.bus(Bus::Interface));
        } else if input.cancelled || bar_was_open && !self.bar.is_open() {
            audio.play(sounds.cancel.bus(Bus::Interface));
        } else if self.focus() != old_focus {
            audio.play(sounds.focus.bus(Bus::Interface));
        }

        session.tasks.extend(choice.map(|choice| choice.task));
        self.send(input, session);
        let is_on_bar = pointer.y < placement.bar_height && !session.hides_bar();
        was_open || self.is_open() || is_on_bar && self.input.pressed(Button::MouseLeft)
    }

    /// Brings the page up to date with what the tick has changed, and reads it aloud.
    pub(crate) fn refresh(&mut self, session: &mut Session) {
        self.follow_own_screens(session);
        let own_page = if self.is_on_own_screen() { self.page() } else { None };
        let old_words = own_page.map(Page::introduction);
        self.send(FormInput::default(), session);
        let page = if self.delay == 0 { self.pages.last().map(|open| &open.page) } else { None };
        if let (Some(old), Some(page)) = (old_words, page) {
            let words = page.introduction().into_iter();
            self.announcer.mention(words.filter(|words| !old.contains(words)));
        }
        let focus = match self.bar.highlighted() {
            Some(item) => item.words(),
            None => page.map(Page::focused_words).unwrap_or_default(),
        };
        self.announcer.announce(page, focus, session);
    }

    /// Whether the menus must be drawn again because of what they have done since the last call.
    pub(crate) fn take_change(&mut self, look: Look) -> bool {
        let shown = self.page().map(|_| self.pages.len() - 1);
        let is_another_page = std::mem::replace(&mut self.seen_page, shown) != shown;
        let has_page_changed = self.page_mut().is_some_and(|page| page.take_change(look));
        self.bar.take_change() || is_another_page || has_page_changed
    }

    /// The id of what has the focus.
    pub(crate) fn focus(&self) -> Option<String> {
        let in_bar = self.bar.highlighted().map(|item| item.id);
        in_bar.or_else(|| self.page()?.focused_id()).map(str::to_owned)
    }

    /// Keeps a page for each screen that the game has open.
    fn follow_own_screens(&mut self, session: &mut Session) {
        let numbers: Vec<u64> = session.stage.screens.numbers().collect();
        let count = self.pages.len();
        self.pages.retain(|open| open.own.is_none_or(|number| numbers.contains(&number)));
        if self.pages.len() < count {
            self.announcer.turn_page();
        }
        for number in numbers {
            if self.pages.iter().all(|open| open.own != Some(number)) {
                self.push(Box::new(OwnScreen(number)), Some(number), session);
            }
        }
    }

    fn push(&mut self, screen: Box<dyn Screen<Session>>, own: Option<u64>, session: &mut Session) {
        self.pages.push(OpenPage { page: Page::new(screen, session), own });
        self.announcer.turn_page();
    }

    fn send(&mut self, input: FormInput, session: &mut Session) {
        let Some(OpenPage { page, .. }) = self.pages.last_mut() else { return };
        page.send(input, session);
        let opened = page.take_opened();
        if page.is_closed() {
            self.close_page();
        }
        if let Some(screen) = opened {
            self.push(screen, None, session);
        }
    }
}
