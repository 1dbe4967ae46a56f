//! Dialogs and the menu bar, through the public API.

mod controls;
mod drawing;
mod fitting;
mod keys;
mod menu_bar;
mod pointer;
mod swiping;

use coinop_canvas::{Canvas, Rect, Vec2};
use coinop_i18n_texts::{TextFile, Texts};
use coinop_input::{Button, Event, Input};
use coinop_ui::{Form, FormInput, Look, Page, Painter, Screen, Theme, menu_bindings};

const AREA: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);

const ENGLISH: &str = "
game = Game
    .mnemonic = G
help = Help
    .mnemonic = H
exit = Exit
    .mnemonic = x
graphics = Graphics
    .mnemonic = r
long = A label that is far too long for any menu, and for any button in a narrow dialog
";

fn texts() -> Texts {
    Texts::new(&[TextFile::new("en.ftl", ENGLISH)])
}

fn tap(button: Button) -> [Event; 2] {
    [Event::Press(button), Event::Release(button)]
}

fn click_at(point: Vec2) -> [Event; 3] {
    let [press, release] = tap(Button::MouseLeft);
    [Event::Pointer(point.into()), press, release]
}

/// A screen that is one function.
struct Build<C>(fn(&mut Form<C>, &mut C));

impl<C> Screen<C> for Build<C> {
    fn build(&mut self, form: &mut Form<C>, cx: &mut C) {
        self.0(form, cx);
    }
}

/// A page, with all that it takes to use it.
struct Dialog<C> {
    page: Page<C>,
    state: C,
    input: Input,
    theme: Theme,
    texts: Texts,
    area: Rect,
    min_target: f32,
}

impl<C: 'static> Dialog<C> {
    fn new(mut state: C, build: fn(&mut Form<C>, &mut C)) -> Self {
        let page = Page::new(Box::new(Build(build)), &mut state);
        let input = Input::new(menu_bindings(60));
        Self {
            page,
            state,
            input,
            theme: Theme::default(),
            texts: texts(),
            area: AREA,
            min_target: 0.0,
        }
    }

    fn step(&mut self, events: impl IntoIterator<Item = Event>) -> FormInput {
        for event in events {
            self.input.handle(event);
        }
        self.input.step();
        let mut look = Look::new(&self.theme, &self.texts);
        look.min_target = self.min_target;
        let form_input = self.page.read(&self.input, self.input.pointer().into(), self.area, look);
        self.page.send(form_input.clone(), &mut self.state);
        form_input
    }

    /// Returns the id that has the focus afterwards.
    fn press(&mut self, button: Button) -> String {
        self.step(tap(button));
        self.page.focused_id().unwrap().to_owned()
    }

    /// Every text that shows.
    fn shown(&self) -> Vec<String> {
        Canvas::new(640, 480).transcribe(|canvas| self.draw(canvas))
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.page.draw(&mut Painter::new(canvas, Look::new(&self.theme, &self.texts)), self.area);
    }

    fn click(&mut self, id: &str) {
        let middle = self.rect(id).center();
        self.step(click_at(middle));
    }

    fn rect(&mut self, id: &str) -> Rect {
        let mut look = Look::new(&self.theme, &self.texts);
        look.min_target = self.min_target;
        self.page.reveal(id, self.area, look).unwrap()
    }
}
