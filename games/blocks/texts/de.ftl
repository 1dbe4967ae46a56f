game-title = Blocks
game-tagline = Fülle die Reihen, bevor der Schacht voll ist.
game-about = Die Musik ist Korobeiniki, ein russisches Volkslied.
game-instructions =
    Bewege und drehe die fallenden Steine so, dass sie ganze Reihen füllen. Volle Reihen verschwinden, und nach je zehn wird das Spiel schneller.

    Vier Reihen auf einmal bringen die meisten Punkte, ebenso ein T, das in eine enge Lücke gedreht wird. Einen Stein kannst du in Reserve halten.

    Die Pfeile bewegen, Hoch oder X dreht, Y dreht zurück, die Leertaste lässt fallen und C legt in die Reserve. Das lässt sich in den Optionen ändern.

    Zu zweit schicken zwei oder mehr Reihen auf einmal Reihen aus Stein zum Gegner. Eigene Reihen heben Reihen auf, die noch warten.

action-down = Senken
action-turn = Rechts drehen
action-turn-back = Links drehen
action-drop = Fallen lassen
action-hold = Reserve
    .phonemes = rh e z eh1 ax v ax
option-level = Startstufe
option-ghost = Landeplatz zeigen
table-points = Punkte

hud-hold = Reserve
hud-next = Nächste
hud-coming = Nächste
hud-score = Punkte
hud-best = Rekord
hud-lines = Reihen
hud-level = Stufe

callout-points = +{ $points }
callout-double = Doppelt
callout-triple = Dreifach
callout-four = Vierfach!
callout-spin = T-Dreher!
callout-combo = Serie ×{ $count }
callout-level = Stufe { $level }
