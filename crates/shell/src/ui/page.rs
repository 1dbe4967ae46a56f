use super::form::{Cell, Form, Part, Screen};
use super::layout::Layout;
use super::signal::{self, Signal, Touch, direction, wrap};
use super::widget_layout::{back_arrow, slider_track};
use super::{Painter, Widget};
use crate::Context;
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::Text;
use coinop_input::{Action, Button, Input};

const SCROLL_NOTCH: f32 = 36.0;

/// A screen while it is open: its form, the focus and the scrolling.
pub(crate) struct Page {
    screen: Box<dyn Screen>,
    pub form: Form,
    /// The index of a cell.
    focus: Option<usize>,
    scroll: f32,
    grip: Option<Grip>,
    /// Whether the focus is yet to be scrolled into view.
    follow: bool,
}

/// What the mouse drags.
#[derive(Clone, Copy)]
enum Grip {
    Slider(usize),
    Scroll,
}

impl Page {
    pub(crate) fn new(screen: Box<dyn Screen>, cx: &mut Context) -> Self {
        let form = Form::default();
        let mut page = Self { screen, form, focus: None, scroll: 0.0, grip: None, follow: true };
        page.send(Signal::default(), cx);
        page
    }

    /// Tells the screen, and takes its new form. The focus stays with its id.
    pub(crate) fn send(&mut self, signal: Signal, cx: &mut Context) {
        let id = self.focused().and_then(|cell| cell.id.clone());
        self.form = Form::new(signal);
        self.screen.build(&mut self.form, cx);
        let wanted = [id, self.form.first.clone()].into_iter().flatten();
        let kept = wanted.filter_map(|id| self.index_of(&id)).next();
        self.focus = kept.or_else(|| self.focusable().next());
    }

    pub(crate) fn is_dialog(&self) -> bool {
        self.screen.is_dialog()
    }

    pub(crate) fn focused(&self) -> Option<&Cell> {
        self.form.cells.get(self.focus?)
    }

    pub(crate) fn index_of(&self, id: &str) -> Option<usize> {
        self.form.cells.iter().position(|cell| cell.id.as_deref() == Some(id))
    }

    /// What is read aloud when the page comes up, before the focused widget.
    pub(crate) fn introduction(&self) -> Vec<Text> {
        let plain = self.form.cells.iter().filter(|cell| cell.id.is_none());
        plain.flat_map(|cell| cell.widget.words()).collect()
    }

    /// Scrolls a cell into view, and gives its place.
    pub(crate) fn reveal(&mut self, index: usize, area: Rect, cx: &Context) -> Rect {
        if self.form.cells[index].part == Part::Body {
            let layout = self.layout(area, cx);
            self.scroll = layout.scroll_to(layout.cells[index]);
        }
        self.layout(area, cx).cells[index]
    }

    /// Moves the focus and scrolls, and gives what is left for the screen to act on.
    pub(crate) fn read(
        &mut self,
        input: &Input,
        pointer: Vec2,
        area: Rect,
        cx: &Context,
    ) -> Signal {
        let layout = self.layout(area, cx);
        self.scroll = layout.scroll - input.wheel() * SCROLL_NOTCH;
        let touched = self.point(input, pointer, &layout).or_else(|| self.press(input, &layout));
        if let Some(focus) = self.focus.filter(|_| std::mem::take(&mut self.follow)) {
            let in_sight = self.form.in_sight.as_ref().and_then(|id| self.index_of(id));
            for index in in_sight
                .filter(|_| self.form.cells[focus].part != Part::Body)
                .into_iter()
                .chain([focus])
            {
                self.reveal(index, area, cx);
            }
        }
        Signal {
            touched: touched.and_then(|touch| Some((self.focused()?.id.clone()?, touch))),
            cancel: input.pressed(signal::CANCEL),
            typed: input.typed().to_owned(),
            erase: input.repeated(signal::ERASE),
            button: input.pressed_buttons().next(),
        }
    }

    pub(crate) fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.form(&self.form, &self.layout(area, painter.cx), self.focus, area);
    }

    fn layout(&self, area: Rect, cx: &Context) -> Layout {
        Layout::new(&self.form, area, self.scroll, cx)
    }

    fn focusable(&self) -> impl Iterator<Item = usize> {
        let cells = self.form.cells.iter().enumerate();
        cells.filter(|(_, cell)| cell.id.is_some()).map(|(index, _)| index)
    }

    fn point(&mut self, input: &Input, pointer: Vec2, layout: &Layout) -> Option<Touch> {
        let clicked = input.pressed(Button::MouseLeft);
        self.grip = self.grip.filter(|_| input.held(Button::MouseLeft) && !clicked);
        let hovered = self.focusable().find(|&index| {
            let shows = self.form.cells[index].part != Part::Body || layout.body.contains(pointer);
            shows && layout.cells[index].contains(pointer)
        });
        if clicked && layout.scroll_track().is_some_and(|track| track.contains(pointer)) {
            self.grip = Some(Grip::Scroll);
        }
        if self.grip.is_none() && (clicked || input.pointer_moved()) {
            self.focus = hovered.or(self.focus);
        }
        if let Some(index) = hovered.filter(|_| clicked) {
            let rect = layout.cells[index];
            match self.form.cells[index].widget {
                Widget::Slider { .. } if pointer.x > slider_track(rect).x - 12.0 => {
                    self.grip = Some(Grip::Slider(index));
                }
                Widget::Choice { .. } if back_arrow(rect).contains(pointer) => {
                    return Some(Touch::Adjust(-1));
                }
                Widget::Field { .. } => {}
                _ => return Some(Touch::Choose),
            }
        }
        match self.grip? {
            Grip::Slider(index) => {
                let track = slider_track(*layout.cells.get(index)?);
                Some(Touch::Slide((pointer.x - track.x) / track.width))
            }
            Grip::Scroll => {
                // The ends of the track are reached a little early, where the thumb's middle stops.
                let fraction = (pointer.y - layout.body.y) / layout.body.height * 1.2 - 0.1;
                self.scroll = fraction * layout.max_scroll;
                None
            }
        }
    }

    fn press(&mut self, input: &Input, layout: &Layout) -> Option<Touch> {
        let focus = self.focus?;
        let cells = &self.form.cells;
        let is_tab = |index: usize| matches!(cells[index].widget, Widget::Tab { .. });
        let selected_tab =
            cells.iter().position(|cell| matches!(cell.widget, Widget::Tab { selected: true, .. }));
        let beside = |from: usize, by| {
            let row: Vec<_> =
                self.focusable().filter(|&i| cells[i].row == cells[from].row).collect();
            row[wrap(row.partition_point(|&index| index < from), by, row.len())]
        };
        let sideways = direction(input, Action::LEFT, Action::RIGHT);
        let vertical = direction(input, Action::UP, Action::DOWN);
        let tabwise = direction(input, signal::PREVIOUS_TAB, signal::NEXT_TAB);
        let is_typing = cells.iter().any(|cell| matches!(cell.widget, Widget::Field { .. }));

        let target = if input.pressed(signal::CHOOSE) {
            return Some(Touch::Choose).filter(|_| !(is_typing && input.pressed(Button::Space)));
        } else if sideways != 0 && cells[focus].widget.is_adjustable() {
            return Some(Touch::Adjust(sideways));
        } else if sideways != 0 {
            beside(focus, sideways)
        } else if tabwise != 0 {
            beside(selected_tab?, tabwise)
        } else if input.repeated(signal::NEXT) {
            let back = input.held(Button::LeftShift) || input.held(Button::RightShift);
            let stops = |&index: &usize| !is_tab(index) || Some(index) == selected_tab;
            let all: Vec<_> = self.focusable().filter(stops).collect();
            all[wrap(all.partition_point(|&i| i < focus), if back { -1 } else { 1 }, all.len())]
        } else if vertical != 0
            && self.focusable().all(|index| cells[index].part != Part::Body)
            && layout.max_scroll > 0.0
        {
            self.scroll += vertical as f32 * SCROLL_NOTCH;
            return None;
        } else if vertical != 0 {
            let target = self.in_next_row(focus, vertical, layout)?;
            selected_tab.filter(|_| is_tab(target)).unwrap_or(target)
        } else {
            return None;
        };
        let switches_tab = is_tab(target) && Some(target) != selected_tab;
        (self.focus, self.follow) = (Some(target), true);
        switches_tab.then_some(Touch::Choose)
    }

    /// The cell of the next row, going round, that lies most nearly over or under `from`.
    fn in_next_row(&self, from: usize, by: i32, layout: &Layout) -> Option<usize> {
        let row_of = |index: usize| self.form.cells[index].row;
        let mut rows: Vec<_> = self.focusable().map(row_of).collect();
        rows.dedup();
        let row = rows[wrap(rows.partition_point(|&row| row < row_of(from)), by, rows.len())];
        let middle = layout.cells[from].center().x;
        let distance = |&index: &usize| (layout.cells[index].center().x - middle).abs() as u32;
        self.focusable().filter(|&index| row_of(index) == row).min_by_key(distance)
    }
}
