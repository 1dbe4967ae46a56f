game-title = My Game
game-tagline = Ramassez les pièces avant la fin du temps
table-coins = Pièces

hud-coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
hud-time = { $seconds } s
