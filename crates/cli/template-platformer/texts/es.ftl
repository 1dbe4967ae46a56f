game-title = My Game
game-tagline = Recoge las monedas de camino a la bandera
action-fire = Saltar
table-coins = Monedas

hud-coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
