use coinop_shell::canvas::Rect;
use coinop_shell::host::Shell;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;

/// The desktop's input method, which is on while a text field shows. On macOS, dead keys need it too.
pub(crate) struct InputMethod {
    field: Option<Rect>,
}

impl InputMethod {
    pub(crate) fn new(_: &Window) -> Self {
        Self { field: None }
    }

    /// It never takes the focus from the window.
    pub(crate) fn has_focus(&self) -> bool {
        false
    }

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
