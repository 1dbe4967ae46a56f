game-title = Bricks
game-tagline = Otto muri. Una pallina. Non spezzare la serie.
game-about = Abbatti otto muri con una pallina e una racchetta.
game-instructions =
    Muovi la racchetta con i tasti, un gamepad o il mouse. Più la pallina cade vicino al bordo, più riparte angolata.
    Ogni quattro mattoni di una serie il moltiplicatore sale. La serie finisce sulla racchetta, a meno che tu non schiacci: premi appena prima del contatto e la pallina attraverserà anche i mattoni.
    Prendi le capsule chiare ed evita quelle scure. La partita viene salvata a ogni nuovo livello.

action-smash = Battuta e schiacciata
table-points = Punti

hud-score = Punti
hud-best = Record: { $score }
hud-record = Nuovo record!
hud-chain = Serie
hud-multiplier = ×{ $factor }
hud-lives = Vite

hint-serve = { $button }: battuta
hint-smash = Premi di nuovo appena prima del contatto per schiacciare e tenere la serie.
lives-left =
    { $lives ->
        [one] Ultima vita
       *[other] Ancora { $lives } vite
    }
smash = Schiacciata!
cleared = Superato!
bonus = Bonus: { $points }

level-number = Livello { $number }
level-1 = Alba
level-2 = Medusa
level-3 = Miccia corta
level-4 = Batticuore
level-5 = Gemme
level-6 = Flipper
level-7 = Cittadella
level-8 = Supernova

power-wide = Larga
power-split = Multipalla
power-laser = Laser
power-fire = Palla di fuoco
power-slow = Rallentatore
power-shield = Scudo
power-life = Vita extra
power-narrow = Stretta
