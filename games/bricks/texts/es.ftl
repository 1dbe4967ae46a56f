game-title = Bricks
game-tagline = Ocho muros. Una bola. Que no se rompa la racha.
game-about = Derriba ocho muros con una bola y una pala.
game-instructions =
    Mueve la pala con el teclado, un mando o el ratón. Cuanto más cerca del extremo cae la bola, más abierta sale.
    Cada cuatro ladrillos de una racha sube el multiplicador. La racha termina en la pala, salvo que remates: pulsa justo antes del contacto y la bola, además, atravesará los ladrillos.
    Atrapa las cápsulas claras y esquiva las oscuras. La partida se guarda en cada nivel nuevo.

action-smash = Sacar y rematar
table-points = Puntos

hud-score = Puntos
hud-best = Récord: { $score }
hud-record = ¡Nuevo récord!
hud-chain = Racha
hud-multiplier = ×{ $factor }
hud-lives = Vidas

hint-serve = { $button }: sacar
hint-smash = Pulsa de nuevo justo antes del contacto para rematar y mantener la racha.
lives-left =
    { $lives ->
        [one] Última vida
       *[other] Quedan { $lives } vidas
    }
smash = ¡Remate!
cleared = ¡Superado!
bonus = Bonificación: { $points }

level-number = Nivel { $number }
level-1 = Amanecer
level-2 = Medusa
level-3 = Mecha corta
level-4 = Latido
level-5 = Gemas
level-6 = Pinball
level-7 = Ciudadela
level-8 = Supernova

power-wide = Ancha
power-split = Multibola
power-laser = Láser
power-fire = Bola de fuego
power-slow = Cámara lenta
power-shield = Escudo
power-life = Vida extra
power-narrow = Estrecha
