game-title = Cab
game-tagline = Posez-vous en douceur, empochez le pourboire
game-instructions = Volez jusqu’au quai où attend un client, puis jusqu’à celui qu’il indique. Une course rapide et sans heurts vaut un pourboire. Posez-vous quand les patins sont verts, évitez la roche et le trafic, et arrêtez-vous à une pompe verte pour le plein et les réparations. À la souris, maintenez le bouton pour voler vers le pointeur.
action-up = Monter
action-down = Descendre
action-fire = Poussée
action-follow = Suivre le pointeur
table-takings = Recette

## The dashboard

money = { $amount } $
fuel = Réservoir
hull = Coque
task-fetch = Client au quai
task-deliver = Direction le quai
task-fuel = Faites le plein !
fare = Course { $money }
tip = Pourboire { $money }
bonus = Prime { $money }
cave = Grotte { $number } sur { $count }
cave-1 = Le Creux moussu
cave-2 = Les Hauts d’Améthyste
cave-3 = La Vieille Mine
cave-4 = La Porte du Givre
cave-5 = L’Avenue des Lucioles
cave-6 = Magma-Centre
cleared = Toutes les courses sont faites
wrecked = Taxi détruit
stranded = Panne sèche

## The dispatcher. The number of a pad is spoken after radio-call.

radio = Central
radio-start = Taxi sept, à vous de jouer.
radio-call = Un client au quai
radio-fuel = Le réservoir est presque vide.
radio-wreck = Ce sera retenu sur votre paie.
radio-cleared = Bon travail, taxi sept.

## The passengers

banker = Banquier
banker-hail = Taxi ! Par ici !
banker-destination = Quai { $pad }, et vite !
banker-complaint = Attention à mon costume !
banker-hurry = Le temps, c’est de l’argent !
banker-thanks = Merci. Gardez la monnaie.
banker-grumble = J’ai raté ma réunion.

doctor = Médecin
doctor-hail = Taxi, s’il vous plaît !
doctor-destination = Au quai { $pad }, merci.
doctor-complaint = Doucement ! Mon cou !
doctor-hurry = Mon malade attend.
doctor-thanks = Merci, c’était parfait.
doctor-grumble = La prochaine fois, je marche.

kid = Enfant
kid-hail = Ohé ! Attends-moi !
kid-destination = Quai { $pad } ! À toute vitesse !
kid-complaint = Je vais le dire à maman !
kid-hurry = On arrive bientôt ?
kid-thanks = C’était super ! Merci !
kid-grumble = J’ai mal au ventre.

miner = Vieux mineur
miner-hail = Chauffeur ! En bas !
miner-destination = Quai { $pad }, tout doux.
miner-complaint = Oh, mon pauvre dos !
miner-hurry = Je creuse plus vite que ça.
miner-thanks = Merci bien, mon ami.
miner-grumble = Ma mule faisait mieux.
    .phonemes = m a1 / m ue1 lc / f ax z eh1 / m y oe1 .

robot = Robot
robot-hail = Transport demandé.
robot-destination = Destination, quai { $pad }.
robot-complaint = Alerte. Boulon perdu.
robot-hurry = Ma batterie est faible.
robot-thanks = Merci, humain.
robot-grumble = Erreur. Aucun pourboire.
