use coinop_shell::input::Button;
use winit::keyboard::KeyCode;

/// Pairs of winit's name and ours; one name alone is both.
macro_rules! keys {
    ($($code:ident $(= $button:ident)?),* $(,)?) => {
        &[$((KeyCode::$code, keys!(@first $($button)? $code))),*]
    };
    (@first $button:ident $($unused:ident)?) => { Button::$button };
}

/// The keys whose label depends on the keyboard's layout.
#[rustfmt::skip]
pub(crate) const LABELLED: &[(KeyCode, Button)] = keys![
    KeyA = A, KeyB = B, KeyC = C, KeyD = D, KeyE = E, KeyF = F, KeyG = G, KeyH = H, KeyI = I,
    KeyJ = J, KeyK = K, KeyL = L, KeyM = M, KeyN = N, KeyO = O, KeyP = P, KeyQ = Q, KeyR = R,
    KeyS = S, KeyT = T, KeyU = U, KeyV = V, KeyW = W, KeyX = X, KeyY = Y, KeyZ = Z,
    Backquote, Minus, Equal, BracketLeft = LeftBracket, BracketRight = RightBracket,
    Backslash, Semicolon, Quote, Comma, Period, Slash, IntlBackslash,
];

/// The keys that have the same name everywhere. French layouts need Shift for the digits, but
/// players still call those keys by them.
#[rustfmt::skip]
const NAMED: &[(KeyCode, Button)] = keys![
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    ArrowLeft = Left, ArrowRight = Right, ArrowUp = Up, ArrowDown = Down,
    Space, Enter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, CapsLock,
    ShiftLeft = LeftShift,     ShiftRight = RightShift,
    ControlLeft = LeftControl, ControlRight = RightControl,
    AltLeft = LeftAlt,         AltRight = RightAlt,
    SuperLeft = LeftCommand,   SuperRight = RightCommand,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumpadEnter, NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal,
];

pub(crate) fn button(code: KeyCode) -> Option<Button> {
    LABELLED.iter().chain(NAMED).find(|key| key.0 == code).map(|key| key.1)
}

pub(crate) fn is_labelled(button: Button) -> bool {
    LABELLED.iter().any(|key| key.1 == button)
}

/// What is printed on the key that types `character`.
pub(crate) fn label(character: char) -> String {
    // The capital of ß is SS, which no key shows.
    let capital = character.to_uppercase();
    if capital.len() == 1 { capital.to_string() } else { character.to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use coinop_shell::input::Device;

    #[test]
    fn every_key_of_the_input_crate_has_exactly_one_place() {
        for button in Button::ALL.iter().filter(|button| button.device() == Device::Keyboard) {
            let places = LABELLED.iter().chain(NAMED).filter(|key| key.1 == *button);
            assert_eq!(places.count(), 1, "{button}");
        }
    }

    #[test]
    fn labels_are_single_capitals() {
        assert_eq!(['z', 'ö', 'ß', '#'].map(label), ["Z", "Ö", "ß", "#"]);
    }
}
