game-title = Torri
game-tagline = Difendi il castello dallo sciame
game-instructions =
    Venti ondate di insetti avanzano lungo la strada verso il tuo castello. Scegli un pezzo di prato per costruire una torre, e una torre per potenziarla o venderla.

    Gli arcieri colpiscono tutto, ma le corazze deviano le frecce. I cannoni schiacciano i gruppi, ma mancano ciò che vola. Il gelo rallenta tutto nel suo raggio.

    Tra le ondate puoi annullare ciò che hai costruito. Gli insetti abbattuti lontano dal castello valgono di più.

## Options, controls and scores

option-difficulty = Difficoltà
option-difficulty-easy = Facile
option-difficulty-normal = Normale
option-difficulty-hard = Difficile
table-easy = Facile
table-normal = Normale
table-hard = Difficile
action-fire = Scegli la casella
action-call = Prossima ondata
action-fast = Accelera
    .phonemes = a tt ch eh1 lc e dx a

## The menu on a tile

build = Costruisci
build-cannon = Cannone
build-archer = Arciere
build-frost = Torre del gelo
tower = { $tower }, livello { $level }
tower-level = livello { $level }
tower-upgrade = Potenzia
    .phonemes = pp o tt eh1 n tt s y a
tower-complete = Livello massimo
tower-sell = Vendi
tower-refund = +{ $gold }

## The bar and the banners

hud-wave = Ondata
hud-wave-count = { $wave } / { $waves }
hud-score = Punti · { $difficulty }
hud-call = Prossima ondata
hud-seconds = { $seconds } s
hud-battle = Sotto attacco
banner-wave = Ondata { $wave }
banner-last = L’ultima ondata!
banner-beaten = Respinta! +{ $gold } d’oro

## Advice

hint-build = Scegli un pezzo di prato lungo la strada e costruisci una torre.
hint-cannon = Schiaccia gruppi e corazze, ma non colpisce ciò che vola.
hint-archer = Rapido e infallibile, ma debole contro le corazze.
hint-frost = Rallenta tutto nel suo raggio. Meglio tra altre torri.
hint-upgrade = Danno { $old } → { $new }, più rapidità e più portata.
hint-sell = Restituisce il 70% del costo.
hint-too-dear = Oro insufficiente. Ogni insetto abbattuto ne dà un po’.
hint-ant = Prima arrivano le formiche. Chiama l’ondata quando vuoi.
hint-spider = I ragni sono veloci. Il gelo li trattiene.
hint-beetle = Gli scarabei resistono alle frecce, ma non ai cannoni.
hint-wasp = Le vespe volano sopra le cannonate. Servono arcieri.
hint-queen = Arriva una regina. Quando cade, esce la sua covata.
