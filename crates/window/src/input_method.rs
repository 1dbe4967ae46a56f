use coinop_shell::canvas::Rect;
use coinop_shell::host::Shell;
use coinop_shell::input::Event;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::Ime;
use winit::window::Window;

/// The desktop's input method, which is on while a text field shows. On macOS, dead keys need it too.
#[derive(Default)]
pub(crate) struct InputMethod {
    field: Option<Rect>,
}

impl InputMethod {
    pub(crate) fn follow(&mut self, shell: &Shell, window: &Window) {
        let field = shell.text_field();
        let before = std::mem::replace(&mut self.field, field);
        if field.is_some() != before.is_some() {
            window.set_ime_allowed(field.is_some());
        }
        if field != before
            && let Some(Rect { x, y, width, height }) = field
        {
            window
                .set_ime_cursor_area(PhysicalPosition::new(x, y), PhysicalSize::new(width, height));
        }
    }
}

pub(crate) fn handle(event: &Ime, shell: &mut Shell) {
    match event {
        Ime::Preedit(text, _) => shell.set_composition(text),
        Ime::Commit(text) => text.chars().for_each(|letter| shell.handle(Event::Typed(letter))),
        Ime::Enabled | Ime::Disabled => shell.set_composition(""),
    }
}
