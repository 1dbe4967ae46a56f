# Model-written. No native speaker has read it.

language-name = Polski

## The menu bar

menu-game = Gra
    .mnemonic = G
game-new = Nowa gra
    .mnemonic = N
game-save = Zapisz…
    .mnemonic = Z
game-load = Wczytaj…
    .mnemonic = W
game-undo = Cofnij
    .mnemonic = C
game-redo = Ponów
    .mnemonic = P
game-full-screen = Pełny ekran
    .mnemonic = E
game-graphics = Grafika
    .mnemonic = G
game-graphics-automatic = Automatyczna
    .mnemonic = A
game-graphics-sharp = Ostra
    .mnemonic = O
game-graphics-pixel = Pikselowa
    .mnemonic = P
game-capture = Przechwyć
game-screenshot = Zrzut ekranu
    .mnemonic = Z
game-gif = GIF z ostatnich 10 sekund
    .mnemonic = G
game-frame-times = Czasy klatek
    .mnemonic = S
game-spoken-menus = Czytaj menu na głos
    .mnemonic = Y
game-options = Opcje…
    .mnemonic = O
game-high-scores = Najlepsze wyniki…
    .mnemonic = J
game-exit = Zakończ
    .mnemonic = A
menu-help = Pomoc
    .mnemonic = P
help-instructions = Jak grać…
    .mnemonic = J
help-about = O grze { $title }
    .mnemonic = O
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, najwyżej { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = Anuluj
dialog-close = Zamknij
dialog-yes = Tak
dialog-no = Nie
dialog-on = Wł.
dialog-off = Wył.
dialog-unavailable = niedostępne
dialog-percent = { $value }%

## Title, pause and end

title-continue = Kontynuuj
title-play = Nowa gra
title-load = Wczytaj
title-high-scores = Najlepsze wyniki
title-options = Opcje
title-exit = Zakończ
title-version = Wersja { $version }
pause = Pauza
pause-resume = Wznów
pause-save = Zapisz
pause-load = Wczytaj
pause-options = Opcje
pause-title = Wyjdź do menu
leave-new-game = Zacząć nową grę?
leave-load = Wczytać tę grę?
leave-title = Wyjść do menu?
leave-exit = Zakończyć?
leave-lost = Trwająca gra przepadnie.
leave-unsaved = Niezapisane postępy przepadną.
end-lost = Koniec gry
end-won = Zwycięstwo!
end-place = { $place }. miejsce w tabeli
end-no-place = Tym razem bez miejsca w tabeli
end-again = Zagraj ponownie
end-title = Menu

## Several players, gamepads and touch

title-together = Gra wspólna
end-winner = Wygrywa gracz { $number }!
player-name = Gracz { $number }
join = Kto gra?
join-how = Każdy gracz naciska jeden ze swoich klawiszy albo przycisk na padzie.
join-press-key = Naciśnij { $key } lub przycisk pada
join-press-pad = Naciśnij przycisk pada
join-ready = Gotowe: { $with }
join-pad = Pad
join-lost = Pad gracza { $number } został odłączony. Podłącz go ponownie albo weź inny.
join-start = Start
controls-player = Sterowanie gracza { $number }…
controls-shared = { $button } to także klawisz gracza { $number }.
options-rumble = Wibracje
notice-pad-lost = Pad został odłączony.
button-tap = Dotknięcie

## High scores

scores = Najlepsze wyniki
scores-empty = Nie ma jeszcze wyników. Zdobądź pierwszy!
scores-slowed = ({ $speed }%) { $name }
scores-reset = Wyczyść…
scores-reset-question = Usunąć wszystkie wyniki z tej tabeli?
scores-export = Eksportuj wyniki
scores-import = Importuj wyniki
scores-exported = Wyniki są teraz w pliku { $file }.
scores-imported = Dodano wyniki z pliku { $file }.

## Replays, rewinding and crashes

title-daily = Gra dnia
table-daily = Gra dnia
scores-watch = Wybierz wynik, aby go obejrzeć.
scores-rewound = (cofano) { $name }
replay-play = Odtwórz
replay-pause = Pauza
replay-export = Eksportuj
replay-missing = Ten wynik nie ma powtórki.
action-rewind = Cofnij czas
rewinding = Cofanie
rewind-offer = Aby cofnąć czas, przytrzymaj { $key }
crash = Gra uległa awarii
crash-nothing-lost = Twoje ustawienia, wyniki i zapisy są bezpieczne.
crash-replay = Ten plik pokaże twórcom gry, co się stało: { $file }
crash-download = Pobierz powtórkę dla twórców gry

## Typing a name

name-high-score = Nowy rekord!
name-result = { $score }: { $place }. miejsce. Jak masz na imię?
name-player = Jak masz na imię?
name-nobody = Gracz
name-capitals = Wielkie
name-accents = Akcenty
name-space = Spacja
name-erase = Usuń

## Options

options = Opcje
options-general = Ogólne
options-sound = Dźwięk
options-display = Obraz
options-controls = Sterowanie
options-game = Gra
options-accessibility = Dostępność
options-language = Język
options-name = Twoje imię
profile = Profil
profiles = Kto gra?
profiles-current = { $name } (w użyciu)
profiles-new = Nowy profil…
profiles-delete-question = Usunąć profil „{ $name }” ze wszystkimi ustawieniami i zapisami?
options-spoken-menus = Czytaj menu na głos
options-export = Eksportuj ustawienia
options-import = Importuj ustawienia
options-exported = Ustawienia są teraz w pliku { $file }.
options-imported = Zastosowano ustawienia z pliku { $file }.
options-volume-master = Głośność
options-volume-music = Muzyka
options-volume-effects = Efekty
options-volume-voice = Głosy
options-volume-interface = Menu
options-mute = Wycisz
options-full-screen = Pełny ekran
options-window-size = Rozmiar okna
options-graphics = Grafika
options-vsync = Synchronizacja pionowa
options-text-size = Rozmiar tekstu
options-high-contrast = Wysoki kontrast
options-software = Rysuj bez karty graficznej
options-color-filter = Filtr kolorów
options-color-filter-protanopia = Czerwień (protanopia)
options-color-filter-deuteranopia = Zieleń (deuteranopia)
options-color-filter-tritanopia = Błękit (tritanopia)
options-less-motion = Mniej ruchu i błysków
options-speed = Szybkość gry
options-toggled = Przełączaj zamiast trzymać
toggled-hint = Jedno naciśnięcie włącza czynność, a następne ją wyłącza.
options-mono = Dźwięk mono
options-captions = Napisy do mowy
option-shake = Wstrząsy ekranu
keep = Zachować?
keep-countdown =
    { $seconds ->
        [one] Powrót za { $seconds } sekundę.
        [few] Powrót za { $seconds } sekundy.
        [many] Powrót za { $seconds } sekund.
       *[other] Powrót za { $seconds } sekundy.
    }
keep-yes = Zachowaj
keep-no = Przywróć
controls-defaults = Przywróć domyślne
controls-conflict = { $button } oznacza zarówno „{ $action }”, jak i „{ $other }”.
controls-press = Naciśnij klawisz lub przycisk.
action-left = W lewo
action-right = W prawo
action-up = W górę
action-down = W dół
action-fire = Strzał

## Saves

saves-save = Zapisz
saves-load = Wczytaj
saves-empty = Brak zapisanych gier.
saves-new = Nowy zapis…
saves-name = Jak go nazwać?
saves-numbered = Gra { $number }
saves-slot = Miejsce { $number }
saves-free = Puste
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Punkt kontrolny
saves-kind-station = Punkt zapisu
saves-kind-manual = Zapisana gra
saves-kind-auto = Autozapis
saves-order = Sortuj według
saves-order-time = Czasu
saves-order-kind = Rodzaju
saves-everyone = Wszyscy gracze
saves-delete = Usuń
saves-delete-question = Usunąć „{ $name }”?
saves-overwrite-question = Zastąpić „{ $name }”?
saves-saved = Gra została zapisana.

## Trouble with files

notice-making-gif = Tworzenie GIF-a…
notice-captured = Zapisano jako { $file }.
notice-not-saved = Nie udało się zapisać pliku { $file }. ({ $cause })
notice-not-read = Nie udało się odczytać pliku { $file }. ({ $cause })
notice-cannot-save = Tu nie da się nic zapisać: ustawienia, wyniki i gry przetrwają tylko do wyjścia.
notice-may-forget = Ta przeglądarka może po zamknięciu zapomnieć wyniki i zapisane gry. Wyniki można wyeksportować w opcjach.
notice-restored = Plik { $file } był uszkodzony, więc użyto jego ostatniej dobrej kopii. Uszkodzony plik zachowano jako { $kept }.
notice-damaged = Plik { $file } był uszkodzony i nie ma dobrej kopii. Zachowano go jako { $kept }.
notice-newer = Plik { $file } pochodzi z nowszej wersji gry i pozostaje bez zmian.
notice-too-large = Plik { $file } jest za duży, by go odczytać, i pozostaje bez zmian.
notice-wrong-value = Plik { $file } ma błędną wartość „{ $key }”, więc użyto domyślnej.
loading = Wczytywanie…
loading-failed = Nie można wczytać plików gry: { $cause }
notice-astray = Powtórka rozeszła się z grą w kroku { $step }.
notice-no-table = Wynik nie został zachowany: gra nie ma tabeli „{ $table }”.

## Help

instructions = Jak grać
about-licences = Licencje
about-engine = Zrobione w Coinop. Krój pisma Inter, autorstwa Inter Project Authors.

## Keys and buttons

button-left = W lewo
button-right = W prawo
button-up = W górę
button-down = W dół
button-space = Spacja
button-enter = Enter
button-escape = Esc
button-tab = Tab
button-backspace = Backspace
button-insert = Insert
button-delete = Delete
button-home = Home
button-end = End
button-page-up = Page Up
button-page-down = Page Down
button-caps-lock = Caps Lock
button-left-shift = Lewy Shift
button-right-shift = Prawy Shift
button-left-control = Lewy Ctrl
button-right-control = Prawy Ctrl
button-left-alt = Lewy Alt
button-right-alt = Prawy Alt
button-left-command = Lewy Cmd
button-right-command = Prawy Cmd
button-numpad = Num { $key }
button-mouse-left = Kliknięcie
button-mouse-right = Prawy przycisk
button-mouse-middle = Środkowy przycisk
button-pad = Pad { $key }
button-left-stick = Gałka { $key }
button-right-stick = Prawa gałka { $key }
