game-title = My Game
game-tagline = Raccogli le monete prima che scada il tempo
table-coins = Monete

hud-coins =
    { $count ->
        [one] { $count } moneta
       *[other] { $count } monete
    }
hud-time = { $seconds } s
