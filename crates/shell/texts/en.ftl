language-name = English

## The menu bar

menu-game = Game
    .mnemonic = G
game-new = New Game
    .mnemonic = N
game-save = Save…
    .mnemonic = S
game-load = Load…
    .mnemonic = L
game-undo = Undo
    .mnemonic = U
game-redo = Redo
    .mnemonic = R
game-full-screen = Full Screen
    .mnemonic = F
game-graphics = Graphics
    .mnemonic = G
game-graphics-automatic = Automatic
    .mnemonic = A
game-graphics-sharp = Sharp
    .mnemonic = S
game-graphics-pixel = Pixel
    .mnemonic = P
game-capture = Capture
game-screenshot = Screenshot
    .mnemonic = S
game-gif = GIF of the Last 10 Seconds
    .mnemonic = G
game-frame-times = Frame Times
    .mnemonic = T
game-spoken-menus = Read Menus Aloud
    .mnemonic = M
game-options = Options…
    .mnemonic = O
game-high-scores = High Scores…
    .mnemonic = H
game-exit = Exit
    .mnemonic = X
menu-help = Help
    .mnemonic = H
help-instructions = How to Play…
    .mnemonic = H
help-about = About { $title }
    .mnemonic = A
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, at worst { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = Cancel
dialog-close = Close
dialog-yes = Yes
dialog-no = No
dialog-on = On
dialog-off = Off
dialog-unavailable = not available
dialog-percent = { $value }%

## Title, pause and end

title-continue = Continue
title-play = New Game
title-load = Load
title-high-scores = High Scores
title-options = Options
title-exit = Exit
title-version = Version { $version }
pause = Paused
pause-resume = Resume
pause-save = Save
pause-load = Load
pause-options = Options
pause-title = Quit to Title
leave-new-game = Start a new game?
leave-load = Load this game?
leave-title = Quit to the title?
leave-exit = Exit?
leave-lost = The game in progress will be lost.
leave-unsaved = Whatever you have not saved will be lost.
end-lost = Game Over
end-won = You Win!
end-place = Place { $place } in the table
end-no-place = No place in the table this time
end-again = Play Again
end-title = Title

## Several players, gamepads and touch

title-together = Play Together
end-winner = Player { $number } Wins!
player-name = Player { $number }
join = Who Is Playing?
join-how = Each player presses one of their keys, or a button on a gamepad.
join-press-key = Press { $key } or a gamepad button
join-press-pad = Press a gamepad button
join-ready = Ready: { $with }
join-pad = Gamepad
join-lost = The gamepad of player { $number } is disconnected. Connect it again, or take another.
join-start = Start
controls-player = Controls of Player { $number }…
controls-shared = { $button } is also a key of player { $number }.
options-rumble = Rumble
notice-pad-lost = The gamepad is disconnected.
button-tap = Tap

## High scores

scores = High Scores
scores-empty = No scores yet. Be the first!
scores-slowed = ({ $speed }%) { $name }
scores-reset = Reset…
scores-reset-question = Delete all scores in this table?
scores-export = Export Scores
scores-import = Import Scores
scores-exported = The scores are now in { $file }.
scores-imported = The scores from { $file } have been added.

## Replays, rewinding and crashes

title-daily = Daily Game
table-daily = Daily
scores-watch = Choose a score to watch it.
scores-rewound = (rewound) { $name }
replay-play = Play
replay-pause = Pause
replay-export = Export
replay-missing = This score has no replay.
action-rewind = Rewind
rewinding = Rewinding
rewind-offer = To rewind, hold { $key }
crash = The Game Has Crashed
crash-nothing-lost = Your settings, scores and saved games are safe.
crash-replay = This file shows the game’s maker what happened: { $file }
crash-download = Download a Replay for the Game’s Maker

## Typing a name

name-high-score = A New High Score!
name-result = { $score }: place { $place }. What is your name?
name-player = What is your name?
name-nobody = Player
name-capitals = Capitals
name-accents = Accents
    .phonemes = ae1 k s eh n t s
name-space = Space
name-erase = Erase
    .phonemes = ih r ey1 s

## Options

options = Options
options-general = General
options-sound = Sound
options-display = Display
options-controls = Controls
options-game = Game
options-accessibility = Accessibility
options-language = Language
options-name = Your name
profile = Profile
profiles = Who Is Playing?
profiles-current = { $name } (in use)
profiles-new = New Profile…
profiles-delete-question = Delete “{ $name }”, with all their settings and saved games?
options-spoken-menus = Read menus aloud
options-export = Export Settings
    .phonemes = eh1 k s p ao r t / s eh1 t ih ng z
options-import = Import Settings
options-exported = The settings are now in { $file }.
options-imported = The settings from { $file } now apply.
options-volume-master = Volume
options-volume-music = Music
options-volume-effects = Effects
options-volume-voice = Voices
options-volume-interface = Menus
options-mute = Mute
options-full-screen = Full screen
options-window-size = Window size
options-graphics = Graphics
options-vsync = Vertical sync
options-text-size = Text size
options-high-contrast = High contrast
options-software = Draw without graphics card
options-color-filter = Colour filter
options-color-filter-protanopia = Red (protanopia)
options-color-filter-deuteranopia = Green (deuteranopia)
options-color-filter-tritanopia = Blue (tritanopia)
options-less-motion = Less motion and flashing
options-speed = Game speed
options-toggled = Toggle in place of hold
toggled-hint = One press holds the action down, and the next lets it go.
options-mono = Mono sound
options-captions = Captions for speech
option-shake = Screen shake
keep = Keep this?
keep-countdown =
    { $seconds ->
        [one] Going back in { $seconds } second.
       *[other] Going back in { $seconds } seconds.
    }
keep-yes = Keep
keep-no = Go Back
controls-defaults = Restore Defaults
controls-conflict = { $button } does both “{ $action }” and “{ $other }”.
controls-press = Press a key or button for this.
action-left = Left
action-right = Right
action-up = Up
action-down = Down
action-fire = Fire

## Saves

saves-save = Save
saves-load = Load
saves-empty = No saved games.
saves-new = New Save…
saves-name = What should it be called?
saves-numbered = Game { $number }
saves-slot = Slot { $number }
saves-free = Empty
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Checkpoint
saves-kind-station = Save point
saves-kind-manual = Saved game
saves-kind-auto = Autosave
saves-order = Sort by
saves-order-time = Time
saves-order-kind = Kind
saves-everyone = All players
saves-delete = Delete
saves-delete-question = Delete “{ $name }”?
saves-overwrite-question = Overwrite “{ $name }”?
saves-saved = Game saved.

## Trouble with files

notice-making-gif = Making the GIF…
notice-captured = Saved as { $file }.
notice-not-saved = { $file } could not be saved. ({ $cause })
notice-not-read = { $file } could not be read. ({ $cause })
notice-cannot-save = Nothing can be saved here: settings, scores and games last only until you exit.
notice-may-forget = This browser may forget scores and saved games when it closes. You can export the scores in Options.
notice-restored = { $file } was damaged, so its last good copy is used. The damaged file is kept as { $kept }.
notice-damaged = { $file } was damaged and has no good copy. It is kept as { $kept }.
notice-newer = { $file } is from a newer version of the game and is left alone.
notice-too-large = { $file } is too large to be read, and is left alone.
notice-wrong-value = { $file } has a wrong value for “{ $key }”, so the default is used.
loading = Loading…
loading-failed = The game’s files cannot be loaded: { $cause }
notice-astray = The replay went astray at step { $step }.
notice-no-table = The score is not kept: the game has no table named “{ $table }”.

## Help

instructions = How to Play
about-licences = Licences
about-engine = Made with Coinop. Set in Inter, by the Inter Project Authors.

## Keys and buttons

button-left = Left
button-right = Right
button-up = Up
button-down = Down
button-space = Space
button-enter = Enter
button-escape = Esc
button-tab = Tab
button-backspace = Backspace
button-insert = Insert
    .phonemes = ih2 n s er1 t
button-delete = Delete
button-home = Home
button-end = End
button-page-up = Page Up
button-page-down = Page Down
button-caps-lock = Caps Lock
button-left-shift = Left Shift
button-right-shift = Right Shift
button-left-control = Left Ctrl
button-right-control = Right Ctrl
button-left-alt = Left Alt
button-right-alt = Right Alt
button-left-command = Left Cmd
button-right-command = Right Cmd
button-numpad = Num { $key }
button-mouse-left = Click
button-mouse-right = Right click
button-mouse-middle = Middle click
button-pad = Pad { $key }
button-left-stick = Stick { $key }
button-right-stick = Right stick { $key }
