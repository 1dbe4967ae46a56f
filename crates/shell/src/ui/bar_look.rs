use super::Painter;
use super::bar::{BAR_HEIGHT, Bar, BarEntry};
use super::bar_layout::{EDGE, TEXT_SIZE, TICK_WIDTH};
use super::painter::text_width;
use coinop_canvas::{Align, Color, Rect, Vec2};

impl Painter<'_> {
    pub(crate) fn bar(&mut self, bar: &Bar, width: f32) {
        let theme = self.theme();
        self.canvas.rect(Rect::new(0.0, 0.0, width, BAR_HEIGHT), theme.panel);
        self.canvas.rect(Rect::new(0.0, BAR_HEIGHT - 1.0, width, 1.0), theme.shade(0.14));
        for (depth, list) in bar.lists(self.cx).into_iter().enumerate() {
            if depth > 0 {
                self.panel(list.frame, theme.radius);
            }
            for (index, (entry, rect)) in list.entries.into_iter().enumerate() {
                let is_lit = bar.path.get(depth) == Some(&index) && entry.enabled;
                if is_lit {
                    self.canvas.round_rect(rect.inset(1.0), theme.radius * 0.7, theme.accent);
                }
                let ink = if is_lit { theme.on_accent() } else { theme.text };
                let ink = if entry.enabled { ink } else { theme.shade(0.38) };
                match depth {
                    0 => self.entry_label(entry, Rect { x: rect.x + EDGE, ..rect }, ink),
                    _ => self.entry(entry, rect, ink),
                }
            }
        }
    }

    fn entry(&mut self, entry: &BarEntry, rect: Rect, ink: Color) {
        let theme = self.theme();
        let (left, right) = (Vec2::new(rect.x, rect.center().y), rect.right() - EDGE);
        if entry.starts_group {
            self.canvas.rect(
                Rect::new(rect.x + 6.0, rect.y - 5.0, rect.width - 12.0, 1.0),
                theme.shade(0.16),
            );
        }
        if entry.checked == Some(true) {
            let tick =
                [(8.0, 0.0), (11.5, 3.5), (18.0, -4.0)].map(|point| left + Vec2::from(point));
            self.canvas.polyline(tick, 1.8, ink);
        }
        if !entry.children.is_empty() {
            self.chevron(Vec2::new(right - 2.0, left.y), 1.0, ink);
        }
        let shortcut = entry.shortcut.map(|shortcut| shortcut.text(self.cx));
        let taken = shortcut.as_ref().map_or(0.0, |text| text_width(text, TEXT_SIZE, self.cx));
        if let Some(shortcut) = shortcut {
            let style = theme.style(TEXT_SIZE).color(ink.faded(0.65));
            self.label(&shortcut, Rect { width: right - rect.x, ..rect }, Align::Right, style);
        }
        let x = rect.x + TICK_WIDTH;
        self.entry_label(entry, Rect { x, width: right - taken - EDGE - x, ..rect }, ink);
    }

    /// With its mnemonic underlined.
    fn entry_label(&mut self, entry: &BarEntry, place: Rect, ink: Color) {
        let style = self.theme().style(TEXT_SIZE).color(ink);
        let shown = self.placed_label(&entry.label, place, Align::Left, style.clone());
        let (label, mnemonic) = (self.cx.texts.get(&entry.label), entry.mnemonic(self.cx));
        let matches = label
            .char_indices()
            .filter(|(_, letter)| Some(letter.to_lowercase().to_string()) == mnemonic);
        // The start of a word is the likelier one.
        let best = matches.min_by_key(|(start, _)| *start > 0 && !label[..*start].ends_with(' '));
        if let Some((start, letter)) = best {
            let shrink = shown.width / style.measure(&label).x;
            let end = style.measure(&label[..start + letter.len_utf8()]).x * shrink;
            let width = style.measure(letter.to_string()).x * shrink;
            let line = Rect::new(shown.x + end - width, place.center().y.round() + 7.0, width, 1.0);
            self.canvas.rect(line, ink.faded(0.7));
        }
    }
}
