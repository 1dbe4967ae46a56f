game-title = Cab
    .phonemes = k eh1 p
game-tagline = Sanft landen, Trinkgeld kassieren
game-instructions = Flieg zum Platz, an dem ein Fahrgast wartet, und dann zu dem Platz, den er nennt. Für eine schnelle, ruhige Fahrt gibt es Trinkgeld. Lande, solange die Kufen grün sind, meide Fels und Verkehr und halte zum Tanken und Reparieren an einer grünen Säule. Mit der Maus: Taste halten, um zum Zeiger zu fliegen.
action-up = Steigen
action-down = Sinken
action-fire = Schub
action-follow = Zum Zeiger fliegen
table-takings = Einnahmen

## The dashboard

money = { $amount } $
fuel = Tank
hull = Rumpf
task-fetch = Abholen an Platz
task-deliver = Flieg zu Platz
task-fuel = Jetzt tanken!
fare = Fahrpreis { $money }
tip = Trinkgeld { $money }
bonus = Prämie { $money }
cave = Höhle { $number } von { $count }
cave-1 = Moosgrund
cave-2 = Amethysthöhe
cave-3 = Die Alte Zeche
cave-4 = Frosttor
cave-5 = Glühwürmchenallee
cave-6 = Magma-Mitte
cleared = Alle Fahrten erledigt
wrecked = Totalschaden
stranded = Tank leer

## The dispatcher. The number of a pad is spoken after radio-call.

radio = Zentrale
radio-start = Wagen sieben, dein Dienst beginnt.
radio-call = Fahrgast an Platz
radio-fuel = Dein Tank ist fast leer.
radio-wreck = Das ziehe ich dir vom Lohn ab.
radio-cleared = Gute Arbeit, Wagen sieben.

## The passengers

banker = Bankier
banker-hail = Taxi! Hierher!
    .phonemes = t a1 k s i ! hh i2 ax hh e1 ax !
banker-destination = Platz { $pad }, aber schnell!
banker-complaint = Vorsicht! Der Anzug ist neu!
banker-hurry = Zeit ist Geld!
banker-thanks = Danke. Stimmt so.
banker-grumble = Mein Termin ist geplatzt.

doctor = Ärztin
doctor-hail = Ein Taxi, bitte!
doctor-destination = Zu Platz { $pad }, bitte.
doctor-complaint = Au, mein Nacken!
doctor-hurry = Mein Patient wartet.
doctor-thanks = Danke, das war angenehm.
doctor-grumble = Nächstes Mal laufe ich.

kid = Kind
kid-hail = Hallo! Nimm mich mit!
kid-destination = Platz { $pad }! Ganz schnell!
kid-complaint = Das sage ich meiner Mama!
kid-hurry = Sind wir bald da?
kid-thanks = Das war toll! Danke!
kid-grumble = Mir ist schlecht.

miner = Alter Bergmann
miner-hail = Fahrer! Hier unten!
miner-destination = Platz { $pad }, schön sachte.
miner-complaint = Oh, meine alten Knochen!
miner-hurry = Da grabe ich ja schneller.
miner-thanks = Vielen Dank, mein Freund.
miner-grumble = Mein Esel war besser.

robot = Roboter
robot-hail = Transport benötigt.
robot-destination = Ziel, Platz { $pad }.
robot-complaint = Warnung. Schraube locker.
robot-hurry = Mein Akku wird leer.
robot-thanks = Danke, Mensch.
robot-grumble = Fehler. Kein Trinkgeld gefunden.
