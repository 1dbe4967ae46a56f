use crate::rect::clamp_length;

/// Red, green, blue and alpha, not premultiplied.
pub type Rgba = [u8; 4];

/// The lengths and colours of a menu. The default colours are dark wood and brass, and each length
/// gives its default below.
///
/// Lengths are in the game's units, and one that is negative or NaN counts as 0.
///
/// ```
/// use coinop_overlay_menu::{Menu, Row, Style};
///
/// # let tile = [100.0, 100.0, 32.0, 32.0];
/// # let screen = [0.0, 0.0, 640.0, 480.0];
/// # let mut menu = Menu::measured("", [Row::new("Sell", ())], tile, screen, |_, _| 40.0)?;
/// let mut style = Style::default();
/// style.row_height = 44.0;
/// menu.set_style(style);
/// assert_eq!(menu.layout().rows[0].area.height, 44.0);
/// # Ok::<(), coinop_overlay_menu::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The height of the band with the title: 16.
    pub header_height: f32,
    /// The height of a row: 26.
    pub row_height: f32,
    /// The space between the anchor and the menu: 6.
    pub gap: f32,
    /// The space at each end of a row, and between its icon, label and note: 8.
    pub padding: f32,
    /// The side of an icon's square: 20.
    pub icon_size: f32,
    /// The width of the scrollbar, when there is one: 8.
    pub scrollbar_width: f32,
    /// The font size of the title: 11.
    pub title_size: f32,
    /// The font size of labels and notes: 13.
    pub text_size: f32,
    /// The radius of the menu's corners: 4.
    pub corner_radius: f32,
    /// The width of the border: 1.5.
    pub border_width: f32,
    /// How long the menu takes to grow and fade in: 0.1.
    pub opening_seconds: f32,
    /// The background of the rows, at the top and at the bottom.
    pub background: [Rgba; 2],
    /// The background of the title, at the top and at the bottom.
    pub header: [Rgba; 2],
    /// The border, and the scrollbar's thumb.
    pub border: Rgba,
    /// The shadow under the menu.
    pub shadow: Rgba,
    /// The background of the highlighted row.
    pub highlight: Rgba,
    /// The title.
    pub title: Rgba,
    /// Labels.
    pub label: Rgba,
    /// Notes.
    pub note: Rgba,
    /// The label and note of a disabled row.
    pub disabled: Rgba,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            header_height: 16.0,
            row_height: 26.0,
            gap: 6.0,
            padding: 8.0,
            icon_size: 20.0,
            scrollbar_width: 8.0,
            title_size: 11.0,
            text_size: 13.0,
            corner_radius: 4.0,
            border_width: 1.5,
            opening_seconds: 0.1,
            background: [[66, 42, 26, 255], [42, 26, 16, 255]],
            header: [[232, 194, 108, 255], [186, 140, 58, 255]],
            border: [201, 160, 78, 255],
            shadow: [0, 0, 0, 90],
            highlight: [255, 205, 110, 70],
            title: [46, 27, 12, 255],
            label: [248, 236, 210, 255],
            note: [255, 212, 102, 255],
            disabled: [146, 136, 126, 255],
        }
    }
}

impl Style {
    /// The default colours, with lengths for a small picture such as 320 × 180. A row is 14 high,
    /// an icon 12, and texts have a size of 8.
    pub fn compact() -> Self {
        Self {
            header_height: 12.0,
            row_height: 14.0,
            gap: 3.0,
            padding: 4.0,
            icon_size: 12.0,
            scrollbar_width: 5.0,
            title_size: 8.0,
            text_size: 8.0,
            corner_radius: 2.0,
            border_width: 1.0,
            ..Self::default()
        }
    }

    /// How large it is beside the default, for the lengths that it has no field for.
    #[cfg(feature = "canvas")]
    pub(crate) fn scale(&self) -> f32 {
        self.text_size / Self::default().text_size
    }

    pub(crate) fn clamped(mut self) -> Self {
        for value in [
            &mut self.header_height,
            &mut self.row_height,
            &mut self.gap,
            &mut self.padding,
            &mut self.icon_size,
            &mut self.scrollbar_width,
            &mut self.title_size,
            &mut self.text_size,
            &mut self.corner_radius,
            &mut self.border_width,
            &mut self.opening_seconds,
        ] {
            *value = clamp_length(*value);
        }
        self
    }
}
