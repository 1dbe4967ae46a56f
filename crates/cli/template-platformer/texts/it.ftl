game-title = My Game
game-tagline = Raccogli le monete fino alla bandiera
action-fire = Salta
table-coins = Monete

hud-coins =
    { $count ->
        [one] { $count } moneta
       *[other] { $count } monete
    }
