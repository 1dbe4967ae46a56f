game-title = Tours
game-tagline = Défendez le château contre l’essaim
game-instructions =
    Vingt vagues de bestioles suivent la route jusqu’à votre château. Choisissez un coin de prairie pour bâtir une tour, et une tour pour l’améliorer ou la vendre.

    Les archers touchent tout, mais les carapaces dévient leurs flèches. Les canons écrasent les groupes, mais ratent ce qui vole. Le givre ralentit tout à sa portée.

    Entre les vagues, vous pouvez annuler vos travaux. Une bestiole abattue loin du château rapporte plus.

## Options, controls and scores

option-difficulty = Difficulté
option-difficulty-easy = Facile
option-difficulty-normal = Normal
option-difficulty-hard = Difficile
table-easy = Facile
table-normal = Normal
table-hard = Difficile
action-fire = Choisir une case
action-call = Vague suivante
action-fast = Accélérer

## The menu on a tile

build = Bâtir
build-cannon = Canon
build-archer = Archer
build-frost = Tour de givre
tower = { $tower }, niveau { $level }
tower-level = niveau { $level }
tower-upgrade = Améliorer
tower-complete = Niveau maximal
tower-sell = Vendre
tower-refund = +{ $gold }

## The bar and the banners

hud-wave = Vague
hud-wave-count = { $wave } / { $waves }
hud-score = Score · { $difficulty }
hud-call = Vague suivante
hud-seconds = { $seconds } s
hud-battle = Assaut en cours
banner-wave = Vague { $wave }
banner-last = La dernière vague !
banner-beaten = Repoussée ! +{ $gold } d’or

## Advice

hint-build = Choisissez un coin de prairie près de la route et bâtissez une tour.
hint-cannon = Écrase groupes et carapaces, mais rate ce qui vole.
hint-archer = Rapide et infaillible, mais faible contre les carapaces.
hint-frost = Ralentit tout à sa portée. Idéale parmi d’autres tours.
hint-upgrade = Dégâts { $old } → { $new }, plus de cadence et de portée.
hint-sell = Rend 70 % de son coût.
hint-too-dear = Pas assez d’or. Chaque bestiole abattue en rapporte.
hint-ant = D’abord des fourmis. Lancez la vague quand vous voulez.
hint-spider = Les araignées sont rapides. Le givre les retient.
hint-beetle = Les scarabées se moquent des flèches. Pas des canons.
hint-wasp = Les guêpes volent au-dessus des boulets. Il faut des archers.
hint-queen = Une reine approche. Quand elle tombe, sa couvée s’échappe.
