mod keys;
mod pointer;

use crate::bindings::{CANCEL, ERASE};
use crate::form::{Cell, Layout, Section};
use crate::{Form, FormInput, Look, Painter, Screen};
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_input::Input;
use pointer::Drag;

/// How far one notch of the wheel or one press of a key scrolls.
const SCROLL_STEP: f32 = 36.0;

/// A [`Screen`] while it is open, with its form, its focus and its scroll position.
///
/// In each step, [`read`](Self::read) the input and [`send`](Self::send) the result to the screen.
/// They are two calls so that the context may own the theme and the texts.
///
/// ```
/// use coinop_ui::{Form, FormInput, Page, Screen};
///
/// struct Question;
///
/// impl Screen<()> for Question {
///     fn build(&mut self, form: &mut Form<()>, _: &mut ()) {
///         form.first_focus = Some("no".into());
///         form.button("yes");
///         form.close_button("no");
///     }
/// }
///
/// let mut page = Page::new(Box::new(Question), &mut ());
/// assert_eq!(page.focused_id(), Some("no"));
/// page.send(FormInput::cancel(), &mut ());
/// assert!(page.is_closed());
/// ```
pub struct Page<C> {
    screen: Box<dyn Screen<C>>,
    form: Form<C>,
    /// The index of a cell.
    focus: Option<usize>,
    scroll: f32,
    drag: Option<Drag>,
    must_reveal_focus: bool,
}

impl<C> Page<C> {
    /// Opens a screen, and builds its form for the first time.
    pub fn new(screen: Box<dyn Screen<C>>, cx: &mut C) -> Self {
        let form = Form::new(FormInput::default());
        let mut page =
            Self { screen, form, focus: None, scroll: 0.0, drag: None, must_reveal_focus: true };
        page.send(FormInput::default(), cx);
        page
    }

    /// Moves the focus and scrolls as the input says, and returns what the screen is to act on.
    ///
    /// `input` has the [`menu_bindings`](crate::menu_bindings), and `pointer` is in the units of
    /// `area`, in which the page is centred.
    pub fn read(&mut self, input: &Input, pointer: Vec2, area: Rect, look: Look) -> FormInput {
        let layout = self.layout(area, look);
        self.scroll = layout.scroll - input.wheel() * SCROLL_STEP;
        let gesture =
            self.read_pointer(input, pointer, &layout).or_else(|| self.read_keys(input, &layout));
        if self.must_reveal_focus {
            self.reveal_focus(area, look);
        }
        FormInput {
            widget: self.focused_id().map(str::to_owned).zip(gesture),
            cancelled: input.pressed(CANCEL),
            typed: input.typed().to_owned(),
            erased: input.repeated(ERASE),
            button: input.pressed_buttons().next(),
        }
    }

    /// Has the screen act on the input and build its form anew. The focus stays with its id.
    ///
    /// Sending [`FormInput::default`] only brings the form up to date with `cx`.
    pub fn send(&mut self, input: FormInput, cx: &mut C) {
        let has_gesture = input.widget.is_some();
        self.build(input, cx);
        // A widget is added before the screen learns of its new value, so it still shows the old one.
        if has_gesture && !self.form.is_closed() && self.form.opened.is_none() {
            self.build(FormInput::default(), cx);
        }
    }

    /// Draws the page in the middle of `area`.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let layout = self.layout(area, painter.look);
        painter.form(&self.form, &layout, self.focus, area);
    }

    /// Whether the screen asked to be closed in the last [`send`](Self::send).
    pub fn is_closed(&self) -> bool {
        self.form.is_closed()
    }

    /// Takes the screen that this one asked to open in the last [`send`](Self::send).
    pub fn take_opened(&mut self) -> Option<Box<dyn Screen<C>>> {
        self.form.opened.take()
    }

    /// What [`Screen::is_dialog`] says.
    pub fn is_dialog(&self) -> bool {
        self.screen.is_dialog()
    }

    /// Whether the pointer holds a slider or the scrollbar.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The ids of the widgets that can have the focus, in the order in which they were added.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.form.cells.iter().filter_map(|cell| cell.id.as_deref())
    }

    /// The id of the widget that has the focus.
    pub fn focused_id(&self) -> Option<&str> {
        self.focused()?.id.as_deref()
    }

    /// Scrolls a widget into view and returns its rectangle, if the page has this id.
    pub fn reveal(&mut self, id: &str, area: Rect, look: Look) -> Option<Rect> {
        let index = self.index_of(id)?;
        self.scroll_into_view(index, area, look);
        Some(self.layout(area, look).cells[index])
    }

    /// What to read aloud when the page opens: its heading, and all else that cannot have the focus.
    pub fn introduction(&self) -> Vec<Text> {
        let passive = self.form.cells.iter().filter(|cell| cell.id.is_none());
        passive.flat_map(|cell| cell.widget.words()).collect()
    }

    /// What to read aloud for the widget that has the focus. The state of a switch is the message
    /// `dialog-on` or `dialog-off`.
    pub fn focused_words(&self) -> Vec<Text> {
        self.focused().map(|cell| cell.widget.words()).unwrap_or_default()
    }

    fn build(&mut self, input: FormInput, cx: &mut C) {
        let focused_id = self.focused_id().map(str::to_owned);
        self.form = Form::new(input);
        self.screen.build(&mut self.form, cx);
        let kept = focused_id.and_then(|id| self.index_of(&id));
        let first = self.form.first_focus.as_ref().and_then(|id| self.index_of(id));
        self.focus = kept.or(first).or_else(|| self.focusable().next());
    }

    fn reveal_focus(&mut self, area: Rect, look: Look) {
        let Some(focus) = self.focus else { return };
        self.must_reveal_focus = false;
        if self.is_in_body(focus) {
            self.scroll_into_view(focus, area, look);
        } else if let Some(index) = self.form.scroll_to.as_ref().and_then(|id| self.index_of(id)) {
            self.scroll_into_view(index, area, look);
        }
    }

    fn scroll_into_view(&mut self, index: usize, area: Rect, look: Look) {
        if self.is_in_body(index) {
            let layout = self.layout(area, look);
            self.scroll = layout.scroll_to(layout.cells[index]);
        }
    }

    fn layout(&self, area: Rect, look: Look) -> Layout {
        Layout::new(&self.form, area, self.scroll, look)
    }

    fn focused(&self) -> Option<&Cell> {
        self.form.cells.get(self.focus?)
    }

    /// The indices of the cells that can have the focus.
    fn focusable(&self) -> impl Iterator<Item = usize> {
        (0..self.form.cells.len()).filter(|&index| self.form.cells[index].id.is_some())
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.form.cells.iter().position(|cell| cell.id.as_deref() == Some(id))
    }

    fn is_in_body(&self, index: usize) -> bool {
        self.form.cells[index].section == Section::Body
    }
}
