language-name = Italiano

## The menu bar

menu-game = Gioco
    .mnemonic = G
game-new = Nuova partita
    .mnemonic = N
game-save = Salva…
    .mnemonic = S
game-load = Carica…
    .mnemonic = C
game-undo = Annulla
    .mnemonic = A
game-redo = Ripeti
    .mnemonic = R
game-full-screen = Schermo intero
    .mnemonic = I
game-graphics = Grafica
    .mnemonic = G
game-graphics-automatic = Automatica
    .mnemonic = A
game-graphics-sharp = Nitida
    .mnemonic = N
game-graphics-pixel = Pixel
    .mnemonic = P
game-frame-times = Tempi dei fotogrammi
    .mnemonic = T
game-spoken-menus = Leggi i menu
    .mnemonic = L
game-options = Opzioni…
    .mnemonic = O
game-high-scores = Punteggi migliori…
    .mnemonic = P
game-exit = Esci
    .mnemonic = E
menu-help = Aiuto
    .mnemonic = A
help-instructions = Come si gioca…
    .mnemonic = C
help-about = Informazioni su { $title }
    .mnemonic = I
shortcut-control = Ctrl+{ $key }
shortcut-command = Cmd+{ $key }
frame-times = { $mean } ms, al massimo { $worst } ms

## Every dialog

dialog-ok = OK
dialog-cancel = Annulla
dialog-close = Chiudi
dialog-yes = Sì
dialog-no = No
dialog-on = Attivo
dialog-off = Non attivo
dialog-unavailable = non disponibile
dialog-percent = { $value }%

## Title, pause and end

title-continue = Continua
title-play = Nuova partita
title-load = Carica
title-high-scores = Punteggi migliori
title-options = Opzioni
title-exit = Esci
title-version = Versione { $version }
pause = Pausa
pause-resume = Riprendi
pause-save = Salva
pause-load = Carica
pause-options = Opzioni
pause-title = Torna al titolo
end-lost = Partita finita
end-won = Hai vinto!
end-place = Posizione { $place } in classifica
end-no-place = Niente classifica questa volta
end-again = Gioca ancora
end-title = Titolo

## High scores

scores = Punteggi migliori
scores-empty = Ancora nessun punteggio. Comincia tu!
scores-reset = Azzera…
scores-reset-question = Cancellare tutti i punteggi di questa classifica?

## Typing a name

name-high-score = Un nuovo record!
name-result = { $score }: posizione { $place }. Come ti chiami?
name-player = Come ti chiami?
name-nobody = Giocatore
name-capitals = Maiuscole
name-accents = Accenti
name-space = Spazio
name-erase = Cancella

## Options

options = Opzioni
options-general = Generali
options-sound = Audio
options-display = Schermo
options-controls = Comandi
options-game = Gioco
options-language = Lingua
options-name = Il tuo nome
options-spoken-menus = Leggi i menu ad alta voce
options-export = Esporta impostazioni
options-import = Importa impostazioni
options-exported = Le impostazioni sono ora in { $file }.
options-imported = Sono state applicate le impostazioni di { $file }.
options-volume-master = Volume
options-volume-music = Musica
options-volume-effects = Effetti
options-volume-voice = Voci
options-volume-interface = Menu
options-mute = Muto
options-full-screen = Schermo intero
options-window-size = Dimensioni della finestra
options-graphics = Grafica
options-vsync = Sincronia verticale
keep = Mantenere questa modifica?
keep-countdown =
    { $seconds ->
        [one] Ripristino tra { $seconds } secondo.
       *[other] Ripristino tra { $seconds } secondi.
    }
keep-yes = Mantieni
keep-no = Ripristina
controls-defaults = Comandi predefiniti
controls-conflict = { $button } vale per «{ $action }» e «{ $other }».
controls-press = Premi il tasto o il pulsante che vuoi.
action-left = Sinistra
action-right = Destra
action-up = Su
action-down = Giù
action-fire = Fuoco

## Saves

saves-save = Salva
saves-load = Carica
saves-empty = Nessun salvataggio.
saves-new = Nuovo salvataggio…
saves-name = Che nome vuoi dargli?
saves-numbered = Partita { $number }
saves-slot = Slot { $number }
saves-free = Vuoto
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Checkpoint
saves-kind-station = Punto di salvataggio
saves-kind-manual = Salvataggio
saves-kind-auto = Salvataggio automatico
saves-order = Ordina per
saves-order-time = Data
saves-order-kind = Tipo
saves-everyone = Tutti i giocatori
saves-delete = Elimina
saves-delete-question = Eliminare «{ $name }»?
saves-overwrite-question = Sovrascrivere «{ $name }»?
saves-saved = Partita salvata.

## Trouble with files

notice-not-saved = Impossibile salvare { $file }. ({ $cause })
notice-not-read = Impossibile leggere { $file }. ({ $cause })
notice-cannot-save = Qui non si può salvare: impostazioni, punteggi e partite andranno persi all’uscita.
notice-restored = { $file } era danneggiato: si usa l’ultima copia integra. Il file danneggiato è conservato come { $kept }.
notice-damaged = { $file } era danneggiato e non ha una copia integra. È conservato come { $kept }.
notice-newer = { $file } proviene da una versione più recente del gioco e non viene modificato.
notice-too-large = { $file } è troppo grande per essere letto e non viene modificato.
notice-wrong-value = { $file } ha un valore errato per «{ $key }»: si usa quello predefinito.

## Help

instructions = Come si gioca
about-engine = Realizzato con Coinop. Carattere: Inter, degli Inter Project Authors.

## Keys and buttons

button-left = Sinistra
button-right = Destra
button-up = Su
button-down = Giù
button-space = Spazio
button-enter = Invio
button-escape = Esc
button-tab = Tab
button-backspace = Backspace
button-insert = Ins
button-delete = Canc
button-home = Home
button-end = Fine
button-page-up = Pag su
button-page-down = Pag giù
button-caps-lock = Bloc Maiusc
button-left-shift = Maiusc sinistro
button-right-shift = Maiusc destro
button-left-control = Ctrl sinistro
button-right-control = Ctrl destro
button-left-alt = Alt sinistro
button-right-alt = Alt destro
button-left-command = Cmd sinistro
button-right-command = Cmd destro
button-numpad = Num { $key }
button-mouse-left = Clic
button-mouse-right = Clic destro
button-mouse-middle = Clic centrale
button-pad = Pad { $key }
button-left-stick = Levetta { $key }
button-right-stick = Levetta destra { $key }
