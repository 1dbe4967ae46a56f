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
    .phonemes = rr i pp eh1 tt i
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
game-capture = Cattura
game-screenshot = Schermata
    .mnemonic = S
game-gif = GIF degli ultimi 10 secondi
    .mnemonic = G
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
leave-new-game = Iniziare una nuova partita?
leave-load = Caricare questa partita?
leave-title = Tornare al titolo?
leave-exit = Uscire?
leave-lost = La partita in corso andrà persa.
leave-unsaved = Ciò che non hai salvato andrà perso.
end-lost = Partita finita
end-won = Hai vinto!
end-place = Posizione { $place } in classifica
end-no-place = Niente classifica questa volta
end-again = Gioca ancora
end-title = Titolo

## Several players, gamepads and touch

title-together = Gioca in compagnia
end-winner = Vince il giocatore { $number }!
player-name = Giocatore { $number }
join = Chi gioca?
join-how = Ognuno preme uno dei suoi tasti o un pulsante di un gamepad.
join-press-key = Premi { $key } o un gamepad
join-press-pad = Premi un pulsante del gamepad
join-ready = Pronto: { $with }
join-pad = Gamepad
join-lost = Il gamepad del giocatore { $number } è scollegato. Ricollegalo o prendine un altro.
join-start = Inizia
controls-player = Comandi del giocatore { $number }…
controls-shared = { $button } è anche un tasto del giocatore { $number }.
options-rumble = Vibrazione
notice-pad-lost = Il gamepad è scollegato.
button-tap = Tocca

## High scores

scores = Punteggi migliori
scores-empty = Ancora nessun punteggio. Comincia tu!
    .phonemes = a n kk o1 dx a / n e s s u1 n / pp u n tt e1 d jh o . kk o m i1 n ch a / tt u1 !
scores-slowed = ({ $speed }%) { $name }
scores-reset = Azzera…
    .phonemes = a d d z eh1 dx a .
scores-reset-question = Cancellare tutti i punteggi di questa classifica?
scores-export = Esporta punteggi
scores-import = Importa punteggi
scores-exported = I punteggi sono ora in { $file }.
scores-imported = Sono stati aggiunti i punteggi di { $file }.

## Replays, rewinding and crashes

title-daily = Partita del giorno
table-daily = Del giorno
scores-watch = Scegli un punteggio per rivederlo.
scores-rewound = (riavvolta) { $name }
replay-play = Riproduci
replay-pause = Pausa
replay-export = Esporta
replay-missing = Questo punteggio non ha un replay.
action-rewind = Riavvolgi
rewinding = Riavvolgimento
rewind-offer = Per riavvolgere, tieni premuto { $key }
crash = Il gioco si è bloccato
crash-nothing-lost = Le impostazioni, i punteggi e i salvataggi sono al sicuro.
crash-replay = Questo file mostra agli autori del gioco che cosa è successo: { $file }
crash-download = Scarica un replay per gli autori del gioco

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
options-accessibility = Accessibilità
options-language = Lingua
options-name = Il tuo nome
profile = Profilo
profiles = Chi gioca?
profiles-current = { $name } (in uso)
profiles-new = Nuovo profilo…
profiles-delete-question = Eliminare «{ $name }», con le sue impostazioni e i suoi salvataggi?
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
    .phonemes = s i ng kk dx o n i1 a / v e rr tt i kk a1 lc e
options-text-size = Dimensione del testo
options-high-contrast = Contrasto elevato
options-software = Disegna senza scheda video
options-color-filter = Filtro colori
options-color-filter-protanopia = Rosso (protanopia)
options-color-filter-deuteranopia = Verde (deuteranopia)
options-color-filter-tritanopia = Blu (tritanopia)
options-less-motion = Meno movimento e lampi
options-speed = Velocità di gioco
options-toggled = Alterna senza tenere
toggled-hint = Una pressione tiene attiva l’azione, la successiva la rilascia.
options-mono = Audio mono
options-captions = Sottotitoli per le voci
option-shake = Tremolio dello schermo
keep = Mantenere questa modifica?
keep-countdown =
    { $seconds ->
        [one] Ripristino tra { $seconds } secondo.
       *[other] Ripristino tra { $seconds } secondi.
    }
keep-yes = Mantieni
keep-no = Ripristina
    .phonemes = rr i pp dx i1 s tt i n a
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
    .phonemes = n e s s u1 n / s a lc v a tt a1 d jh o .
saves-new = Nuovo salvataggio…
saves-name = Che nome vuoi dargli?
saves-numbered = Partita { $number }
saves-slot = Slot { $number }
saves-free = Vuoto
saves-detail = { $kind }, { $time }
saves-kind-checkpoint = Checkpoint
    .phonemes = ch eh1 kk pp o y n tt
saves-kind-station = Punto di salvataggio
saves-kind-manual = Salvataggio
saves-kind-auto = Salvataggio automatico
saves-order = Ordina per
saves-order-time = Data
saves-order-kind = Tipo
saves-everyone = Tutti i giocatori
saves-delete = Elimina
    .phonemes = e lc i1 m i n a
saves-delete-question = Eliminare «{ $name }»?
saves-overwrite-question = Sovrascrivere «{ $name }»?
saves-saved = Partita salvata.

## Trouble with files

notice-making-gif = Creazione della GIF…
notice-captured = Salvato come { $file }.
notice-not-saved = Impossibile salvare { $file }. ({ $cause })
notice-not-read = Impossibile leggere { $file }. ({ $cause })
notice-cannot-save = Qui non si può salvare: impostazioni, punteggi e partite andranno persi all’uscita.
notice-may-forget = Questo browser potrebbe dimenticare punteggi e partite alla chiusura. Puoi esportare i punteggi nelle Opzioni.
notice-restored = { $file } era danneggiato: si usa l’ultima copia integra. Il file danneggiato è conservato come { $kept }.
notice-damaged = { $file } era danneggiato e non ha una copia integra. È conservato come { $kept }.
notice-newer = { $file } proviene da una versione più recente del gioco e non viene modificato.
notice-too-large = { $file } è troppo grande per essere letto e non viene modificato.
notice-wrong-value = { $file } ha un valore errato per «{ $key }»: si usa quello predefinito.
loading = Caricamento…
loading-failed = Impossibile caricare i file del gioco: { $cause }
notice-astray = Il replay diverge al passo { $step }.
notice-no-table = Il punteggio non viene salvato: il gioco non ha una classifica «{ $table }».

## Help

instructions = Come si gioca
about-licences = Licenze
about-engine = Realizzato con Coinop. Carattere: Inter, degli Inter Project Authors.

## Keys and buttons

button-left = Sinistra
button-right = Destra
button-up = Su
button-down = Giù
button-space = Spazio
button-enter = Invio
    .phonemes = i n v i1 o
button-escape = Esc
button-tab = Tab
button-backspace = Backspace
    .phonemes = b eh1 kk s pp e y s
button-insert = Ins
    .phonemes = i n s e dx i1 sh i
button-delete = Canc
    .phonemes = kk a n ch eh1 lc lc a
button-home = Home
    .phonemes = o1 m
button-end = Fine
button-page-up = Pag su
    .phonemes = pp a1 jh i n a / s u1
button-page-down = Pag giù
    .phonemes = pp a1 jh i n a / jh u1
button-caps-lock = Bloc Maiusc
    .phonemes = b lc ao1 kk kk o / m a y u1 s kk o lc o
button-left-shift = Maiusc sinistro
    .phonemes = m a y u1 s kk o lc o / s i n i1 s tt dx o
button-right-shift = Maiusc destro
    .phonemes = m a y u1 s kk o lc o / d e1 s tt dx o
button-left-control = Ctrl sinistro
button-right-control = Ctrl destro
button-left-alt = Alt sinistro
button-right-alt = Alt destro
button-left-command = Cmd sinistro
    .phonemes = kk o m a1 n d o / s i n i1 s tt dx o
button-right-command = Cmd destro
    .phonemes = kk o m a1 n d o / d e1 s tt dx o
button-numpad = Num { $key }
button-mouse-left = Clic
button-mouse-right = Clic destro
button-mouse-middle = Clic centrale
button-pad = Pad { $key }
button-left-stick = Levetta { $key }
button-right-stick = Levetta destra { $key }
