use super::layout::{BAR_HEIGHT, CHECK_WIDTH, TEXT_PADDING, TEXT_SIZE};
use super::{MenuBar, MenuItem};
use crate::Painter;
use coinop_canvas::{Align, Color, Rect, Vec2};

impl Painter<'_> {
    /// Draws the bar along the top of a window of this width, and the menus that are open.
    pub fn menu_bar<T>(&mut self, bar: &MenuBar<T>, width: f32) {
        self.bar_open_at(bar, &bar.path, width);
    }

    /// Draws each menu and its submenus in turn, to find their [`overflows`](Self::overflows).
    pub fn every_menu<T>(&mut self, bar: &MenuBar<T>, width: f32) {
        for (index, menu) in bar.menus.iter().enumerate() {
            self.menu_and_submenus(bar, menu, &[index], width);
        }
    }

    fn menu_and_submenus<T>(
        &mut self,
        bar: &MenuBar<T>,
        menu: &MenuItem<T>,
        path: &[usize],
        width: f32,
    ) {
        self.bar_open_at(bar, path, width);
        for (index, item) in menu.children.iter().enumerate() {
            if !item.children.is_empty() {
                self.menu_and_submenus(bar, item, &[path, &[index]].concat(), width);
            }
        }
    }

    fn bar_open_at<T>(&mut self, bar: &MenuBar<T>, path: &[usize], width: f32) {
        let theme = self.look.theme;
        self.canvas.rect(Rect::new(0.0, 0.0, width, BAR_HEIGHT), theme.panel);
        self.canvas.rect(Rect::new(0.0, BAR_HEIGHT - 1.0, width, 1.0), theme.shade(0.14));
        for (depth, layout) in bar.layouts(path, self.look).into_iter().enumerate() {
            if depth > 0 {
                self.panel(layout.frame, theme.radius);
            }
            for (index, (item, rect)) in layout.items.into_iter().enumerate() {
                let color = if !item.enabled {
                    theme.disabled()
                } else if path.get(depth) == Some(&index) {
                    self.canvas.round_rect(rect.inset(1.0), theme.radius * 0.7, theme.accent);
                    theme.on_accent()
                } else {
                    theme.text
                };
                match depth {
                    0 => self.item_label(item, Rect { x: rect.x + TEXT_PADDING, ..rect }, color),
                    _ => self.item(item, rect, color),
                }
            }
        }
    }

    fn item<T>(&mut self, item: &MenuItem<T>, rect: Rect, color: Color) {
        let theme = self.look.theme;
        let middle = rect.center().y;
        let right = rect.right() - TEXT_PADDING;
        if item.starts_group {
            let separator = Rect::new(rect.x + 6.0, rect.y - 5.0, rect.width - 12.0, 1.0);
            self.canvas.rect(separator, theme.shade(0.16));
        }
        if item.checked == Some(true) {
            let check_mark = [(8.0, 0.0), (11.5, 3.5), (18.0, -4.0)];
            let points = check_mark.map(|(x, y)| Vec2::new(rect.x + x, middle + y));
            self.canvas.polyline(points, 1.8, color);
        }
        if !item.children.is_empty() {
            self.chevron(Vec2::new(right - 2.0, middle), 1.0, color);
        }
        if let Some(shortcut) = &item.shortcut {
            let style = theme.style(TEXT_SIZE).color(color.faded(0.65));
            self.label(shortcut, Rect { width: right - rect.x, ..rect }, Align::Right, style);
        }
        let x = rect.x + CHECK_WIDTH;
        let width = right - item.shortcut_width(self.look) - TEXT_PADDING - x;
        self.item_label(item, Rect { x, width, ..rect }, color);
    }

    /// Draws the label with its mnemonic underlined.
    fn item_label<T>(&mut self, item: &MenuItem<T>, rect: Rect, color: Color) {
        let style = self.look.theme.style(TEXT_SIZE).color(color);
        let shown = self.label(&item.label, rect, Align::Left, style.clone());

        let Some(mnemonic) = item.mnemonic(self.look.texts) else { return };
        let label = self.look.texts.get(&item.label);
        let Some((start, letter)) = find_mnemonic(&label, &mnemonic) else { return };
        let scale = shown.width / style.measure(&label).x;
        let end = style.measure(&label[..start + letter.len_utf8()]).x * scale;
        let width = style.measure(letter.to_string()).x * scale;
        let underline = Rect::new(shown.x + end - width, rect.center().y.round() + 7.0, width, 1.0);
        self.canvas.rect(underline, color.faded(0.7));
    }
}

/// The letter to underline and its byte offset. One that starts a word is preferred.
fn find_mnemonic(label: &str, mnemonic: &str) -> Option<(usize, char)> {
    let is_inside_word = |start: usize| start > 0 && !label[..start].ends_with(' ');
    label
        .char_indices()
        .filter(|(_, letter)| letter.to_lowercase().to_string() == mnemonic)
        .min_by_key(|&(start, _)| is_inside_word(start))
}
