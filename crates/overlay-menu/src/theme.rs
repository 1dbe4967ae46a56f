//! The menu in the colours of the game's other menus.

use coinop_canvas::{Color, Font};

use crate::{Menu, Rgba, Style, Theme};

impl<T, I> Menu<T, I> {
    /// Takes the colours, corners and font of a theme, so that the menu matches the game's dialogs.
    /// The other lengths of its [`Style`] stay as they are.
    pub fn set_theme(&mut self, theme: &Theme) {
        self.set_font(&theme.font.clone().unwrap_or_else(Font::bold));
        self.set_colors(theme);
        let corner_radius = theme.radius * self.style.scale().min(1.0);
        self.set_style(Style { corner_radius, ..self.style });
    }

    /// Takes only the colours of a theme, so that nothing moves.
    pub fn set_colors(&mut self, theme: &Theme) {
        self.style = Style {
            background: [rgba(theme.panel); 2],
            header: [rgba(theme.accent); 2],
            border: rgba(theme.accent),
            highlight: rgba(theme.accent.alpha(0.25)),
            title: rgba(theme.on_accent()),
            label: rgba(theme.text),
            note: rgba(theme.accent),
            disabled: rgba(theme.disabled()),
            ..self.style
        };
    }
}

fn rgba(Color { r, g, b, a }: Color) -> Rgba {
    [r, g, b, a]
}
