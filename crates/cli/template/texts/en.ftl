game-title = My Game
game-tagline = Collect the coins before time runs out
table-coins = Coins

hud-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
hud-time = { $seconds } s
