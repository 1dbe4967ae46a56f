use super::layout::{CHECK_WIDTH, MenuLayout, TEXT_PADDING, TEXT_SIZE, mirror};
use super::{MenuBar, MenuItem};
use crate::Painter;
use coinop_canvas::{Align, Color, Rect, Vec2};

impl Painter<'_> {
    /// Draws the bar along the top of a window of this size, and the menus that are open.
    pub fn menu_bar<T>(&mut self, bar: &MenuBar<T>, window: Vec2) {
        self.bar_open_at(bar, &bar.path, window);
    }

    /// Draws each menu and its submenus in turn, to find their [`overflows`](Self::overflows).
    pub fn every_menu<T>(&mut self, bar: &MenuBar<T>, window: Vec2) {
        for (index, menu) in bar.menus.iter().enumerate() {
            self.menu_and_submenus(bar, menu, &[index], window);
        }
    }

    fn menu_and_submenus<T>(
        &mut self,
        bar: &MenuBar<T>,
        menu: &MenuItem<T>,
        path: &[usize],
        window: Vec2,
    ) {
        self.bar_open_at(bar, path, window);
        for (index, item) in menu.children.iter().enumerate() {
            if !item.children.is_empty() {
                self.menu_and_submenus(bar, item, &[path, &[index]].concat(), window);
            }
        }
    }

    fn bar_open_at<T>(&mut self, bar: &MenuBar<T>, path: &[usize], window: Vec2) {
        let theme = self.look.theme;
        let strip = Rect::new(0.0, 0.0, window.x, self.look.bar_height());
        self.mirror = mirror(window, self.look);
        self.fill(strip, 0.0, theme.panel);
        self.fill(Rect { y: strip.bottom() - 1.0, height: 1.0, ..strip }, 0.0, theme.faint(0.14));
        for (depth, layout) in bar.layouts(path, window, self.look).iter().enumerate() {
            if depth > 0 {
                self.panel(layout.frame, theme.radius);
            }
            self.clipped(layout.viewport(), |painter| {
                painter.items(layout, depth, path.get(depth));
            });
            if layout.max_scroll > 0.0 {
                let track = Rect { x: layout.frame.right() - 5.0, width: 3.0, ..layout.viewport() };
                self.thumb(track, bar.scroll.min(layout.max_scroll), layout.max_scroll);
            }
        }
    }

    fn items<T>(&mut self, layout: &MenuLayout<T>, depth: usize, highlighted: Option<&usize>) {
        let theme = self.look.theme;
        for (index, &(item, rect)) in layout.items.iter().enumerate() {
            let color = if !item.enabled {
                theme.disabled()
            } else if highlighted == Some(&index) {
                self.fill(rect.inset(1.0), theme.radius * 0.7, theme.accent);
                theme.on_focus()
            } else {
                theme.text
            };
            match depth {
                0 => self.item_label(item, Rect { x: rect.x + TEXT_PADDING, ..rect }, color),
                _ => self.item(item, rect, color),
            }
        }
    }

    fn item<T>(&mut self, item: &MenuItem<T>, rect: Rect, color: Color) {
        let theme = self.look.theme;
        let middle = rect.center().y;
        let right = rect.right() - TEXT_PADDING;
        if item.starts_group {
            let separator = Rect::new(rect.x + 6.0, rect.y - 5.0, rect.width - 12.0, 1.0);
            self.fill(separator, 0.0, theme.faint(0.16));
        }
        if item.checked == Some(true) {
            let check_mark = [(8.0, 0.0), (11.5, 3.5), (18.0, -4.0)];
            // It changes sides, but keeps its shape.
            let left = self.mirror.rect(Rect { width: CHECK_WIDTH, ..rect }).x;
            let points = check_mark.map(|(x, y)| Vec2::new(left + x, middle + y));
            self.canvas.polyline(points, 1.8, color);
        }
        if !item.children.is_empty() {
            self.chevron(Vec2::new(right - 2.0, middle), Vec2::new(1.0, 0.0), color);
        }
        let (column, has_shortcut) = item.label_column(rect, self.look);
        if has_shortcut && let Some(shortcut) = &item.shortcut {
            let color = if theme.is_high_contrast { color } else { color.faded(0.65) };
            let style = theme.style(TEXT_SIZE).color(color);
            self.label(shortcut, Rect { width: right - rect.x, ..rect }, Align::Right, style);
        }
        self.item_label(item, column, color);
    }

    /// Draws the label with its mnemonic underlined, unless it has wrapped.
    fn item_label<T>(&mut self, item: &MenuItem<T>, rect: Rect, color: Color) {
        let style = self.look.theme.style(TEXT_SIZE).color(color);
        let shown = self.label(&item.label, rect, Align::Left, style.clone());

        let Some(mnemonic) = item.mnemonic(self.look.texts) else { return };
        let label = self.look.texts.get(&item.label);
        let Some((start, letter)) = find_mnemonic(&label, &mnemonic) else { return };
        let size = style.measure(&label);
        if shown.y > size.y {
            return;
        }
        let scale = shown.x / size.x;
        let end = style.measure(&label[..start + letter.len_utf8()]).x * scale;
        let width = style.measure(letter.to_string()).x * scale;
        let y = rect.center().y.round() + (size.y * 0.44).round();
        let x = if self.mirror.is_against(&label) { shown.x - end } else { end - width };
        self.fill(Rect::new(rect.x + x, y, width, 1.0), 0.0, color.faded(0.7));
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
