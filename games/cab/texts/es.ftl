game-title = Cab
game-tagline = Aterriza suave, gana propinas
game-instructions = Vuela a la pista donde espera un pasajero y luego a la que te indique. Un viaje rápido y suave gana propina. Aterriza con los patines en verde, evita la roca y el tráfico, y para en un surtidor verde para repostar y reparar. Con el ratón, mantén el botón para volar hacia el puntero.
action-up = Subir
action-down = Bajar
action-fire = Impulso
action-follow = Seguir el puntero
table-takings = Recaudación

## The dashboard

money = { $amount } $
fuel = Depósito
hull = Casco
task-fetch = Recoger en la pista
task-deliver = Vuela a la pista
task-fuel = ¡A repostar!
fare = Tarifa { $money }
tip = Propina { $money }
bonus = Premio { $money }
cave = Cueva { $number } de { $count }
cave-1 = Hondonada del Musgo
cave-2 = Altos de Amatista
cave-3 = La Mina Vieja
cave-4 = Puerta de Escarcha
cave-5 = Avenida Luciérnaga
cave-6 = Magma Central
cleared = Viajes completados
wrecked = Siniestro total
stranded = Sin combustible

## The dispatcher. The number of a pad is spoken after radio-call.

radio = Central
radio-start = Taxi siete, empieza tu turno.
radio-call = Pasajero en la pista
radio-fuel = Te queda poco combustible.
radio-wreck = Eso sale de tu sueldo.
radio-cleared = Buen trabajo, taxi siete.

## The passengers

banker = Banquero
banker-hail = ¡Taxi! ¡Aquí!
banker-destination = ¡Pista { $pad }, y rápido!
banker-complaint = ¡Cuidado con mi traje!
banker-hurry = ¡El tiempo es oro!
banker-thanks = Gracias. Quédese el cambio.
banker-grumble = He perdido mi reunión.

doctor = Doctora
doctor-hail = ¡Taxi, por favor!
doctor-destination = A la pista { $pad }, por favor.
doctor-complaint = ¡Ay, mi cuello!
doctor-hurry = Mi paciente me espera.
doctor-thanks = Gracias, muy amable.
doctor-grumble = La próxima vez voy a pie.

kid = Niña
kid-hail = ¡Hola! ¡Espérame!
kid-destination = ¡Pista { $pad }! ¡Muy rápido!
kid-complaint = ¡Se lo diré a mi mamá!
kid-hurry = ¿Falta mucho?
kid-thanks = ¡Qué divertido! ¡Gracias!
kid-grumble = Estoy mareada.

miner = Viejo minero
miner-hail = ¡Chófer! ¡Aquí abajo!
miner-destination = Pista { $pad }, con calma.
miner-complaint = ¡Ay, mis pobres huesos!
miner-hurry = Yo cavo más rápido.
miner-thanks = Muchas gracias, amigo.
miner-grumble = Mi mula era mejor.

robot = Robot
robot-hail = Solicito transporte.
robot-destination = Destino, pista { $pad }.
robot-complaint = Alerta. Tornillo suelto.
robot-hurry = Mi batería se agota.
robot-thanks = Gracias, humano.
robot-grumble = Error. No hay propina.
