game-title = Türme
game-tagline = Verteidige die Burg gegen den Schwarm
game-instructions =
    Zwanzig Wellen von Krabblern ziehen über die Straße zu deiner Burg. Wähle ein Stück Wiese, um einen Turm zu bauen, und einen Turm, um ihn auszubauen oder zu verkaufen.

    Schützen treffen alles, doch an Panzern prallen Pfeile ab. Kanonen sprengen Gruppen, treffen aber nichts, was fliegt. Frost bremst alle in Reichweite.

    Zwischen den Wellen kannst du Bauten rückgängig machen. Krabbler, die fern der Burg fallen, bringen mehr Punkte.

## Options, controls and scores

option-difficulty = Schwierigkeit
option-difficulty-easy = Leicht
option-difficulty-normal = Normal
option-difficulty-hard = Schwer
table-easy = Leicht
table-normal = Normal
table-hard = Schwer
action-fire = Feld wählen
action-call = Nächste Welle
action-fast = Zeitraffer

## The menu on a tile

build = Bauen
build-cannon = Kanone
build-archer = Schütze
build-frost = Frostturm
tower = { $tower }, Stufe { $level }
tower-level = Stufe { $level }
tower-upgrade = Ausbauen
tower-complete = Voll ausgebaut
tower-sell = Verkaufen
tower-refund = +{ $gold }

## The bar and the banners

hud-wave = Welle
hud-wave-count = { $wave } / { $waves }
hud-score = Punkte · { $difficulty }
hud-call = Nächste Welle
hud-seconds = { $seconds } s
hud-battle = Angriff läuft
banner-wave = Welle { $wave }
banner-last = Die letzte Welle!
banner-beaten = Abgewehrt! +{ $gold } Gold

## Advice

hint-build = Wähle ein Stück Wiese an der Straße und baue einen Turm.
hint-cannon = Sprengt Gruppen und Panzer, trifft aber nichts, was fliegt.
hint-archer = Schnell und treffsicher, aber schwach gegen Panzer.
hint-frost = Bremst alle in Reichweite. Am besten zwischen anderen Türmen.
hint-upgrade = Schaden { $old } → { $new }, schneller und mehr Reichweite.
hint-sell = Bringt 70 % der Kosten zurück.
hint-too-dear = Nicht genug Gold. Jeder besiegte Krabbler bringt welches.
hint-ant = Zuerst kommen Ameisen. Rufe die Welle, wenn du bereit bist.
hint-spider = Spinnen sind schnell. Frost hält sie auf.
hint-beetle = An Käfern prallen Pfeile ab. Kanonen knacken sie.
hint-wasp = Wespen fliegen über die Kugeln hinweg. Du brauchst Schützen.
hint-queen = Eine Königin naht. Wenn sie fällt, schwärmt ihre Brut aus.
