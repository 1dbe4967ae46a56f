mod cache;
mod keys;
mod pointer;
mod typewriter;

use crate::bindings::{CANCEL, ERASE};
use crate::form::{Cell, Content, Gesture, Layout, Section};
use crate::mirror::Mirror;
use crate::swipe::Swipe;
use crate::{Description, Form, FormInput, Look, Painter, Screen, Tone, Widget};
use cache::LayoutCache;
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_input::{Button, Input};
use pointer::Drag;
use typewriter::Typewriter;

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
    /// The last form, without its content.
    form: Form<C>,
    content: Content,
    cache: LayoutCache,
    /// The index of a cell.
    focus: Option<usize>,
    scroll: f32,
    drag: Option<Drag>,
    swipe: Swipe,
    typewriter: Typewriter,
    must_reveal_focus: bool,
    /// That of the last step.
    area: Option<Rect>,
    /// As of the last [`take_change`](Self::take_change), unless the content has changed since.
    seen: Option<Appearance>,
}

/// What decides how a page's content is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    focus: Option<usize>,
    scroll: f32,
    letters: Option<usize>,
}

impl<C> Page<C> {
    /// Opens a screen, and builds its form for the first time.
    pub fn new(screen: Box<dyn Screen<C>>, cx: &mut C) -> Self {
        let mut page = Self {
            screen,
            form: Form::new(FormInput::default()),
            content: Content::default(),
            cache: LayoutCache::default(),
            focus: None,
            scroll: 0.0,
            drag: None,
            swipe: Swipe::default(),
            typewriter: Typewriter::default(),
            must_reveal_focus: true,
            area: None,
            seen: None,
        };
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
        let mirror = Mirror::new(area, look);
        // The phone was turned, or the text size has changed.
        let has_changed = self.area.replace(area).is_some_and(|old| old != area);
        self.must_reveal_focus |= has_changed && !look.is_fixed;
        let mut gesture = self
            .read_pointer(input, mirror.point(pointer), &layout, look)
            .or_else(|| self.read_keys(input, &layout, mirror, look));
        if self.must_reveal_focus {
            self.reveal_focus(area, look);
        }
        // The first press shows the rest of a dialogue, so that nobody skips what they have not seen.
        let is_press = gesture == Some(Gesture::Choose)
            || input.pressed(Button::MouseLeft) && !self.swipe.is_held();
        if is_press && self.typewriter.letters(look).is_some() {
            self.typewriter.finish();
            gesture = None;
        }
        if !self.focused().is_some_and(|it| it.widget.is_enabled()) {
            gesture = None;
        }
        let opens_tab = gesture.is_some()
            && self.focus.is_some_and(|it| self.is_unselected_tab(it) && !layout.cells[it].scrolls);
        if opens_tab && !look.is_fixed {
            self.scroll = 0.0;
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
        if has_gesture && !self.form.has_ended() {
            self.build(FormInput::default(), cx);
        }
    }

    /// Lets time pass, in which a dialogue types itself out.
    pub fn advance(&mut self, seconds: f32) {
        self.typewriter.advance(seconds);
    }

    /// Draws the page in `area`.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let layout = self.layout(area, painter.look);
        let letters = self.typewriter.letters(painter.look);
        painter.form(&self.content, &layout, self.focus, letters, area);
    }

    /// Whether the page must be drawn again because of what has happened to it since the last call.
    pub fn take_change(&mut self, look: Look) -> bool {
        let letters = self.typewriter.letters(look);
        let now = Appearance { focus: self.focus, scroll: self.scroll, letters };
        self.seen.replace(now) != Some(now)
    }

    /// Whether the screen asked to be closed in the last [`send`](Self::send).
    pub fn is_closed(&self) -> bool {
        self.form.is_closed()
    }

    /// Takes the screen that this one asked to open in the last [`send`](Self::send).
    pub fn take_opened(&mut self) -> Option<Box<dyn Screen<C>>> {
        self.form.take_opened()
    }

    /// What [`Screen::is_dialog`] says.
    pub fn is_dialog(&self) -> bool {
        self.screen.is_dialog()
    }

    /// Whether it stands at the bottom of its area, as a dialogue box does.
    pub fn is_at_bottom(&self) -> bool {
        self.content.at_bottom
    }

    /// The part of `area` at whose foot [notices](Painter::notices) stand. It ends above a page that
    /// is at the bottom, unless that takes more than half of it.
    pub fn notice_area(&self, area: Rect, look: Look) -> Rect {
        if !self.is_at_bottom() {
            return area;
        }
        let above = self.layout(area, look).panel.y - area.y;
        Rect { height: above.max(area.height / 2.0), ..area }
    }

    /// Whether the pointer holds a slider, the scrollbar, or rows that scroll.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some() || self.is_swiping()
    }

    /// Whether the pointer holds rows that scroll. They take a click only once it has let go.
    pub fn is_swiping(&self) -> bool {
        self.swipe.is_held()
    }

    /// The ids of the widgets that can have the focus, in the order in which they were added.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.content.cells.iter().filter_map(|cell| cell.id.as_deref())
    }

    /// The id of the widget that has the focus.
    pub fn focused_id(&self) -> Option<&str> {
        self.focused()?.id.as_deref()
    }

    /// Scrolls a widget into view and returns the part of it that shows, if the page has this id.
    pub fn reveal(&mut self, id: &str, area: Rect, look: Look) -> Option<Rect> {
        let index = self.index_of(id)?;
        self.must_reveal_focus &= !self.layout(area, look).cells[index].scrolls;
        self.scroll_into_view(index, area, look);
        Some(Mirror::new(area, look).rect(self.layout(area, look).shown_part(index)?))
    }

    /// Where the field is that takes what is typed now, if there is one.
    pub fn text_field(&self, area: Rect, look: Look) -> Option<Rect> {
        let index =
            self.content.cells.iter().enumerate().position(|(index, cell)| match cell.widget {
                Widget::TextField { .. } => self.focus == Some(index),
                Widget::Field { .. } => true,
                _ => false,
            })?;
        Some(Mirror::new(area, look).rect(self.layout(area, look).shown_part(index)?))
    }

    /// What to read aloud when the page opens: its heading, and all else that cannot have the focus,
    /// except small print.
    pub fn introduction(&self) -> Vec<Text> {
        let is_small_print =
            |cell: &Cell| matches!(cell.widget, Widget::Paragraph(_, Tone::SmallPrint));
        let passive =
            self.content.cells.iter().filter(|cell| cell.id.is_none() && !is_small_print(cell));
        passive.flat_map(|cell| cell.widget.words()).collect()
    }

    /// What to read aloud for the widget that has the focus. The state of a switch is the message
    /// `dialog-on` or `dialog-off`.
    pub fn focused_words(&self) -> Vec<Text> {
        self.focused().map(|cell| cell.widget.words()).unwrap_or_default()
    }

    /// Every widget, as a screen reader is told of it.
    pub fn describe(&self, area: Rect, look: Look) -> Vec<Description> {
        let layout = self.layout(area, look);
        let mirror = Mirror::new(area, look);
        let describe = |(index, cell): (usize, &Cell)| Description {
            has_focus: self.focus == Some(index),
            rect: layout.shown_part(index).map(|rect| mirror.rect(rect)),
            ..Description::of_widget(&cell.widget, cell.id.clone(), look.texts)
        };
        self.content.cells.iter().enumerate().map(describe).collect()
    }

    fn build(&mut self, input: FormInput, cx: &mut C) {
        let focused_id = self.focused_id().map(str::to_owned);
        self.form = Form::new(input);
        self.screen.build(&mut self.form, cx);
        let content = self.form.take_content();
        if content != self.content {
            self.content = content;
            self.cache.clear();
            self.seen = None;
            self.typewriter.follow(&self.content.cells);
        }
        let kept = focused_id.and_then(|id| self.index_of(&id));
        let first = self.form.first_focus.as_ref().and_then(|id| self.index_of(id));
        self.focus = kept.or(first).or_else(|| self.focusable().next());
    }

    fn reveal_focus(&mut self, area: Rect, look: Look) {
        let Some(focus) = self.focus else { return };
        self.must_reveal_focus = false;
        // A focus in the foot is left out of sight, so that a page is read from its top.
        if self.is_in_body(focus) {
            self.scroll_into_view(focus, area, look);
        } else if let Some(index) = self.form.scroll_to.as_ref().and_then(|id| self.index_of(id)) {
            self.scroll_into_view(index, area, look);
        }
    }

    fn scroll_into_view(&mut self, index: usize, area: Rect, look: Look) {
        self.scroll = self.layout(area, look).scroll_to(index);
        self.swipe = Swipe::default();
    }

    fn layout(&self, area: Rect, look: Look) -> Layout {
        self.cache.get(&self.content, area, look).scrolled_to(self.scroll)
    }

    fn widget_at(&self, index: usize) -> &Widget {
        &self.content.cells[index].widget
    }

    fn focused(&self) -> Option<&Cell> {
        self.content.cells.get(self.focus?)
    }

    /// The indices of the cells that can have the focus.
    fn focusable(&self) -> impl Iterator<Item = usize> {
        (0..self.content.cells.len()).filter(|&index| self.content.cells[index].id.is_some())
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.content.cells.iter().position(|cell| cell.id.as_deref() == Some(id))
    }

    fn is_in_body(&self, index: usize) -> bool {
        self.content.cells[index].section == Section::Body
    }
}
