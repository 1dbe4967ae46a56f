//! A page's input method. It writes only into a field of the page, so an unseen one lies over the
//! game's and has the focus.

use super::{document, listen};
use coinop_shell::canvas::Rect;
use coinop_shell::host::Shell;
use coinop_shell::input::Event;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlInputElement, KeyboardEvent};
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

/// The key code of a key that an input method has taken.
const TAKEN_KEY: u32 = 229;

/// It is on while a text field shows.
pub(crate) struct InputMethod(Option<Field>);

struct Field {
    input: HtmlInputElement,
    canvas: HtmlCanvasElement,
    is_composing: Rc<Cell<bool>>,
    /// Where the game's field is, while it shows.
    place: Option<Rect>,
}

impl InputMethod {
    pub(crate) fn new(window: &Window) -> Self {
        Self(window.canvas().and_then(Field::beside))
    }

    pub(crate) fn follow(&mut self, shell: &mut Shell, window: &Window) {
        let Some(field) = &mut self.0 else { return };
        field.pass_text_to(shell);
        let place = shell.text_field();
        match place {
            // A phone's own keyboard would cover the game, which shows one itself.
            Some(place) if !shell.is_touched() => field.take_focus(place, window.scale_factor()),
            _ if has_focus(&field.input) => _ = field.canvas.focus(),
            _ => {}
        }
    }

    /// Whether the keys still reach the game, though its canvas has lost the focus.
    pub(crate) fn has_focus(&self) -> bool {
        self.0.as_ref().is_some_and(|field| has_focus(&field.input))
    }
}

impl Field {
    fn beside(canvas: HtmlCanvasElement) -> Option<Self> {
        let input: HtmlInputElement = document()?.create_element("input").ok()?.unchecked_into();
        input.set_tab_index(-1);
        input.set_autocomplete("off");
        input.set_attribute("style", "position: fixed; opacity: 0; pointer-events: none").ok()?;
        canvas.after_with_node_1(&input).ok()?;

        let is_composing = Rc::new(Cell::new(false));
        for (name, is_start) in [("compositionstart", true), ("compositionend", false)] {
            let is_composing = is_composing.clone();
            listen(&input, name, move |_: web_sys::Event| is_composing.set(is_start));
        }
        for name in ["keydown", "keyup"] {
            let canvas = canvas.clone();
            listen(&input, name, move |key: KeyboardEvent| pass_key_to(&canvas, &key));
        }
        Some(Self { input, canvas, is_composing, place: None })
    }

    fn take_focus(&mut self, place: Rect, scale: f64) {
        if self.place.replace(place) != Some(place) {
            // The input method shows its candidates beside it.
            let canvas = self.canvas.get_bounding_client_rect();
            let left = canvas.left() + f64::from(place.x) / scale;
            let top = canvas.top() + f64::from(place.y) / scale;
            for (side, points) in [("left", left), ("top", top)] {
                self.input.style().set_property(side, &format!("{points}px")).ok();
            }
        }
        if has_focus(&self.canvas) {
            self.input.focus().ok();
        }
    }

    fn pass_text_to(&self, shell: &mut Shell) {
        let text = self.input.value();
        if self.is_composing.get() {
            return shell.set_composition(&text);
        }
        shell.set_composition("");
        if !text.is_empty() {
            self.input.set_value("");
            text.chars().for_each(|letter| shell.handle(Event::Typed(letter)));
        }
    }
}

/// winit listens to the canvas, and types what the input method leaves alone.
fn pass_key_to(canvas: &HtmlCanvasElement, key: &KeyboardEvent) {
    let is_taken = key.is_composing() || key.key_code() == TAKEN_KEY || key.key() == "Dead";
    if is_taken && key.type_() == "keydown" {
        return;
    }
    key.prevent_default();
    // An event has all the fields that describe a new one.
    let copy = KeyboardEvent::new_with_keyboard_event_init_dict(&key.type_(), key.unchecked_ref());
    copy.and_then(|copy| canvas.dispatch_event(&copy)).ok();
}

fn has_focus(element: &Element) -> bool {
    let Some(document) = document() else { return false };
    document.has_focus() == Ok(true) && document.active_element().as_ref() == Some(element)
}
