//! What the keys type, before any is pressed. winit only tells with each press, and macOS has no
//! safe way to ask.

use coinop_shell::input::Button;

#[cfg(any(target_os = "linux", windows))]
fn by_scancode(typed: impl Fn(u32) -> Option<char>) -> Vec<(Button, char)> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    let keys = crate::keys::LABELLED.iter();
    keys.filter_map(|(code, button)| Some((*button, typed(code.to_scancode()?)?))).collect()
}

/// Wayland desktops answer too, through Xwayland.
#[cfg(target_os = "linux")]
pub(crate) fn layout() -> Option<Vec<(Button, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;
    /// X11 numbers the kernel's scancodes from here, up to 255.
    const FIRST_KEYCODE: u8 = 8;

    let (connection, _) = x11rb::connect(None).ok()?;
    let request = connection.get_keyboard_mapping(FIRST_KEYCODE, u8::MAX - FIRST_KEYCODE);
    let map = request.ok()?.reply().ok()?;
    Some(by_scancode(|scancode| {
        let symbol = map.keysyms.get(scancode as usize * usize::from(map.keysyms_per_keycode))?;
        xkeysym::Keysym::new(*symbol).key_char()
    }))
}

#[cfg(windows)]
pub(crate) fn layout() -> Option<Vec<(Button, char)>> {
    use winsafe::{MapVirtualKey, co::MAPVK};
    Some(by_scancode(|scancode| {
        let typed = MapVirtualKey(MapVirtualKey(scancode, MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR);
        // The top bit marks a dead key.
        char::from_u32(typed & 0xffff).filter(|character| !character.is_control())
    }))
}

#[cfg(not(any(target_os = "linux", windows)))]
pub(crate) fn layout() -> Option<Vec<(Button, char)>> {
    None
}
