game-title = My Game
game-tagline = Sammle die Münzen auf dem Weg zur Fahne
action-fire = Springen
table-coins = Münzen

hud-coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
