game-title = My Game
game-tagline = Sammle die Münzen, bevor die Zeit abläuft
table-coins = Münzen

hud-coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
hud-time = { $seconds } s
