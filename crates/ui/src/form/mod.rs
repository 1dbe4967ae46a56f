mod controls;
mod drawing;
mod input;
mod layout;
mod rows;

use crate::Widget;
use coinop_i18n_texts::Text;
pub use input::FormInput;
pub(crate) use input::Gesture;
pub(crate) use layout::Layout;

const DEFAULT_WIDTH: f32 = 400.0;

/// A dialog, or another page of widgets. `C` is whatever it shows and changes.
///
/// ```
/// use coinop_ui::{Form, Screen};
///
/// struct Options {
///     has_music: bool,
/// }
///
/// struct SoundDialog;
///
/// impl Screen<Options> for SoundDialog {
///     fn build(&mut self, form: &mut Form<Options>, options: &mut Options) {
///         form.heading("sound", 400.0);
///         if let Some(on) = form.toggle("music", "music", options.has_music) {
///             options.has_music = on;
///         }
///         form.foot(|form| form.close_button("close"));
///     }
/// }
/// ```
pub trait Screen<C> {
    /// Lists the widgets, and acts on what the player did to them. It may be called any number of
    /// times in a step, and only one of those calls carries the player's input.
    fn build(&mut self, form: &mut Form<C>, cx: &mut C);

    /// Whether it is a dialog that the player closes before doing anything else. A title screen is
    /// not: the menu bar may open dialogs over it.
    fn is_dialog(&self) -> bool {
        true
    }
}

/// The rows of widgets that a [`Screen`] lists, in a head, a body that scrolls, and a foot.
///
/// Each widget gets a row of its own in the body, unless it is added inside [`row`](Self::row),
/// [`head`](Self::head) or [`foot`](Self::foot). A widget that can have the focus has an id, by
/// which the focus stays with it and tests find it.
pub struct Form<C> {
    /// What the player did in this step.
    pub input: FormInput,
    /// The width of the dialog: 400 unless it is set.
    pub width: f32,
    /// The width of the rows that are added from now on, if they are narrower than the dialog.
    pub column: Option<f32>,
    /// The least height of the body, which keeps a dialog with tabs from changing its size.
    pub body_height: f32,
    /// Whether the widgets stand on their own, with no panel behind them.
    pub bare: bool,
    /// Whether it stands at the bottom of its area, and not in the middle.
    pub at_bottom: bool,
    /// A small remark in the lower right corner of the page's area.
    pub footnote: Option<Text>,
    /// The id that has the focus at first, if not the first widget.
    pub first_focus: Option<String>,
    /// An id that is scrolled into view while the focus is outside the body.
    pub scroll_to: Option<String>,
    cells: Vec<Cell>,
    opened: Option<Box<dyn Screen<C>>>,
    is_closed: bool,
    section: Section,
    row: usize,
    is_in_row: bool,
    grid: Option<usize>,
}

/// All of a form that is laid out and drawn.
#[derive(Default, PartialEq)]
pub(crate) struct Content {
    pub cells: Vec<Cell>,
    pub width: f32,
    pub body_height: f32,
    pub bare: bool,
    pub at_bottom: bool,
    pub footnote: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Section {
    Head,
    Body,
    Foot,
}

/// A widget and its position in a form.
#[derive(Clone, PartialEq)]
pub(crate) struct Cell {
    /// `None` for what cannot have the focus.
    pub id: Option<String>,
    pub widget: Widget,
    pub section: Section,
    pub row: usize,
    pub column: Option<f32>,
    /// The most columns of the grid that it is in.
    pub grid: Option<usize>,
    /// Its share of the row's width.
    pub weight: f32,
}

impl<C> Form<C> {
    /// An empty form, for a screen to build. A [`Page`](crate::Page) makes its own.
    pub fn new(input: FormInput) -> Self {
        Self {
            input,
            width: DEFAULT_WIDTH,
            column: None,
            body_height: 0.0,
            bare: false,
            at_bottom: false,
            footnote: None,
            first_focus: None,
            scroll_to: None,
            cells: Vec::new(),
            opened: None,
            is_closed: false,
            section: Section::Body,
            row: 0,
            is_in_row: false,
            grid: None,
        }
    }

    /// Adds widgets above the body, where they do not scroll.
    pub fn head(&mut self, add: impl FnOnce(&mut Self)) {
        self.section = Section::Head;
        add(self);
        self.section = Section::Body;
    }

    /// Adds the row of buttons at the bottom. Whatever is added after it goes below it.
    pub fn foot(&mut self, add: impl FnOnce(&mut Self)) {
        self.section = Section::Foot;
        self.row(add);
    }

    /// Adds widgets side by side. A row that is too narrow for them breaks into several lines.
    pub fn row(&mut self, add: impl FnOnce(&mut Self)) {
        self.row += 1;
        self.is_in_row = true;
        add(self);
        self.is_in_row = false;
    }

    /// Adds widgets in lines of `columns`, or of fewer where they would be too narrow.
    pub fn grid(&mut self, columns: usize, add: impl FnOnce(&mut Self)) {
        self.grid = Some(columns);
        self.row(add);
        self.grid = None;
    }

    /// Makes this form show just what another one does.
    pub fn copy_from<D>(&mut self, other: &Form<D>) {
        self.cells.clone_from(&other.cells);
        self.width = other.width;
        self.body_height = other.body_height;
        self.bare = other.bare;
        self.at_bottom = other.at_bottom;
        self.footnote.clone_from(&other.footnote);
        self.first_focus.clone_from(&other.first_focus);
        self.scroll_to.clone_from(&other.scroll_to);
    }

    /// The widget that has this id.
    pub fn widget(&self, id: &str) -> Option<&Widget> {
        Some(&self.cells.iter().find(|cell| cell.id.as_deref() == Some(id))?.widget)
    }

    /// Sets the last widget's share of its row. Each widget has a weight of 1 at first.
    pub fn weigh(&mut self, weight: f32) {
        if let Some(cell) = self.cells.last_mut() {
            cell.weight = weight;
        }
    }

    /// Adds a widget that cannot have the focus.
    pub fn show(&mut self, widget: Widget) {
        self.push(None, widget);
    }

    /// Adds a widget that can have the focus, and says whether it was chosen.
    pub fn add(&mut self, id: &str, widget: Widget) -> bool {
        self.add_focusable(id, widget) == Some(Gesture::Choose)
    }

    /// Asks for another screen to be shown over this one.
    pub fn open(&mut self, screen: impl Screen<C> + 'static) {
        self.opened = Some(Box::new(screen));
    }

    /// Takes the screen that [`open`](Self::open) was given.
    pub fn take_opened(&mut self) -> Option<Box<dyn Screen<C>>> {
        self.opened.take()
    }

    /// Asks for this screen to be closed.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Whether [`close`](Self::close) or a [`close_button`](Self::close_button) has closed it.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.is_closed || self.opened.is_some()
    }

    pub(crate) fn take_content(&mut self) -> Content {
        let Self { width, body_height, bare, at_bottom, .. } = *self;
        let cells = std::mem::take(&mut self.cells);
        Content { cells, width, body_height, bare, at_bottom, footnote: self.footnote.take() }
    }

    /// Returns what the player did to the widget.
    fn add_focusable(&mut self, id: &str, widget: Widget) -> Option<Gesture> {
        self.push(Some(id.to_owned()), widget);
        match &self.input.widget {
            Some((used, gesture)) if used == id => Some(*gesture),
            _ => None,
        }
    }

    fn push(&mut self, id: Option<String>, widget: Widget) {
        if !self.is_in_row {
            self.row += 1;
        }
        let Self { section, row, column, grid, .. } = *self;
        self.cells.push(Cell { id, widget, section, row, column, grid, weight: 1.0 });
    }
}
