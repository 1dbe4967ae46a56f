language-name = Deutsch

## The menu bar

menu-game = Spiel
    .mnemonic = S
game-new = Neues Spiel
    .mnemonic = N
game-save = Speichern …
    .mnemonic = S
game-load = Laden …
    .mnemonic = L
game-undo = Rückgängig
    .mnemonic = R
game-redo = Wiederholen
    .mnemonic = W
game-full-screen = Vollbild
    .mnemonic = V
game-graphics = Grafik
    .mnemonic = G
game-graphics-automatic = Automatisch
    .mnemonic = A
game-graphics-sharp = Scharf
    .mnemonic = S
game-graphics-pixel = Pixel
    .mnemonic = P
game-capture = Aufnehmen
game-screenshot = Bildschirmfoto
    .mnemonic = B
game-gif = GIF der letzten 10 Sekunden
    .mnemonic = G
game-frame-times = Bildzeiten
    .mnemonic = Z
game-spoken-menus = Menüs vorlesen
    .mnemonic = M
game-options = Optionen …
    .mnemonic = O
game-high-scores = Bestenliste …
    .mnemonic = E
game-exit = Beenden
    .mnemonic = B
menu-help = Hilfe
    .mnemonic = H
help-instructions = Anleitung …
    .mnemonic = A
help-about = Über { $title }
    .mnemonic = B
shortcut-control = Strg+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, höchstens { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = Abbrechen
dialog-close = Schließen
dialog-yes = Ja
dialog-no = Nein
dialog-on = An
dialog-off = Aus
dialog-unavailable = nicht verfügbar
dialog-percent = { $value } %

## Title, pause and end

title-continue = Fortsetzen
title-play = Neues Spiel
title-load = Laden
title-high-scores = Bestenliste
title-options = Optionen
title-exit = Beenden
title-version = Version { $version }
pause = Pause
pause-resume = Weiterspielen
pause-save = Speichern
pause-load = Laden
pause-options = Optionen
pause-title = Zum Titelbild
leave-new-game = Neues Spiel beginnen?
leave-load = Diesen Spielstand laden?
leave-title = Zum Titelbild?
leave-exit = Beenden?
leave-lost = Das laufende Spiel geht verloren.
leave-unsaved = Was nicht gespeichert ist, geht verloren.
end-lost = Spiel vorbei
end-won = Gewonnen!
end-place = Platz { $place } in der Bestenliste
end-no-place = Diesmal kein Platz in der Bestenliste
end-again = Noch einmal
end-title = Titelbild

## Several players, gamepads and touch

title-together = Gemeinsam spielen
end-winner = Spieler { $number } gewinnt!
player-name = Spieler { $number }
join = Wer spielt mit?
join-how = Alle drücken eine ihrer Tasten oder einen Knopf am Gamepad.
join-press-key = { $key } oder Gamepad drücken
join-press-pad = Knopf am Gamepad drücken
join-ready = Bereit: { $with }
join-pad = Gamepad
join-lost = Das Gamepad von Spieler { $number } ist getrennt. Schließe es wieder an oder nimm ein anderes.
join-start = Starten
controls-player = Steuerung von Spieler { $number } …
controls-shared = { $button } ist auch eine Taste von Spieler { $number }.
options-rumble = Vibration
notice-pad-lost = Das Gamepad ist getrennt.
button-tap = Tippen

## High scores

scores = Bestenliste
scores-empty = Noch keine Einträge. Mach den Anfang!
scores-slowed = ({ $speed } %) { $name }
scores-reset = Zurücksetzen …
scores-reset-question = Alle Einträge dieser Liste löschen?
scores-export = Bestwerte exportieren
scores-import = Bestwerte importieren
scores-exported = Die Bestwerte stehen jetzt in { $file }.
scores-imported = Die Bestwerte aus { $file } wurden hinzugefügt.

## Replays, rewinding and crashes

title-daily = Spiel des Tages
table-daily = Heute
scores-watch = Wähle ein Ergebnis, um es anzusehen.
scores-rewound = (gespult) { $name }
replay-play = Abspielen
replay-pause = Pause
replay-export = Exportieren
replay-missing = Zu diesem Ergebnis gibt es keine Aufzeichnung.
action-rewind = Zurückspulen
rewinding = Spult zurück
rewind-offer = Zum Zurückspulen { $key } halten
crash = Das Spiel ist abgestürzt
crash-nothing-lost = Deine Einstellungen, Ergebnisse und Spielstände sind sicher.
crash-replay = Diese Datei zeigt den Entwicklern, was passiert ist: { $file }
crash-download = Aufzeichnung für die Entwickler herunterladen

## Typing a name

name-high-score = Ein neuer Bestwert!
name-result = { $score }: Platz { $place }. Wie heißt du?
name-player = Wie heißt du?
name-nobody = Spieler
name-capitals = Großschrift
name-accents = Akzente
name-space = Leerzeichen
name-erase = Löschen

## Options

options = Optionen
options-general = Allgemein
    .phonemes = a1 lc g ax m ay2 n
options-sound = Ton
options-display = Anzeige
options-controls = Steuerung
options-game = Spiel
options-accessibility = Zugänglichkeit
options-language = Sprache
options-name = Dein Name
profile = Profil
profiles = Wer spielt?
profiles-current = { $name } (aktiv)
profiles-new = Neues Profil…
profiles-delete-question = „{ $name }“ mit allen Einstellungen und Spielständen löschen?
options-spoken-menus = Menüs vorlesen
options-export = Einstellungen exportieren
options-import = Einstellungen importieren
options-exported = Die Einstellungen stehen jetzt in { $file }.
options-imported = Jetzt gelten die Einstellungen aus { $file }.
options-volume-master = Lautstärke
options-volume-music = Musik
options-volume-effects = Effekte
options-volume-voice = Stimmen
options-volume-interface = Menüs
options-mute = Stumm
options-full-screen = Vollbild
options-window-size = Fenstergröße
options-graphics = Grafik
options-vsync = Vertikale Synchronisation
    .phonemes = v eh ax t i k a1 lc ax / z ue n k rh o n i z a tt s y o1 n
options-text-size = Textgröße
options-high-contrast = Hoher Kontrast
options-software = Ohne Grafikkarte zeichnen
options-color-filter = Farbfilter
options-color-filter-protanopia = Rot (Protanopie)
options-color-filter-deuteranopia = Grün (Deuteranopie)
options-color-filter-tritanopia = Blau (Tritanopie)
options-less-motion = Weniger Bewegung und Blitze
options-speed = Spieltempo
options-toggled = Umschalten statt Halten
toggled-hint = Ein Druck hält die Aktion, der nächste lässt sie los.
options-mono = Mono-Ton
options-captions = Untertitel für Sprache
option-shake = Bild wackeln lassen
keep = Beibehalten?
    .phonemes = b ay1 b ax hh a lc t ax n ?
keep-countdown =
    { $seconds ->
        [one] Zurück in { $seconds } Sekunde.
       *[other] Zurück in { $seconds } Sekunden.
    }
keep-yes = Beibehalten
    .phonemes = b ay1 b ax hh a lc t ax n
keep-no = Zurück
controls-defaults = Standardbelegung
controls-conflict = { $button } gilt für „{ $action }“ und „{ $other }“.
controls-press = Drücke die Taste dafür.
action-left = Links
action-right = Rechts
action-up = Hoch
action-down = Runter
action-fire = Feuer

## Saves

saves-save = Speichern
saves-load = Laden
saves-empty = Keine Spielstände.
saves-new = Neuer Spielstand …
saves-name = Wie soll er heißen?
saves-numbered = Spiel { $number }
saves-slot = Platz { $number }
saves-free = Leer
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Kontrollpunkt
saves-kind-station = Speicherpunkt
saves-kind-manual = Spielstand
saves-kind-auto = Automatisch
saves-order = Sortierung
saves-order-time = Zeit
saves-order-kind = Art
saves-everyone = Alle Spieler
saves-delete = Löschen
saves-delete-question = „{ $name }“ löschen?
saves-overwrite-question = „{ $name }“ überschreiben?
saves-saved = Spiel gespeichert.

## Trouble with files

notice-making-gif = Das GIF wird erstellt …
notice-captured = Gespeichert als { $file }.
notice-not-saved = { $file } konnte nicht gespeichert werden. ({ $cause })
notice-not-read = { $file } konnte nicht gelesen werden. ({ $cause })
notice-cannot-save = Hier lässt sich nichts speichern: Einstellungen, Bestwerte und Spielstände halten nur bis zum Beenden.
notice-may-forget = Dieser Browser vergisst Bestwerte und Spielstände vielleicht beim Schließen. In den Optionen kannst du die Bestwerte exportieren.
notice-restored = { $file } war beschädigt, daher gilt die letzte heile Kopie. Die beschädigte Datei bleibt als { $kept } erhalten.
notice-damaged = { $file } war beschädigt, und es gibt keine heile Kopie. Die Datei bleibt als { $kept } erhalten.
notice-newer = { $file } stammt von einer neueren Version des Spiels und bleibt unverändert.
notice-too-large = { $file } ist zu groß zum Lesen und bleibt unverändert.
notice-wrong-value = { $file } enthält einen falschen Wert für „{ $key }“, daher gilt der Standard.
loading = Wird geladen …
loading-failed = Die Dateien des Spiels können nicht geladen werden: { $cause }
notice-astray = Die Aufzeichnung weicht bei Schritt { $step } ab.
notice-no-table = Das Ergebnis wird nicht eingetragen: Das Spiel hat keine Tabelle „{ $table }“.

## Help

instructions = Anleitung
about-licences = Lizenzen
about-engine = Gemacht mit Coinop. Schrift: Inter, von den Inter Project Authors.

## Keys and buttons

button-left = Links
button-right = Rechts
button-up = Hoch
button-down = Runter
button-space = Leertaste
button-enter = Eingabe
button-escape = Esc
button-tab = Tab
    .phonemes = t eh1 p
button-backspace = Rücktaste
button-insert = Einfg
    .phonemes = ay1 n f ue g ax n
button-delete = Entf
    .phonemes = eh n t f eh1 ax n ax n
button-home = Pos1
    .phonemes = pp o z i tt s y o1 n / ay1 n s
button-end = Ende
button-page-up = Bild auf
button-page-down = Bild ab
button-caps-lock = Feststelltaste
button-left-shift = Umschalt links
button-right-shift = Umschalt rechts
button-left-control = Strg links
button-right-control = Strg rechts
button-left-alt = Alt links
button-right-alt = Alt rechts
button-left-command = Cmd links
    .phonemes = b ax f e1 lc / lc ih1 ng k s
button-right-command = Cmd rechts
    .phonemes = b ax f e1 lc / rh eh1 hy t s
button-numpad = Num { $key }
button-mouse-left = Klick
button-mouse-right = Rechtsklick
button-mouse-middle = Mittelklick
button-pad = Pad { $key }
button-left-stick = Stick { $key }
button-right-stick = Rechter Stick { $key }
