//! Keys, pointer and gamepads as named actions.
