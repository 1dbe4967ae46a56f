game-title = My Game
game-tagline = Collect the coins on your way to the flag
action-fire = Jump
table-coins = Coins

hud-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
