use super::widget_layout::{EDGE, TEXT_SIZE, columns, prose, slider_track, value_part};
use super::{Painter, Tone, Widget};
use coinop_canvas::{Align, Color, Paint, Rect, Sprite, Vec2};
use coinop_i18n_texts::Text;

impl Painter<'_> {
    pub(super) fn widget(&mut self, widget: &Widget, rect: Rect, focused: bool, bare: bool) {
        let theme = self.theme();
        let is_solid = matches!(widget, Widget::Button(_) | Widget::Key { .. });
        let ink = if focused && is_solid { theme.on_accent() } else { theme.text };
        let (plain, whole) = (theme.style(TEXT_SIZE).color(ink), columns(rect, 0.0, 1.0));
        let (dim, gold) =
            (plain.clone().color(theme.shade(0.65)), plain.clone().color(theme.accent));
        self.backing(widget, rect, focused, bare);
        if let Widget::Toggle { label, .. }
        | Widget::Slider { label, .. }
        | Widget::Choice { label, .. } = widget
        {
            let end = if matches!(widget, Widget::Toggle { .. }) { 0.82 } else { 0.5 };
            self.label(label, columns(rect, 0.0, end), Align::Left, plain.clone());
        }
        match widget {
            Widget::Logo(title) => self.logo(title, rect),
            Widget::Heading(text) => {
                self.label(text, rect, Align::Center, plain.size(21.0).bold());
            }
            Widget::Figure(text) => {
                self.label(text, rect, Align::Center, gold.size(32.0).bold());
            }
            Widget::Button(text) => self.label(text, whole, Align::Center, plain.bold()),
            Widget::Key { label, .. } => {
                self.label(label, rect.inset(4.0), Align::Center, plain);
            }
            Widget::Paragraph(text, tone) => {
                let (x, align) = match tone {
                    Tone::Prose => (rect.x, Align::Left),
                    _ => (rect.center().x, Align::Center),
                };
                let style = prose(*tone, rect.width, theme).align(align);
                self.canvas.text(self.cx.texts.get(text), [x, rect.y + 3.0], &style);
            }
            Widget::Tab { label, selected } => {
                let (height, color) =
                    if *selected { (2.0, theme.accent) } else { (1.0, theme.shade(0.2)) };
                self.canvas.rect(Rect { y: rect.bottom() - height, height, ..rect }, color);
                self.label(
                    label,
                    rect.inset(4.0),
                    Align::Center,
                    if *selected { gold.bold() } else { dim },
                );
            }
            Widget::Toggle { on, .. } => {
                let track = Rect::new(whole.right() - 38.0, rect.center().y - 10.0, 38.0, 20.0);
                self.canvas.round_rect(
                    track,
                    10.0,
                    if *on { theme.accent } else { theme.shade(0.28) },
                );
                let (shift, knob) = if *on { (9.0, theme.on_accent()) } else { (-9.0, theme.text) };
                self.canvas.circle(track.center() + Vec2::new(shift, 0.0), 7.0, knob);
            }
            Widget::Slider { value, fraction, .. } => {
                let track = slider_track(rect);
                let filled = Rect { width: track.width * fraction, ..track };
                self.canvas.round_rect(track, 2.0, theme.shade(0.28));
                self.canvas.round_rect(filled, 2.0, theme.accent);
                self.canvas.circle([filled.right(), track.center().y], 7.0, theme.text);
                let place = Rect { x: whole.right() - 46.0, width: 46.0, ..rect };
                self.label(value, place, Align::Right, plain.tabular());
            }
            Widget::Choice { value, .. } => {
                let part = value_part(rect);
                self.chevron(Vec2::new(part.x + 10.0, part.center().y), -1.0, theme.accent);
                self.chevron(Vec2::new(part.right() - 6.0, part.center().y), 1.0, theme.accent);
                let between = Rect { x: part.x + 18.0, width: part.width - 32.0, ..part };
                self.label(value, between, Align::Center, plain.bold());
            }
            Widget::Value { label, value, tone } => {
                self.label(label, columns(rect, 0.0, 0.36), Align::Left, plain);
                let style = if *tone == Tone::Warning { gold.color(theme.warning) } else { gold };
                self.label(value, columns(rect, 0.37, 1.0), Align::Right, style);
            }
            Widget::Field { text, selected } => {
                let shown =
                    self.placed_label(&Text::literal(text), whole, Align::Center, plain.size(18.0));
                let mark = Rect { y: rect.y + 7.0, height: rect.height - 14.0, ..shown };
                match *selected && !text.is_empty() {
                    true => self.canvas.rect(mark, theme.accent.alpha(0.3)),
                    false => self
                        .canvas
                        .rect(Rect { x: mark.right() + 1.0, width: 2.0, ..mark }, theme.accent),
                }
            }
            Widget::Score { place, name, date, value, is_new } => {
                let (main, dim) = if *is_new { (gold.clone().bold(), gold) } else { (plain, dim) };
                self.label(
                    &(*place).into(),
                    columns(rect, 0.0, 0.06),
                    Align::Right,
                    dim.clone().tabular(),
                );
                self.label(name, columns(rect, 0.09, 0.54), Align::Left, main.clone());
                let dim = dim.size(TEXT_SIZE - 2.0);
                if let Some(date) = date {
                    self.label(date, columns(rect, 0.55, 0.75), Align::Right, dim);
                }
                self.label(value, columns(rect, 0.76, 1.0), Align::Right, main.tabular());
            }
            Widget::Save { picture, name, detail } => {
                let frame = Rect::new(rect.x + 5.0, rect.y + 5.0, 72.0, rect.height - 10.0);
                self.canvas.rect(frame, Color::BLACK.alpha(0.4));
                if let Some(picture) = picture {
                    self.canvas.sprite_in(&picture.clone().smooth(true), fitted(picture, frame));
                }
                let line = Rect::new(
                    frame.right() + EDGE,
                    rect.y + 9.0,
                    whole.right() - frame.right() - EDGE,
                    20.0,
                );
                self.label(name, line, Align::Left, plain.bold());
                self.label(
                    detail,
                    line.translated([0.0, 20.0]),
                    Align::Left,
                    dim.size(TEXT_SIZE - 1.0),
                );
            }
        }
    }

    fn backing(&mut self, widget: &Widget, rect: Rect, focused: bool, bare: bool) {
        let theme = self.theme();
        let tint = |amount| theme.panel.mix(theme.accent, amount);
        let (fill, is_ringed) = match widget {
            Widget::Logo(_) | Widget::Paragraph(..) => return,
            Widget::Button(_) | Widget::Key { .. } if focused => (theme.accent, false),
            Widget::Key { lit: true, .. } => (tint(0.35), false),
            Widget::Field { .. } => (theme.panel.darker(0.35), focused),
            _ if focused => (tint(0.12), true),
            _ if bare => (theme.shade(0.05).alpha(0.92), false),
            Widget::Button(_) | Widget::Key { .. } => (theme.shade(0.11), false),
            Widget::Save { .. } => (theme.shade(0.05), false),
            Widget::Score { is_new: true, .. } => (tint(0.16), false),
            _ => return,
        };
        self.canvas.round_rect(rect, theme.radius, fill);
        if is_ringed {
            self.canvas.stroke_round_rect(rect.inset(0.75), theme.radius, 1.5, theme.accent);
        }
    }

    fn logo(&mut self, title: &Text, rect: Rect) {
        let theme = self.theme();
        if let Some(logo) = &theme.logo {
            return self
                .canvas
                .cached((), rect, |canvas| canvas.sprite_in(logo, fitted(logo, rect)));
        }
        let (title, at) = (self.cx.texts.get(title), rect.center());
        let style = theme.style(76.0).bold().centered().fit(rect.width);
        let shine = Paint::vertical(rect.inset(16.0), theme.accent.lighter(0.65), theme.accent);
        self.canvas.text(
            &title,
            at + Vec2::new(0.0, 4.0),
            &style.clone().color(theme.accent.darker(0.65)),
        );
        self.canvas.text(&title, at, &style.color(shine));
    }
}

/// The largest rectangle of the picture's shape inside `place`.
fn fitted(picture: &Sprite, place: Rect) -> Rect {
    let scale = (place.width / picture.size().x).min(place.height / picture.size().y);
    Rect::centered(place.center(), picture.size() * scale)
}
