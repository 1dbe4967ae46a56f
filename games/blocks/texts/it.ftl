game-title = Blocks
game-tagline = Completa le righe prima che il pozzo si riempia.
game-about = La musica è Korobeiniki, un canto popolare russo.
game-instructions =
    Sposta e ruota i pezzi per riempire righe intere. Le righe piene spariscono, e ogni dieci il gioco accelera.

    Quattro righe insieme valgono di più, come una T ruotata in uno spazio stretto. Puoi tenere un pezzo di riserva.

    Le frecce spostano, Su o X ruota, Z ruota al contrario, Spazio fa cadere e C mette in riserva. Puoi cambiarli nelle opzioni.

    In due, fare due o più righe insieme manda righe di pietra all’avversario. Le tue righe annullano quelle ancora in attesa.

action-down = Scendi
action-turn = Ruota a destra
action-turn-back = Ruota a sinistra
action-drop = Fai cadere
action-hold = Riserva
option-level = Livello iniziale
option-ghost = Mostra l’ombra
table-points = Punti

hud-hold = Riserva
hud-next = Prossimi
hud-coming = Prossimi
hud-score = Punti
hud-best = Record
hud-lines = Righe
hud-level = Livello

callout-points = +{ $points }
callout-double = Doppia
callout-triple = Tripla
callout-four = Quaterna!
callout-spin = Giro a T!
callout-combo = Combo ×{ $count }
callout-level = Livello { $level }
