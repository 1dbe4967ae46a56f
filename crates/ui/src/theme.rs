use crate::Skin;
use coinop_canvas::{Color, Font, Sprite, TextStyle};

/// The size of an ordinary label.
pub(crate) const TEXT_SIZE: f32 = 14.0;

/// The colours, corners, font and art of menus and dialogs.
///
/// ```
/// use coinop_canvas::Color;
/// use coinop_ui::Theme;
///
/// let mut theme = Theme::new(Color::hex(0x203020), Color::hex(0x9be564));
/// theme.radius = 0.0;
/// assert_eq!(theme.shade(1.0), theme.text);
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Theme {
    /// What the game's picture is cleared to.
    pub background: Color,
    /// The bars beside the game's picture.
    pub letterbox: Color,
    /// Menus and dialogs.
    pub panel: Color,
    /// Text on panels.
    pub text: Color,
    /// The title, and whatever has the focus.
    pub accent: Color,
    /// Warnings and errors.
    pub warning: Color,
    /// The radius of a button's corners.
    pub radius: f32,
    /// Used in place of the built-in font.
    pub font: Option<Font>,
    /// Shown on the title screen in place of the game's name.
    pub logo: Option<Sprite>,
    /// Pictures for panels and buttons.
    pub skin: Option<Skin>,
    /// For pixel art: how many units wide a pixel of the skin is, and one of a bitmap font in an
    /// ordinary label. Larger texts get larger whole numbers.
    pub pixel_scale: Option<u32>,
    pub(crate) is_high_contrast: bool,
}

impl Theme {
    /// A theme whose other colours go with these two.
    pub fn new(panel: Color, accent: Color) -> Self {
        let is_light = is_light(panel);
        Self {
            background: if is_light { panel.darker(0.1) } else { panel.darker(0.45) },
            letterbox: Color::BLACK,
            panel,
            text: contrast(panel),
            accent,
            warning: Color::hex(if is_light { 0xb3261e } else { 0xff8f80 }),
            radius: 7.0,
            font: None,
            logo: None,
            skin: None,
            pixel_scale: None,
            is_high_contrast: false,
        }
    }

    /// This theme for poor eyesight: white and yellow on black, with outlines, and with no skin or
    /// bitmap font. Every text has a contrast of at least 7 to 1.
    #[must_use]
    pub fn high_contrast(&self) -> Self {
        Self {
            panel: Color::BLACK,
            text: Color::WHITE,
            accent: Color::hex(0xffff00),
            warning: Color::hex(0xffb0a8),
            font: self.font.clone().filter(|font| font.pixel_size().is_none()),
            skin: None,
            pixel_scale: None,
            is_high_contrast: true,
            ..self.clone()
        }
    }

    /// A colour between that of panels, at 0, and that of text, at 1.
    pub fn shade(&self, amount: f32) -> Color {
        self.panel.mix(self.text, amount)
    }

    /// A colour for text that lies on the accent colour.
    pub fn on_accent(&self) -> Color {
        contrast(self.accent)
    }

    /// The colour of text that is greyed out.
    pub fn disabled(&self) -> Color {
        self.shade(if self.is_high_contrast { 0.7 } else { 0.38 })
    }

    /// A [`shade`](Self::shade) for lines and minor texts. In high contrast it is that of text.
    pub fn faint(&self, amount: f32) -> Color {
        if self.is_high_contrast { self.text } else { self.shade(amount) }
    }

    /// A colour for the text of a button or a menu's item that has the focus.
    pub fn on_focus(&self) -> Color {
        self.skin.as_ref().and_then(|skin| skin.focused_text).unwrap_or(self.on_accent())
    }

    /// Whether its font is a bitmap font.
    pub fn has_pixel_font(&self) -> bool {
        self.font.as_ref().is_some_and(|font| font.pixel_size().is_some())
    }

    /// Text of this size, in the theme's font and colour.
    pub fn style(&self, size: f32) -> TextStyle {
        let size = match (self.font.as_ref().and_then(Font::pixel_size), self.pixel_scale) {
            (Some(own), Some(scale)) => own * (scale as f32 * size / TEXT_SIZE).round().max(1.0),
            _ => size,
        };
        let style = TextStyle::new(size).color(self.text);
        match &self.font {
            Some(font) => style.font(font),
            None => style,
        }
    }
}

impl Default for Theme {
    /// Gold on slate.
    fn default() -> Self {
        Self::new(Color::hex(0x1c2233), Color::hex(0xffc545))
    }
}

/// By its luma, with the weights of Rec. 601.
fn is_light(color: Color) -> bool {
    0.3 * f32::from(color.r) + 0.59 * f32::from(color.g) + 0.11 * f32::from(color.b) > 128.0
}

fn contrast(color: Color) -> Color {
    if is_light(color) { color.darker(0.9) } else { color.lighter(0.93) }
}
