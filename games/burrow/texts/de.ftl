game-title = Burrow
game-tagline = Ein kleiner Hase, ein weiter Heimweg
game-about = Lauf, grabe und gleite durch sieben Level nach Hause.
game-instructions =
    Erreiche den Bau am Ende jedes Levels. Je länger du die Sprungtaste hältst, desto höher springst du. Drücke gegen lockere Erde, um zu graben.
    Ein Tier kostet ein Herz, außer du landest darauf, aber lande nie auf Stacheln oder Feuer. Dornen, Lava und Abgründe schicken dich zur letzten Laterne zurück.
    Die kürzeste Zeit gewinnt, und jede Möhre zieht eine halbe Sekunde ab. Bei jedem neuen Level wird gespeichert.

action-jump = Springen
action-down = Nach unten graben
table-time = Zeit
time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }

level = Level { $number }
level-meadow = Die Kleewiese
level-wood = Der Pilzwald
level-mine = Das alte Bergwerk
level-volcano = Der Glutschlund
level-frost = Der Nordlichtgipfel
level-cliffs = Die Windhöhen
level-home = Fast daheim
cleared = Gut gehoppelt!
home = Endlich daheim!
carrots = Möhren: { $picked } von { $all }

sign-jump = { $jump }: springen. Jede Möhre spart eine halbe Sekunde.
sign-stomp = Käfer beißen. Spring auf sie drauf!
sign-high = Halte die Taste, um höher zu springen.
sign-dig = Drücke gegen lockere Erde, um zu graben.
sign-bounce = Rote Pilze federn. Igel nicht.
sign-down = { $down }: nach unten graben.
sign-crumble = Rissige Simse halten nicht lange.
sign-climb = Die Lava brodelt. Nichts wie hoch!
sign-ice = Mit Anlauf auf Eis springst du weiter.
sign-wind = Spring in den Wind und vertrau deinen Ohren.
sign-owl = Weich der Eule aus und spring auf sie, wenn sie benommen ist.
