game-title = My Game
game-tagline = Recoge las monedas antes de que se acabe el tiempo
table-coins = Monedas

hud-coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
hud-time = { $seconds } s
