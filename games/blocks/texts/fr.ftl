game-title = Blocks
    .phonemes = b lc ao1 kk s
game-tagline = Complète les lignes avant que le puits déborde.
game-about = La musique est Korobeïniki, une chanson populaire russe.
game-instructions =
    Déplace et tourne les pièces pour remplir des lignes entières. Les lignes pleines disparaissent, et le jeu accélère toutes les dix lignes.

    Quatre lignes d’un coup rapportent le plus, tout comme un T tourné dans un creux étroit. Tu peux garder une pièce en réserve.

    Les flèches déplacent, Haut ou X tourne, W tourne en sens inverse, Espace lâche et C met en réserve. Tout cela se change dans les options.

    À deux, faire au moins deux lignes d’un coup envoie des rangées de pierre à l’adversaire. Tes propres lignes annulent celles qui attendent encore.

action-down = Descendre
action-turn = Tourner à droite
action-turn-back = Tourner à gauche
action-drop = Lâcher
action-hold = Réserve
option-level = Niveau initial
option-ghost = Montrer l’arrivée
table-points = Points

hud-hold = Réserve
hud-next = Suivantes
hud-coming = Ensuite
hud-score = Score
hud-best = Record
hud-lines = Lignes
hud-level = Niveau

callout-points = +{ $points }
callout-double = Double
callout-triple = Triple
callout-four = Quadruple
callout-spin = Vrille !
callout-combo = Combo ×{ $count }
callout-level = Niveau { $level }
