//! Everything around a game's rules: menus, dialogs, options, saves and a headless runner.
