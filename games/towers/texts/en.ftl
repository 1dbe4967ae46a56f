game-title = Towers
game-tagline = Hold the castle against the swarm
game-instructions =
    Twenty waves of bugs crawl along the road to your castle. Choose a patch of meadow to build a tower, and a tower to upgrade or sell it.

    Archers hit everything, but armour turns their arrows. Cannons smash crowds, but miss whatever flies. Frost slows all in its reach.

    Between waves you can undo what you built. Bugs that fall far from the castle score more.

## Options, controls and scores

option-difficulty = Difficulty
option-difficulty-easy = Easy
option-difficulty-normal = Normal
option-difficulty-hard = Hard
table-easy = Easy
table-normal = Normal
table-hard = Hard
action-fire = Choose a tile
action-call = Next wave
action-fast = Fast-forward

## The menu on a tile

build = Build
build-cannon = Cannon
build-archer = Archer
build-frost = Frost tower
tower = { $tower }, level { $level }
tower-level = level { $level }
tower-upgrade = Upgrade
tower-complete = Fully upgraded
tower-sell = Sell
tower-refund = +{ $gold }

## The bar and the banners

hud-wave = Wave
hud-wave-count = { $wave } / { $waves }
hud-score = Score · { $difficulty }
hud-call = Next wave
hud-seconds = { $seconds } s
hud-battle = Under attack
banner-wave = Wave { $wave }
banner-last = The last wave!
banner-beaten = Beaten! +{ $gold } gold

## Advice

hint-build = Choose a patch of meadow beside the road, and build a tower.
hint-cannon = Smashes crowds and armour, but cannot hit what flies.
hint-archer = Quick and never misses, but weak against armour.
hint-frost = Slows all in its reach. Best among other towers.
hint-upgrade = Damage { $old } → { $new }, quicker, and a longer reach.
hint-sell = Brings back 70% of what it cost.
hint-too-dear = Not enough gold. Every bug that falls brings some.
hint-ant = Ants come first. Call the wave when you are ready.
hint-spider = Spiders are fast. Frost holds them back.
hint-beetle = Beetles shrug off arrows. Cannons crack them.
hint-wasp = Wasps fly above the shells. You need archers.
hint-queen = A queen is coming. When she falls, her brood swarms out.
