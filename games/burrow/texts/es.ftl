game-title = Burrow
game-tagline = Un conejito, un largo camino a casa
game-about = Corre, cava y planea por siete niveles de camino a casa.
game-instructions =
    Llega a la madriguera al final de cada nivel. Cuanto más mantengas el botón, más alto saltas. Empuja la tierra suelta para cavar.
    Un bicho te quita un corazón si no caes encima, pero nunca caigas sobre púas o fuego. Las espinas, la lava y los abismos te devuelven al último farol.
    Gana el mejor tiempo, y cada zanahoria resta medio segundo. La partida se guarda en cada nivel.

action-jump = Saltar
action-down = Cavar abajo
table-time = Tiempo
time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }

level = Nivel { $number }
level-meadow = El prado de tréboles
level-wood = El bosque de las setas
level-mine = La vieja mina
level-volcano = La sima de las brasas
level-frost = El pico de la aurora
level-cliffs = Las cumbres del viento
level-home = Casi en casa
cleared = ¡Bien saltado!
home = ¡Por fin en casa!
carrots = Zanahorias: { $picked } de { $all }

sign-jump = { $jump }: saltar. Cada zanahoria resta medio segundo.
sign-stomp = Los escarabajos muerden. ¡Salta encima!
sign-high = Mantén el botón para saltar más alto.
sign-dig = Empuja la tierra suelta para cavar.
sign-bounce = Las setas rojas rebotan. Los erizos, no.
sign-down = { $down }: cavar hacia abajo.
sign-crumble = Las repisas agrietadas no aguantan mucho.
sign-climb = La lava se agita. ¡Sube!
sign-ice = Toma carrerilla en el hielo para saltar lejos.
sign-wind = Salta al viento y confía en tus orejas.
sign-owl = Esquiva al búho y salta encima cuando esté mareado.
