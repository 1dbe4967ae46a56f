game-title = My Game
game-tagline = Ramassez les pièces jusqu’au drapeau
action-fire = Sauter
table-coins = Pièces

hud-coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
