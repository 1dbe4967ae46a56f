game-title = Torres
game-tagline = Defiende el castillo del enjambre
game-instructions =
    Veinte oleadas de bichos avanzan por el camino hacia tu castillo. Elige un trozo de prado para construir una torre, y una torre para mejorarla o venderla.

    Los arqueros aciertan a todo, pero las corazas desvían sus flechas. Los cañones aplastan grupos, pero no alcanzan lo que vuela. El hielo frena todo a su alcance.

    Entre oleadas puedes deshacer lo construido. Los bichos que caen lejos del castillo dan más puntos.

## Options, controls and scores

option-difficulty = Dificultad
option-difficulty-easy = Fácil
option-difficulty-normal = Normal
option-difficulty-hard = Difícil
table-easy = Fácil
table-normal = Normal
table-hard = Difícil
action-fire = Elegir casilla
action-call = Siguiente oleada
action-fast = Acelerar

## The menu on a tile

build = Construir
build-cannon = Cañón
build-archer = Arquero
build-frost = Torre de hielo
tower = { $tower }, nivel { $level }
tower-level = nivel { $level }
tower-upgrade = Mejorar
tower-complete = Nivel máximo
tower-sell = Vender
tower-refund = +{ $gold }

## The bar and the banners

hud-wave = Oleada
hud-wave-count = { $wave } / { $waves }
hud-score = Puntos · { $difficulty }
hud-call = Siguiente oleada
hud-seconds = { $seconds } s
hud-battle = Bajo ataque
banner-wave = Oleada { $wave }
banner-last = ¡La última oleada!
banner-beaten = ¡Rechazada! +{ $gold } de oro

## Advice

hint-build = Elige un trozo de prado junto al camino y construye una torre.
hint-cannon = Aplasta grupos y corazas, pero no alcanza lo que vuela.
hint-archer = Rápido y nunca falla, pero débil contra las corazas.
hint-frost = Frena todo a su alcance. Mejor entre otras torres.
hint-upgrade = Daño { $old } → { $new }, más rapidez y más alcance.
hint-sell = Devuelve el 70 % de su coste.
hint-too-dear = No hay oro suficiente. Cada bicho abatido da un poco.
hint-ant = Primero vienen hormigas. Llama a la oleada cuando quieras.
hint-spider = Las arañas son rápidas. El hielo las frena.
hint-beetle = Los escarabajos resisten las flechas, pero no los cañones.
hint-wasp = Las avispas vuelan sobre las balas. Necesitas arqueros.
hint-queen = Se acerca una reina. Cuando cae, salen sus crías.
