game-title = Bricks
    .phonemes = b rh i1 kk s
game-tagline = Huit murs. Une balle. Ne brisez pas la série.
game-about = Abattez huit murs avec une balle et une raquette.
game-instructions =
    Déplacez la raquette au clavier, à la manette ou à la souris. Plus la balle tombe près du bord, plus elle repart de biais.
    Toutes les quatre briques d’une série, le multiplicateur augmente. La série s’arrête sur la raquette, sauf si vous smashez : appuyez juste avant le contact, et la balle traverse aussi les briques.
    Attrapez les capsules claires et évitez les sombres. La partie est sauvegardée à chaque nouveau niveau.

action-smash = Servir et smasher
table-points = Points

hud-score = Score
hud-best = Record : { $score }
hud-record = Nouveau record !
hud-chain = Série
hud-multiplier = ×{ $factor }
hud-lives = Vies

hint-serve = { $button } : servir
hint-smash = Appuyez à nouveau juste avant le contact pour smasher et garder la série.
lives-left =
    { $lives ->
        [one] Dernière vie
       *[other] Encore { $lives } vies
    }
smash = Smash !
cleared = Réussi !
bonus = Bonus : { $points }

level-number = Niveau { $number }
level-1 = Aurore
level-2 = Méduse
level-3 = Mèche courte
level-4 = Cœur battant
level-5 = Joyaux
level-6 = Flipper
level-7 = Citadelle
level-8 = Supernova

power-wide = Large
power-split = Multiballe
power-laser = Laser
power-fire = Boule de feu
power-slow = Ralenti
power-shield = Bouclier
power-life = Vie bonus
power-narrow = Étroite
