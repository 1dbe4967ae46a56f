game-title = Burrow
game-tagline = Un coniglietto, una lunga strada verso casa
game-about = Corri, scava e plana per sette livelli fino a casa.
game-instructions =
    Raggiungi la tana alla fine di ogni livello. Più tieni premuto il tasto, più salti in alto. Spingi contro la terra smossa per scavare.
    Un animale ti costa un cuore se non gli salti sopra, ma evita aculei e fuoco. Spine, lava e burroni ti riportano all’ultima lanterna.
    Vince il tempo migliore, e ogni carota toglie mezzo secondo. La partita viene salvata a ogni livello.

action-jump = Salta
action-down = Scava in basso
table-time = Tempo
time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }

level = Livello { $number }
level-meadow = Il prato dei trifogli
level-wood = Il bosco dei funghi
level-mine = La vecchia miniera
level-volcano = L’abisso di brace
level-frost = La vetta dell’aurora
level-cliffs = Le cime del vento
level-home = Quasi a casa
cleared = Bei salti!
home = Finalmente a casa!
carrots = Carote: { $picked } su { $all }

sign-jump = { $jump }: salta. Ogni carota toglie mezzo secondo.
sign-stomp = Gli scarabei mordono. Saltaci sopra!
sign-high = Tieni premuto il tasto per saltare più in alto.
sign-dig = Spingi contro la terra smossa per scavare.
sign-bounce = Sui funghi rossi si rimbalza. Sui ricci no.
sign-down = { $down }: scava verso il basso.
sign-crumble = Le sporgenze crepate non reggono a lungo.
sign-climb = La lava ribolle. Sali!
sign-ice = Prendi la rincorsa sul ghiaccio per saltare lontano.
sign-wind = Salta nel vento e fidati delle tue orecchie.
sign-owl = Schiva il gufo e saltagli sopra quando è stordito.
