game-title = Burrow
game-tagline = A small rabbit, a long way home
game-about = Run, dig and glide through seven levels on the way home.
game-instructions =
    Reach the burrow at the end of each level. The longer you hold the jump button, the higher you jump. Push against loose earth to dig through it.
    A creature costs a heart unless you land on it, but never land on spines or fire. Thorns, lava and pits send you back to the last lantern.
    The quickest way home wins, and each carrot takes half a second off your time. The game is saved at each new level.

action-jump = Jump
action-down = Dig down
table-time = Time
time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }

level = Level { $number }
level-meadow = Clover Meadow
level-wood = Toadstool Wood
level-mine = The Old Mine
level-volcano = Ember Deep
level-frost = Aurora Peak
level-cliffs = Windy Heights
level-home = Nearly Home
cleared = Well hopped!
home = Home at last!
carrots = Carrots: { $picked } of { $all }

sign-jump = { $jump }: jump. Each carrot saves you half a second.
sign-stomp = Beetles bite. Land on top of them!
sign-high = Hold the button to jump higher.
sign-dig = Push against loose earth to dig through it.
sign-bounce = Red toadstools are springy. Hedgehogs are not.
sign-down = { $down }: dig down.
sign-crumble = Cracked ledges do not hold for long.
sign-climb = The lava is restless. Climb!
sign-ice = A run on ice makes a long jump.
sign-wind = Step into the wind, and trust your ears.
sign-owl = Dodge the owl, and jump on it while it is dizzy.
