use super::layout::{DIALOGUE_FOOT, paragraph_style};
use super::parts::{Label, Parts};
use crate::painter::{fitted, x_of};
use crate::{Item, Painter, Tone, Widget};
use coinop_canvas::{Align, Color, Paint, Rect, Sprite, Vec2};
use coinop_i18n_texts::Text;

const DISABLED_ICON_OPACITY: f32 = 0.35;

/// What a widget's picture depends on, beside the widget.
#[derive(Clone, Copy)]
pub(crate) struct State {
    pub focused: bool,
    /// With no panel behind them, all controls get a fill.
    pub bare: bool,
    /// How many letters of a dialogue show, if not all.
    pub letters: Option<usize>,
}

impl Painter<'_> {
    pub(crate) fn widget(&mut self, widget: &Widget, rect: Rect, state: State) {
        let accent = self.look.theme.accent;
        let Parts { labels, control, .. } = widget.parts(rect, state.focused, self.look);
        self.background(widget, rect, control, state);
        for Label { text, rect, align, style } in &labels {
            self.label(text, *rect, *align, style.clone());
        }
        let middle = control.center().y;
        match widget {
            Widget::Logo(title) => self.logo(title, rect),
            Widget::Paragraph(text, tone) => self.paragraph(text, *tone, rect, None),
            Widget::Dialogue(text) => self.dialogue(text, rect, state),
            Widget::Tab { selected, .. } => self.underline(*selected, rect),
            Widget::Toggle { on, .. } => self.switch(*on, control),
            Widget::Slider { fraction, .. } => self.track(*fraction, control),
            Widget::Choice { .. } => {
                self.chevron(Vec2::new(control.x + 10.0, middle), Vec2::new(-1.0, 0.0), accent);
                self.chevron(Vec2::new(control.right() - 6.0, middle), Vec2::new(1.0, 0.0), accent);
            }
            Widget::Field { text, selected } => self.caret(&labels[0], text, *selected),
            Widget::TextField { text, .. } if state.focused => self.caret(&labels[1], text, false),
            Widget::Card { picture, .. } => self.thumbnail(picture.as_ref(), control),
            Widget::Item(item) | Widget::Tile(item) => self.icon(item, control),
            _ => {}
        }
    }

    fn background(&mut self, widget: &Widget, rect: Rect, control: Rect, state: State) {
        let theme = self.look.theme;
        let tint = |amount| theme.panel.mix(theme.accent, amount);
        match widget {
            Widget::Logo(_) | Widget::Paragraph(..) | Widget::Dialogue(_) => {}
            Widget::Button(_) => self.button(rect, false, state),
            Widget::Key { lit, .. } => self.button(rect, *lit, state),
            Widget::Field { .. } => self.slot(rect, theme.panel.darker(0.35), state.focused),
            Widget::TextField { .. } => self.slot(control, theme.panel.darker(0.35), state.focused),
            Widget::Card { .. } | Widget::Item(_) | Widget::Tile(_) => {
                let fill = if state.focused { tint(0.12) } else { theme.shade(0.05) };
                self.slot(rect, fill, state.focused);
            }
            _ if state.focused => {
                self.fill(rect, theme.radius, tint(0.12));
                self.focus_ring(rect);
            }
            _ if state.bare => self.fill(rect, theme.radius, theme.shade(0.05).alpha(0.92)),
            Widget::Ranking { highlighted: true, .. } => self.fill(rect, theme.radius, tint(0.16)),
            _ => {}
        }
    }

    fn button(&mut self, rect: Rect, lit: bool, State { focused, bare, .. }: State) {
        let theme = self.look.theme;
        if let Some(skin) = &theme.skin {
            self.nine_slice(if focused { &skin.focused } else { &skin.button }, rect);
        } else if focused {
            self.fill(rect, theme.radius, theme.accent);
        } else {
            let fill = if bare { theme.shade(0.05).alpha(0.92) } else { theme.shade(0.11) };
            self.fill(rect, theme.radius, fill);
            self.contrast_edge(rect);
        }
        if lit && !focused {
            self.fill(rect.inset(1.0), theme.radius, theme.accent.alpha(0.27));
        }
    }

    fn slot(&mut self, rect: Rect, fill: Color, focused: bool) {
        let theme = self.look.theme;
        match theme.skin.as_ref().and_then(|skin| skin.slot.as_ref()) {
            Some(slot) => self.nine_slice(slot, rect),
            None => self.fill(rect, theme.radius, fill),
        }
        self.contrast_edge(rect);
        if focused {
            self.focus_ring(rect);
        }
    }

    fn contrast_edge(&mut self, rect: Rect) {
        let theme = self.look.theme;
        if theme.is_high_contrast {
            self.outline(rect, theme.radius, 1.0, theme.text);
        }
    }

    fn focus_ring(&mut self, rect: Rect) {
        let theme = self.look.theme;
        let usual = theme.pixel_scale.map_or(1.5, |scale| scale as f32);
        let width = if theme.is_high_contrast { 3.0 } else { usual };
        self.outline(rect, theme.radius, width, theme.accent);
    }

    fn logo(&mut self, title: &Text, rect: Rect) {
        let theme = self.look.theme;
        let rect = self.mirror.rect(rect);
        if let Some(logo) = &theme.logo {
            self.canvas.cached(logo, rect, |canvas| canvas.sprite_in(logo, fitted(logo, rect)));
            return;
        }
        let title = self.look.texts.get(title);
        // A pixel font has its outline and its shadow drawn in, which take room.
        let size = if theme.has_pixel_font() { 56.0 } else { 76.0 };
        let style = theme.style(size).bold().centered().fit(rect.width);
        let shadow = style.clone().color(theme.accent.darker(0.65));
        let shine = Paint::vertical(rect.inset(16.0), theme.accent.lighter(0.65), theme.accent);
        self.canvas.text(&title, rect.center() + Vec2::new(0.0, 4.0), &shadow);
        self.canvas.text(&title, rect.center(), &style.color(shine));
    }

    fn paragraph(&mut self, text: &Text, tone: Tone, rect: Rect, letters: Option<usize>) {
        let is_flush = matches!(tone, Tone::Prose | Tone::Speaker | Tone::SmallPrint);
        let align = if is_flush { Align::Left } else { Align::Center };
        let style = paragraph_style(tone, rect.width, self.look.theme);
        let mut text = self.look.texts.get(text);
        if let Some(letters) = letters {
            // The whole text is broken first, so that no word jumps to the next line as it grows.
            text = style.lines(&text).join("\n").chars().take(letters).collect();
        }
        self.text(&text, Vec2::new(x_of(align, rect), rect.y + 3.0), align, style);
    }

    fn dialogue(&mut self, text: &Text, rect: Rect, state: State) {
        self.paragraph(text, Tone::Prose, rect, state.letters);
        if state.focused && state.letters.is_none() {
            let corner = rect.bottom_right() - Vec2::splat(DIALOGUE_FOOT / 2.0);
            self.chevron(corner, Vec2::new(0.0, 1.0), self.look.theme.accent);
        }
    }

    fn underline(&mut self, selected: bool, rect: Rect) {
        let theme = self.look.theme;
        let height = if selected { 2.0 } else { 1.0 };
        let color = if selected { theme.accent } else { theme.faint(0.2) };
        self.fill(Rect { y: rect.bottom() - height, height, ..rect }, 0.0, color);
    }

    fn switch(&mut self, on: bool, control: Rect) {
        let theme = self.look.theme;
        let track = Rect::centered(control.center(), [control.width, 20.0]);
        let travel = Vec2::new(9.0, 0.0);
        if on {
            self.fill(track, 10.0, theme.accent);
            self.knob(track.center() + travel, theme.on_accent());
        } else {
            self.fill(track, 10.0, theme.shade(0.28));
            self.contrast_edge(track);
            self.knob(track.center() - travel, theme.text);
        }
    }

    fn track(&mut self, fraction: f32, control: Rect) {
        let theme = self.look.theme;
        let track = Rect::centered(control.center(), [control.width, 4.0]);
        let filled = Rect { width: track.width * fraction, ..track };
        self.fill(track, 2.0, theme.faint(0.28));
        self.fill(filled, 2.0, theme.accent);
        self.knob(Vec2::new(filled.right(), track.center().y), theme.text);
    }

    fn knob(&mut self, center: Vec2, color: Color) {
        self.fill(Rect::centered(center, [14.0; 2]), 7.0, color);
    }

    /// Marks the end of a field's text, or all of it.
    fn caret(&mut self, label: &Label, text: &str, selected: bool) {
        let accent = self.look.theme.accent;
        let wrapped = label.style.clone().wrap(label.rect.width);
        let size = wrapped.measure(text);
        let last_line = label.style.measure(wrapped.lines(text).last().unwrap_or(&""));
        let is_centered = label.align == Align::Center;
        let center = label.rect.center();
        if selected && !text.is_empty() {
            let height = size.y.min(label.rect.height - 8.0);
            return self.fill(Rect::centered(center, [size.x, height]), 0.0, accent.alpha(0.3));
        }
        let start = if is_centered { center.x - last_line.x / 2.0 } else { label.rect.x };
        let x = if self.mirror.is_against(text) { start - 2.0 } else { start + last_line.x + 2.0 };
        let middle = Vec2::new(x, center.y + (size.y - last_line.y) / 2.0);
        let height = last_line.y.min(label.rect.height - 14.0);
        self.fill(Rect::centered(middle, [2.0, height]), 0.0, accent);
    }

    fn thumbnail(&mut self, picture: Option<&Sprite>, frame: Rect) {
        self.fill(frame, 0.0, Color::BLACK.alpha(0.4));
        if let Some(picture) = picture {
            self.picture(&picture.clone().smooth(true), frame);
        }
    }

    fn icon(&mut self, item: &Item, frame: Rect) {
        let Some(icon) = &item.icon else { return };
        let opacity = if item.enabled { 1.0 } else { DISABLED_ICON_OPACITY };
        let rect = fitted(icon, self.mirror.rect(frame));
        self.canvas.faded(opacity, |canvas| canvas.sprite_in(icon, rect));
    }
}
