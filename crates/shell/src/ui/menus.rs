use super::announcer::Announcer;
use super::bar::Bar;
use super::signal::{Signal, Touch, menu_input};
use super::{BAR_HEIGHT, Page, Screen};
use crate::Context;
use crate::geometry::Geometry;
use coinop_canvas::Vec2;
use coinop_input::{Button, Input};
use coinop_mixer::{Bus, Mixer, Playable};

/// The menu bar and the pages over the game, of which the last one shows.
pub(crate) struct Menus {
    /// With the pointer in the window's pixels.
    pub input: Input,
    pub bar: Bar,
    pages: Vec<Page>,
    /// Steps for which no page shows, so that a player who is still firing does not close it unseen.
    pub delay: u32,
    announcer: Announcer,
    audio: Mixer,
}

impl Menus {
    pub(crate) fn new(audio: Mixer, steps_per_second: u32) -> Self {
        let (input, bar, announcer) =
            (menu_input(steps_per_second), Bar::default(), Announcer::default());
        Self { input, bar, pages: Vec::new(), delay: 0, announcer, audio }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.bar.is_open() || !self.pages.is_empty()
    }

    pub(crate) fn has_page(&self) -> bool {
        !self.pages.is_empty()
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.pages.last().is_some_and(Page::is_dialog)
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.pages.last().filter(|_| self.delay == 0)
    }

    pub(crate) fn page_mut(&mut self) -> Option<&mut Page> {
        self.pages.last_mut().filter(|_| self.delay == 0)
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static, cx: &mut Context) {
        self.bar.path.clear();
        self.pages.push(Page::new(Box::new(screen), cx));
        self.announcer.turn_page();
    }

    /// Cancels every dialog, so that a score goes in and an unkept display change goes back.
    pub(crate) fn close_all(&mut self, cx: &mut Context) {
        let asked = cx.requests.len();
        while let Some(mut page) = self.pages.pop() {
            page.send(Signal { cancel: true, ..Signal::default() }, cx);
        }
        cx.requests.truncate(asked);
        self.bar.path.clear();
        self.delay = 0;
    }

    /// Acts on this step's input, and says whether it was the menus' and not the game's.
    pub(crate) fn update(&mut self, geometry: &Geometry, cx: &mut Context) -> bool {
        self.input.step();
        self.delay = self.delay.saturating_sub(1);
        let (was_open, bar_was_open, old_focus) =
            (self.is_open(), self.bar.is_open(), self.focus());
        let pointer = Vec2::from(self.input.pointer());
        let request = self.bar.update(&self.input, pointer / geometry.bar_scale, cx);
        let is_on_bar = pointer.y < BAR_HEIGHT * geometry.bar_scale && !cx.display.full_screen;
        let is_for_bar = bar_was_open || self.bar.is_open();

        let signal = match self.pages.last_mut().filter(|_| self.delay == 0 && !is_for_bar) {
            Some(page) => {
                page.read(&self.input, pointer / geometry.page_scale, geometry.page_area(), cx)
            }
            None => Signal::default(),
        };
        let is_touched = signal.touched.as_ref().is_some_and(|(_, touch)| {
            !matches!(touch, Touch::Slide(_)) || self.input.pressed(Button::MouseLeft)
        });
        let sounds = &cx.game.menu_sounds;
        let sound = match () {
            () if is_touched || request.is_some() => Some(&sounds.choose),
            () if signal.cancel || bar_was_open && !self.bar.is_open() => Some(&sounds.cancel),
            () => (self.focus() != old_focus).then_some(&sounds.focus),
        };
        sound.map(|sound| self.audio.play(sound.bus(Bus::Interface)));

        cx.requests.extend(request);
        self.send(signal, cx);
        was_open || self.is_open() || is_on_bar && self.input.pressed(Button::MouseLeft)
    }

    /// Brings the page up to date with what the step has changed, and reads it aloud.
    pub(crate) fn refresh(&mut self, cx: &mut Context) {
        self.send(Signal::default(), cx);
        let page = self.pages.last().filter(|_| self.delay == 0);
        self.announcer.announce(&self.bar, page, &self.audio, cx);
    }

    /// The id of what has the focus.
    pub(crate) fn focus(&self) -> Option<String> {
        let in_bar = self.bar.highlighted().map(|entry| entry.id.to_owned());
        in_bar.or_else(|| self.page()?.focused()?.id.clone())
    }

    fn send(&mut self, signal: Signal, cx: &mut Context) {
        let Some(page) = self.pages.last_mut() else { return };
        page.send(signal, cx);
        let (closed, opened) = (page.form.closed, page.form.opened.take());
        if closed || opened.is_some() {
            self.announcer.turn_page();
        }
        if closed {
            self.pages.pop();
        }
        self.pages.extend(opened.map(|screen| Page::new(screen, cx)));
    }
}
