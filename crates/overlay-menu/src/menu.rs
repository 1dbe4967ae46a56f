use std::fmt;
use std::sync::Arc;

use crate::layout::Widths;
use crate::rect::length;
use crate::{Error, Rect, Row, Style};

/// The width of a text at a font size.
pub(crate) type Measure = Arc<dyn Fn(&str, f32) -> f32 + Send + Sync>;

/// An open menu of [`Row`]s. Once closed, it takes no input and contains nothing: drop it.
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
    /// How many rows lie above the first one shown. A touchpad brings fractions.
    pub(crate) scrolled: f32,
    pub(crate) seconds_open: f32,
    pub(crate) open: bool,
}

impl<T, I> Menu<T, I> {
    /// Opens a menu beside `anchor` and within `bounds`, for an engine that draws it itself.
    /// `measure` gives the width of a text at a font size. No rows is an error.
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
            anchor: anchor.into().finite(),
            bounds: bounds.into().finite(),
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

    /// Lets time pass, in which the menu grows and fades in.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds_open += length(seconds);
    }

    /// Changes the title.
    pub fn set_title(&mut self, title: impl Into<String>) {
        self.title = title.into();
        self.remeasure();
    }

    /// Replaces the rows, as when prices or the language have changed. The highlight keeps its
    /// place if it can. No rows is an error, and changes nothing.
    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = Row<T, I>>) -> Result<(), Error> {
        let rows: Vec<_> = rows.into_iter().collect();
        if rows.is_empty() {
            return Err(Error::NoRows { title: self.title.clone() });
        }
        self.rows = rows;
        self.remeasure();
        self.mend_highlight();
        Ok(())
    }

    /// Asks of each row's value whether the row is enabled now, as when gold comes in.
    pub fn set_enabled(&mut self, mut enabled: impl FnMut(&T) -> bool) {
        self.rows.iter_mut().for_each(|row| row.enabled = enabled(&row.value));
        self.mend_highlight();
    }

    /// Changes how it looks.
    pub fn set_style(&mut self, style: Style) {
        self.style = style.finite();
        self.remeasure();
        self.reveal_highlight();
    }

    /// Follows a thing that moves.
    pub fn set_anchor(&mut self, anchor: impl Into<Rect>) {
        self.anchor = anchor.into().finite();
    }

    /// Changes the box that the menu stays within, as when the window is resized.
    pub fn set_bounds(&mut self, bounds: impl Into<Rect>) {
        let shown = self.shown_rows();
        self.bounds = bounds.into().finite();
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
