game-title = Cab
game-tagline = Soft landings, big tips
game-instructions = Fly to the pad where a passenger waits, then to the pad that they name. A quick, smooth ride earns a tip. Land while the skids are green, mind the rock and the traffic, and stop at a green pump for fuel and repairs. With a mouse, hold the button to fly towards the pointer.
action-up = Climb
action-down = Dive
action-fire = Thrust
action-follow = Fly to the pointer
table-takings = Takings

## The dashboard

money = ${ $amount }
fuel = Fuel
hull = Hull
task-fetch = Pick up at pad
task-deliver = Fly to pad
task-fuel = Fill up now!
fare = Fare { $money }
tip = Tip { $money }
bonus = Bonus { $money }
cave = Cave { $number } of { $count }
cave-1 = Mossy Hollow
cave-2 = Amethyst Heights
cave-3 = The Old Mine
cave-4 = Frostgate
cave-5 = Glow-worm Avenue
cave-6 = Magma Central
cleared = All fares done
wrecked = Wrecked
stranded = Out of fuel

## The dispatcher. The number of a pad is spoken after radio-call.

radio = Dispatch
radio-start = Cab seven, you are on duty.
radio-call = Passenger at pad
radio-fuel = Your fuel is low. Find a pump.
radio-wreck = That comes out of your pay.
radio-cleared = Good work, cab seven.

## The passengers

banker = Banker
banker-hail = Taxi! Over here!
banker-destination = Pad { $pad }, and step on it!
banker-complaint = Watch it! This suit is new!
banker-hurry = Time is money!
banker-thanks = Thank you. Keep the change.
banker-grumble = I have missed my meeting.

doctor = Doctor
doctor-hail = Taxi, please!
doctor-destination = To pad { $pad }, please.
doctor-complaint = Careful! My neck!
doctor-hurry = My patient is waiting.
doctor-thanks = Thank you, that was lovely.
doctor-grumble = Next time I will walk.

kid = Kid
kid-hail = Hey! Wait for me!
kid-destination = Pad { $pad }! Go really fast!
kid-complaint = I am telling my mother!
kid-hurry = Are we there yet?
kid-thanks = That was fun! Thank you!
kid-grumble = I feel sick.

miner = Old miner
miner-hail = Driver! Down here!
miner-destination = Pad { $pad }, nice and easy.
miner-complaint = Oh, my poor old bones!
miner-hurry = I could dig there faster.
miner-thanks = Thank you kindly, my friend.
miner-grumble = My mule was better.

robot = Robot
robot-hail = Transport required.
robot-destination = Destination, pad { $pad }.
robot-complaint = Warning. Loose screws.
robot-hurry = My battery is running low.
robot-thanks = Thank you, human.
robot-grumble = Error. Tip not found.
