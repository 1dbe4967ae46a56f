use crate::Error;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// What a button is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Device {
    /// The keyboard.
    #[default]
    Keyboard,
    /// The mouse, or a finger that stands in for it.
    Mouse,
    /// A gamepad.
    Pad,
    /// An on-screen button.
    Touch,
}

macro_rules! buttons {
    ($($device:ident { $($button:ident $name:literal,)* })*) => {
        /// A key, a mouse button, a gamepad's button or one direction of its sticks.
        ///
        /// Keys are positions, named after the US layout: [`Button::Z`] is the key beside the left
        /// shift key, whatever is printed on it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Button {
            $($(#[doc = concat!("`", $name, "` in files.")] $button,)*)*
        }

        impl Button {
            /// Every button.
            pub const ALL: &[Self] = &[$($(Self::$button,)*)*];

            /// Its name in settings files and recordings.
            pub const fn name(self) -> &'static str {
                match self { $($(Self::$button => $name,)*)* }
            }

            /// What it is on.
            pub const fn device(self) -> Device {
                match self { $($(Self::$button)|* => Device::$device,)* }
            }
        }
    };
}

// Replays store a button by its position here, so a new one goes into a new group at the end.
buttons! {
    Keyboard {
        A "a", B "b", C "c", D "d", E "e", F "f", G "g", H "h", I "i", J "j", K "k", L "l", M "m",
        N "n", O "o", P "p", Q "q", R "r", S "s", T "t", U "u", V "v", W "w", X "x", Y "y", Z "z",
        Digit0 "0", Digit1 "1", Digit2 "2", Digit3 "3", Digit4 "4",
        Digit5 "5", Digit6 "6", Digit7 "7", Digit8 "8", Digit9 "9",
        F1 "f1", F2 "f2", F3 "f3", F4 "f4", F5 "f5", F6 "f6",
        F7 "f7", F8 "f8", F9 "f9", F10 "f10", F11 "f11", F12 "f12",
        Left "left", Right "right", Up "up", Down "down",
        Space "space", Enter "enter", Escape "escape", Tab "tab", Backspace "backspace",
        Insert "insert", Delete "delete", Home "home", End "end",
        PageUp "page-up", PageDown "page-down", CapsLock "caps-lock",
        LeftShift "left-shift", RightShift "right-shift",
        LeftControl "left-control", RightControl "right-control",
        LeftAlt "left-alt", RightAlt "right-alt",
        LeftCommand "left-command", RightCommand "right-command",
        Backquote "backquote", Minus "minus", Equal "equal",
        LeftBracket "left-bracket", RightBracket "right-bracket", Backslash "backslash",
        Semicolon "semicolon", Quote "quote", Comma "comma", Period "period", Slash "slash",
        IntlBackslash "intl-backslash",
        Numpad0 "numpad-0", Numpad1 "numpad-1", Numpad2 "numpad-2", Numpad3 "numpad-3",
        Numpad4 "numpad-4", Numpad5 "numpad-5", Numpad6 "numpad-6", Numpad7 "numpad-7",
        Numpad8 "numpad-8", Numpad9 "numpad-9", NumpadEnter "numpad-enter",
        NumpadAdd "numpad-add", NumpadSubtract "numpad-subtract",
        NumpadMultiply "numpad-multiply", NumpadDivide "numpad-divide",
        NumpadDecimal "numpad-decimal",
    }
    Mouse {
        MouseLeft "mouse-left", MouseRight "mouse-right", MouseMiddle "mouse-middle",
    }
    Pad {
        PadSouth "pad-south", PadEast "pad-east", PadWest "pad-west", PadNorth "pad-north",
        PadLeft "pad-left", PadRight "pad-right", PadUp "pad-up", PadDown "pad-down",
        PadStart "pad-start", PadSelect "pad-select",
        LeftShoulder "left-shoulder", RightShoulder "right-shoulder",
        LeftTrigger "left-trigger", RightTrigger "right-trigger",
        LeftStickLeft "left-stick-left", LeftStickRight "left-stick-right",
        LeftStickUp "left-stick-up", LeftStickDown "left-stick-down",
        LeftStickClick "left-stick-click",
        RightStickLeft "right-stick-left", RightStickRight "right-stick-right",
        RightStickUp "right-stick-up", RightStickDown "right-stick-down",
        RightStickClick "right-stick-click",
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Button {
    type Err = Error;

    /// Reads a [name](Self::name) in any letter case, with or without its hyphens.
    fn from_str(text: &str) -> Result<Self, Error> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| !"-_ ".contains(*c)).map(|c| c.to_ascii_lowercase())
        }
        let found = Self::ALL.iter().find(|button| letters(button.name()).eq(letters(text)));
        found.copied().ok_or_else(|| Error::UnknownButton(text.to_owned()))
    }
}
