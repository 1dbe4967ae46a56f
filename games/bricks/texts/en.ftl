game-title = Bricks
game-tagline = Eight walls. One ball. Keep the chain alive.
game-about = Break eight walls with a ball and a paddle.
game-instructions =
    Move the paddle with the keys, a gamepad or the mouse. The nearer its end the ball lands, the wider it flies.
    Every fourth brick in a chain raises your multiplier. The chain ends when a ball comes off the paddle, unless you smash: press just before the ball lands, and it also ploughs through the bricks.
    Catch the bright capsules and dodge the dark ones. The game is saved at each new level.

action-smash = Serve and smash
table-points = Points

hud-score = Score
hud-best = Best: { $score }
hud-record = New record!
hud-chain = Chain
hud-multiplier = ×{ $factor }
hud-lives = Lives

hint-serve = { $button }: serve
hint-smash = Press it again just before the ball lands to smash and keep your chain.
lives-left =
    { $lives ->
        [one] Last life
       *[other] { $lives } lives left
    }
smash = Smash!
cleared = Cleared!
bonus = Bonus: { $points }

level-number = Level { $number }
level-1 = Sunrise
level-2 = Jellyfish
level-3 = Short Fuse
level-4 = Heartbeat
level-5 = Gemstones
level-6 = Pinball
level-7 = Citadel
level-8 = Supernova

power-wide = Wide
power-split = Multiball
power-laser = Laser
power-fire = Fireball
power-slow = Slow motion
power-shield = Shield
power-life = Extra life
power-narrow = Narrow
