game-title = Blocks
game-tagline = Completa líneas antes de que el pozo se llene.
game-about = La música es Korobéiniki, una canción popular rusa.
game-instructions =
    Mueve y gira las piezas para completar líneas enteras. Las líneas llenas desaparecen, y cada diez el juego va más rápido.

    Cuatro líneas a la vez dan más puntos, igual que una T girada en un hueco estrecho. Puedes guardar una pieza en reserva.

    Las flechas mueven, Arriba o X gira, Z gira al revés, Espacio suelta y C guarda. Puedes cambiarlo en las opciones.

    Con dos jugadores, hacer dos o más líneas a la vez envía filas de piedra al rival. Tus propias líneas anulan las que aún esperan.

action-down = Bajar
action-turn = Girar a la derecha
action-turn-back = Girar a la izquierda
action-drop = Soltar
action-hold = Reserva
option-level = Nivel inicial
option-ghost = Mostrar la sombra
table-points = Puntos

hud-hold = Reserva
hud-next = Siguientes
hud-coming = Después
hud-score = Puntos
hud-best = Récord
hud-lines = Líneas
hud-level = Nivel

callout-points = +{ $points }
callout-double = Doble
callout-triple = Triple
callout-four = ¡Cuatro!
callout-spin = ¡Giro T!
callout-combo = Combo ×{ $count }
callout-level = Nivel { $level }
