use super::layout::{PADDING, TEXT_SIZE, columns, paragraph_style, slider_track, value_part};
use crate::{Painter, Tone, Widget};
use coinop_canvas::{Align, Color, Paint, Rect, Sprite, TextStyle, Vec2};
use coinop_i18n_texts::Text;

impl Painter<'_> {
    /// What lies under a widget's contents. With no panel behind them, all controls get a fill.
    pub(crate) fn background(&mut self, widget: &Widget, rect: Rect, focused: bool, bare: bool) {
        let theme = self.look.theme;
        let tint = |amount| theme.panel.mix(theme.accent, amount);
        let (fill, has_focus_ring) = match widget {
            Widget::Logo(_) | Widget::Paragraph(..) => return,
            Widget::Button(_) | Widget::Key { .. } if focused => (theme.accent, false),
            Widget::Key { lit: true, .. } => (tint(0.35), false),
            Widget::Field { .. } => (theme.panel.darker(0.35), focused),
            _ if focused => (tint(0.12), true),
            _ if bare => (theme.shade(0.05).alpha(0.92), false),
            Widget::Button(_) | Widget::Key { .. } => (theme.shade(0.11), false),
            Widget::Card { .. } => (theme.shade(0.05), false),
            Widget::Ranking { highlighted: true, .. } => (tint(0.16), false),
            _ => return,
        };
        self.canvas.round_rect(rect, theme.radius, fill);
        if has_focus_ring {
            self.canvas.stroke_round_rect(rect.inset(0.75), theme.radius, 1.5, theme.accent);
        }
    }

    pub(crate) fn widget(&mut self, widget: &Widget, rect: Rect, focused: bool) {
        let theme = self.look.theme;
        let on_button = if focused { theme.on_accent() } else { theme.text };
        match widget {
            Widget::Logo(title) => self.logo(title, rect),
            Widget::Heading(text) => {
                self.label(text, rect, Align::Center, self.plain().size(21.0).bold());
            }
            Widget::Figure(text) => {
                self.label(text, rect, Align::Center, self.accented().size(32.0).bold());
            }
            Widget::Button(label) => {
                let style = self.plain().color(on_button).bold();
                self.label(label, columns(rect, 0.0, 1.0), Align::Center, style);
            }
            Widget::Key { label, .. } => {
                self.label(label, rect.inset(4.0), Align::Center, self.plain().color(on_button));
            }
            Widget::Paragraph(text, tone) => self.paragraph(text, *tone, rect),
            Widget::Tab { label, selected } => self.tab(label, *selected, rect),
            Widget::Toggle { label, on } => self.toggle(label, *on, rect),
            Widget::Slider { label, value, fraction } => self.slider(label, value, *fraction, rect),
            Widget::Choice { label, value } => self.choice(label, value, rect),
            Widget::Value { label, value, tone } => self.value(label, value, *tone, rect),
            Widget::Field { text, selected } => self.field(text, *selected, rect),
            Widget::Ranking { place, name, detail, value, highlighted } => {
                self.ranking(*place, name, detail.as_ref(), value, *highlighted, rect);
            }
            Widget::Card { picture, name, detail } => {
                self.card(picture.as_ref(), name, detail, rect);
            }
        }
    }

    fn logo(&mut self, title: &Text, rect: Rect) {
        let theme = self.look.theme;
        if let Some(logo) = &theme.logo {
            self.canvas.cached(logo, rect, |canvas| canvas.sprite_in(logo, fitted(logo, rect)));
            return;
        }
        let title = self.look.texts.get(title);
        let style = theme.style(76.0).bold().centered().fit(rect.width);
        let shadow = style.clone().color(theme.accent.darker(0.65));
        let shine = Paint::vertical(rect.inset(16.0), theme.accent.lighter(0.65), theme.accent);
        self.canvas.text(&title, rect.center() + Vec2::new(0.0, 4.0), &shadow);
        self.canvas.text(&title, rect.center(), &style.color(shine));
    }

    fn paragraph(&mut self, text: &Text, tone: Tone, rect: Rect) {
        let (x, align) = match tone {
            Tone::Prose => (rect.x, Align::Left),
            _ => (rect.center().x, Align::Center),
        };
        let style = paragraph_style(tone, rect.width, self.look.theme).align(align);
        self.canvas.text(self.look.texts.get(text), [x, rect.y + 3.0], &style);
    }

    fn tab(&mut self, label: &Text, selected: bool, rect: Rect) {
        let theme = self.look.theme;
        let height = if selected { 2.0 } else { 1.0 };
        let underline = if selected { theme.accent } else { theme.shade(0.2) };
        let style = if selected { self.accented().bold() } else { self.dim() };
        self.canvas.rect(Rect { y: rect.bottom() - height, height, ..rect }, underline);
        self.label(label, rect.inset(4.0), Align::Center, style);
    }

    fn toggle(&mut self, label: &Text, on: bool, rect: Rect) {
        let theme = self.look.theme;
        self.label(label, columns(rect, 0.0, 0.82), Align::Left, self.plain());
        let right = columns(rect, 0.0, 1.0).right();
        let track = Rect::new(right - 38.0, rect.center().y - 10.0, 38.0, 20.0);
        let travel = Vec2::new(9.0, 0.0);
        if on {
            self.canvas.round_rect(track, 10.0, theme.accent);
            self.canvas.circle(track.center() + travel, 7.0, theme.on_accent());
        } else {
            self.canvas.round_rect(track, 10.0, theme.shade(0.28));
            self.canvas.circle(track.center() - travel, 7.0, theme.text);
        }
    }

    fn slider(&mut self, label: &Text, value: &Text, fraction: f32, rect: Rect) {
        let theme = self.look.theme;
        self.label(label, columns(rect, 0.0, 0.5), Align::Left, self.plain());
        let track = slider_track(rect);
        let filled = Rect { width: track.width * fraction, ..track };
        self.canvas.round_rect(track, 2.0, theme.shade(0.28));
        self.canvas.round_rect(filled, 2.0, theme.accent);
        self.canvas.circle([filled.right(), track.center().y], 7.0, theme.text);
        let right = columns(rect, 0.0, 1.0).right();
        let beside = Rect { x: right - 46.0, width: 46.0, ..rect };
        self.label(value, beside, Align::Right, self.plain().tabular());
    }

    fn choice(&mut self, label: &Text, value: &Text, rect: Rect) {
        let accent = self.look.theme.accent;
        self.label(label, columns(rect, 0.0, 0.5), Align::Left, self.plain());
        let part = value_part(rect);
        self.chevron(Vec2::new(part.x + 10.0, part.center().y), -1.0, accent);
        self.chevron(Vec2::new(part.right() - 6.0, part.center().y), 1.0, accent);
        let between = Rect { x: part.x + 18.0, width: part.width - 32.0, ..part };
        self.label(value, between, Align::Center, self.plain().bold());
    }

    fn value(&mut self, label: &Text, value: &Text, tone: Tone, rect: Rect) {
        let theme = self.look.theme;
        let color = if tone == Tone::Warning { theme.warning } else { theme.accent };
        self.label(label, columns(rect, 0.0, 0.36), Align::Left, self.plain());
        self.label(value, columns(rect, 0.37, 1.0), Align::Right, self.plain().color(color));
    }

    fn field(&mut self, text: &str, selected: bool, rect: Rect) {
        let accent = self.look.theme.accent;
        let style = self.plain().size(18.0);
        let shown = self.label(&Text::literal(text), columns(rect, 0.0, 1.0), Align::Center, style);
        let selection = Rect { y: rect.y + 7.0, height: rect.height - 14.0, ..shown };
        if selected && !text.is_empty() {
            self.canvas.rect(selection, accent.alpha(0.3));
        } else {
            let caret = Rect { x: selection.right() + 1.0, width: 2.0, ..selection };
            self.canvas.rect(caret, accent);
        }
    }

    fn ranking(
        &mut self,
        place: usize,
        name: &Text,
        detail: Option<&Text>,
        value: &Text,
        highlighted: bool,
        rect: Rect,
    ) {
        let main = if highlighted { self.accented().bold() } else { self.plain() };
        let minor = if highlighted { self.accented() } else { self.dim() };
        self.label(&place.into(), columns(rect, 0.0, 0.06), Align::Right, minor.clone().tabular());
        self.label(name, columns(rect, 0.09, 0.54), Align::Left, main.clone());
        if let Some(detail) = detail {
            let style = minor.size(TEXT_SIZE - 2.0);
            self.label(detail, columns(rect, 0.55, 0.75), Align::Right, style);
        }
        self.label(value, columns(rect, 0.76, 1.0), Align::Right, main.tabular());
    }

    fn card(&mut self, picture: Option<&Sprite>, name: &Text, detail: &Text, rect: Rect) {
        let frame = Rect::new(rect.x + 5.0, rect.y + 5.0, 72.0, rect.height - 10.0);
        self.canvas.rect(frame, Color::BLACK.alpha(0.4));
        if let Some(picture) = picture {
            self.canvas.sprite_in(&picture.clone().smooth(true), fitted(picture, frame));
        }
        let width = columns(rect, 0.0, 1.0).right() - frame.right() - PADDING;
        let first_line = Rect::new(frame.right() + PADDING, rect.y + 9.0, width, 20.0);
        let second_line = first_line.translated([0.0, 20.0]);
        self.label(name, first_line, Align::Left, self.plain().bold());
        self.label(detail, second_line, Align::Left, self.dim().size(TEXT_SIZE - 1.0));
    }

    fn plain(&self) -> TextStyle {
        self.look.theme.style(TEXT_SIZE)
    }

    fn dim(&self) -> TextStyle {
        self.plain().color(self.look.theme.shade(0.65))
    }

    fn accented(&self) -> TextStyle {
        self.plain().color(self.look.theme.accent)
    }
}

/// The largest rectangle with the picture's proportions that fits in `frame`.
fn fitted(picture: &Sprite, frame: Rect) -> Rect {
    let scale = (frame.width / picture.size().x).min(frame.height / picture.size().y);
    Rect::centered(frame.center(), picture.size() * scale)
}
