use std::fmt;
use std::sync::Arc;

use crate::drag::Drag;
use crate::layout::Widths;
use crate::rect::{clamp_length, clamp_rect};
use crate::{Error, Rect, Row, Style};

/// The width of a text at a font size.
pub(crate) type Measure = Arc<dyn Fn(&str, f32) -> f32 + Send + Sync>;

/// A menu of [`Row`]s. It is open from the start, and once it has closed it ignores all input.
///
/// `T` is what a row gives when it is chosen, and `I` is the type of the rows' icons.
///
/// ```
/// use coinop_overlay_menu::{Menu, Row};
///
/// let rows = [Row::new("Upgrade", 'u'), Row::new("Sell", 's')];
/// let tile = [100.0, 100.0, 32.0, 32.0];
/// let screen = [0.0, 0.0, 640.0, 480.0];
/// let mut menu = Menu::measured("Tower", rows, tile, screen, |_, _| 60.0)?;
///
/// menu.down();
/// assert_eq!(menu.confirm(), Some('s'));
/// # Ok::<(), coinop_overlay_menu::Error>(())
/// ```
#[derive(Clone)]
pub struct Menu<T, I = ()> {
    pub(crate) title: String,
    pub(crate) rows: Vec<Row<T, I>>,
    pub(crate) anchor: Rect,
    pub(crate) bounds: Rect,
    pub(crate) style: Style,
    pub(crate) measure: Measure,
    #[cfg(feature = "canvas")]
    pub(crate) font: Option<coinop_canvas::Font>,
    pub(crate) widths: Widths,
    pub(crate) highlighted: Option<usize>,
    /// The row that the pointer rests on, enabled or not, until a key is used.
    pub(crate) hovered: Option<usize>,
    /// How many rows lie above the first one shown. A touchpad scrolls by fractions.
    pub(crate) scrolled: f32,
    pub(crate) seconds_open: f32,
    pub(crate) open: bool,
    pub(crate) is_mirrored: bool,
    pub(crate) drag: Option<Drag>,
}

impl<T, I> Menu<T, I> {
    /// Opens a menu beside `anchor` and within `bounds`, for an engine that draws it itself.
    /// `measure` gives the width of a text at a font size. It is an error to give no rows.
    pub fn measured(
        title: impl Into<String>,
        rows: impl IntoIterator<Item = Row<T, I>>,
        anchor: impl Into<Rect>,
        bounds: impl Into<Rect>,
        measure: impl Fn(&str, f32) -> f32 + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let mut menu = Self {
            title: title.into(),
            rows: Vec::new(),
            anchor: clamp_rect(anchor.into()),
            bounds: clamp_rect(bounds.into()),
            style: Style::default(),
            measure: Arc::new(measure),
            #[cfg(feature = "canvas")]
            font: None,
            widths: Widths::default(),
            highlighted: None,
            hovered: None,
            scrolled: 0.0,
            seconds_open: 0.0,
            open: true,
            is_mirrored: false,
            drag: None,
        };
        menu.set_rows(rows)?;
        Ok(menu)
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// All of its rows, shown or scrolled away.
    pub fn rows(&self) -> &[Row<T, I>] {
        &self.rows
    }

    /// How it looks.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// The index of the row that [`confirm`](Self::confirm) would choose; none if all are disabled.
    pub fn highlighted(&self) -> Option<usize> {
        self.highlighted
    }

    /// False once a row was chosen or the menu was dismissed.
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Advances the animation in which the menu grows and fades in.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds_open += clamp_length(seconds);
    }

    /// Changes the title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.title = title.into();
        self.remeasure();
    }

    /// Replaces the rows, as when prices or the language have changed. The highlight keeps its
    /// index if it can. It is an error to give no rows, and the old ones then stay.
    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = Row<T, I>>) -> Result<(), Error> {
        let rows: Vec<_> = rows.into_iter().collect();
        if rows.is_empty() {
            return Err(Error::NoRows { title: self.title.clone() });
        }
        self.rows = rows;
        self.remeasure();
        self.update_highlight();
        Ok(())
    }

    /// Enables the rows for whose value `enabled` returns true, and disables the others.
    pub fn set_enabled(&mut self, mut enabled: impl FnMut(&T) -> bool) {
        for row in &mut self.rows {
            row.enabled = enabled(&row.value);
        }
        self.update_highlight();
    }

    /// Changes how it looks.
    pub fn set_style(&mut self, style: Style) {
        self.style = style.clamped();
        self.remeasure();
        self.reveal_highlight();
    }

    /// Puts icons and labels at the right and notes at the left, for a language that is written
    /// from right to left. What a click hits stays the same.
    pub fn set_mirrored(&mut self, is_mirrored: bool) {
        self.is_mirrored = is_mirrored;
    }

    /// Changes the rectangle that the menu stands beside, as when the thing has moved.
    pub fn set_anchor(&mut self, anchor: impl Into<Rect>) {
        self.anchor = clamp_rect(anchor.into());
    }

    /// Changes the box that the menu stays within, as when the window is resized.
    pub fn set_bounds(&mut self, bounds: impl Into<Rect>) {
        let shown = self.shown_rows();
        self.bounds = clamp_rect(bounds.into());
        if shown != self.shown_rows() {
            self.reveal_highlight();
        }
    }

    pub(crate) fn remeasure(&mut self) {
        self.widths = Widths::of(self);
    }
}

impl<T: fmt::Debug, I: fmt::Debug> fmt::Debug for Menu<T, I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Menu")
            .field("title", &self.title)
            .field("rows", &self.rows)
            .field("highlighted", &self.highlighted)
            .field("open", &self.open)
            .finish_non_exhaustive()
    }
}
