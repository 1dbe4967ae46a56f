game-title = Bricks
    .phonemes = b r ih1 k s
game-tagline = Acht Mauern. Ein Ball. Lass die Serie nicht reißen.
game-about = Brich mit Ball und Schläger durch acht Mauern.
game-instructions =
    Bewege den Schläger mit den Tasten, einem Gamepad oder der Maus. Je weiter außen der Ball landet, desto schräger fliegt er.
    Jeder vierte Stein einer Serie erhöht den Multiplikator. Die Serie endet am Schläger, außer du schmetterst: Drücke kurz bevor der Ball landet, dann schlägt er auch durch die Steine.
    Fange die hellen Kapseln und meide die dunklen. Bei jedem neuen Level wird gespeichert.

action-smash = Aufschlag, Schmettern
table-points = Punkte

hud-score = Punkte
hud-best = Rekord: { $score }
hud-record = Neuer Rekord!
hud-chain = Serie
hud-multiplier = ×{ $factor }
hud-lives = Leben

hint-serve = { $button }: Aufschlag
hint-smash = Drücke kurz bevor der Ball landet erneut: Ein Schmetterball hält die Serie.
lives-left =
    { $lives ->
        [one] Letztes Leben
       *[other] Noch { $lives } Leben
    }
smash = Schmetterball!
cleared = Geschafft!
bonus = Bonus: { $points }

level-number = Level { $number }
level-1 = Morgenrot
level-2 = Qualle
level-3 = Kurze Lunte
level-4 = Herzschlag
level-5 = Edelsteine
level-6 = Flipper
level-7 = Zitadelle
level-8 = Supernova

power-wide = Breit
power-split = Multiball
power-laser = Laser
power-fire = Feuerball
power-slow = Zeitlupe
power-shield = Schild
power-life = Extraleben
power-narrow = Schmal
