game-title = Cab
game-tagline = Atterra piano, incassa la mancia
game-instructions = Vola alla pista dove aspetta un passeggero, poi a quella che ti indica. Una corsa rapida e senza scosse vale una mancia. Atterra quando i pattini sono verdi, evita la roccia e il traffico e fermati a una pompa verde per carburante e riparazioni. Con il mouse, tieni premuto il tasto per volare verso il puntatore.
action-up = Sali
action-down = Scendi
action-fire = Spinta
action-follow = Segui il puntatore
table-takings = Incasso

## The dashboard

money = { $amount } $
fuel = Serbatoio
hull = Scafo
task-fetch = Cliente alla pista
task-deliver = Vola alla pista
task-fuel = Fai il pieno!
fare = Corsa { $money }
tip = Mancia { $money }
bonus = Premio { $money }
cave = Grotta { $number } di { $count }
cave-1 = Conca del Muschio
cave-2 = Colle Ametista
cave-3 = La Vecchia Miniera
cave-4 = Porta del Gelo
cave-5 = Viale delle Lucciole
cave-6 = Magma Centrale
cleared = Corse completate
wrecked = Taxi distrutto
stranded = A secco

## The dispatcher. The number of a pad is spoken after radio-call.

radio = Centrale
radio-start = Taxi sette, sei in servizio.
radio-call = Passeggero alla pista
radio-fuel = Hai poco carburante.
radio-wreck = Questo lo paghi tu.
radio-cleared = Ottimo lavoro, taxi sette.

## The passengers

banker = Banchiere
banker-hail = Taxi! Da questa parte!
banker-destination = Pista { $pad }, e in fretta!
banker-complaint = Attento al mio vestito!
banker-hurry = Il tempo è denaro!
banker-thanks = Grazie. Tenga il resto.
banker-grumble = Ho perso la riunione.

doctor = Dottoressa
doctor-hail = Taxi, per favore!
doctor-destination = Alla pista { $pad }, per favore.
doctor-complaint = Piano! Il mio collo!
doctor-hurry = Il mio paziente aspetta.
doctor-thanks = Grazie, molto gentile.
doctor-grumble = La prossima volta vado a piedi.

kid = Bambina
kid-hail = Ciao! Aspettami!
    .phonemes = ch a1 o ! a s pp eh1 tt tt a m i !
kid-destination = Pista { $pad }! Vai forte!
kid-complaint = Lo dico alla mamma!
kid-hurry = Siamo arrivati?
kid-thanks = Che bello! Grazie!
kid-grumble = Ho mal di pancia.

miner = Vecchio minatore
miner-hail = Autista! Sono qui!
miner-destination = Pista { $pad }, con calma.
miner-complaint = Oh, le mie povere ossa!
miner-hurry = Faccio prima a scavare.
miner-thanks = Grazie mille, amico mio.
miner-grumble = Era meglio il mio mulo.

robot = Robot
robot-hail = Richiedo trasporto.
robot-destination = Destinazione, pista { $pad }.
robot-complaint = Allarme. Vite allentata.
robot-hurry = La batteria si scarica.
robot-thanks = Grazie, umano.
robot-grumble = Errore. Nessuna mancia.
