game-title = Blocks
game-tagline = Fill the lines before the well is full.
game-about = The music is Korobeiniki, a Russian folk song.
game-instructions =
    Move and turn the falling pieces so that they fill whole lines. Full lines vanish, and every ten of them make the game faster.

    Four lines at once score most, and so does a T turned into a tight slot. You can hold one piece for later.

    The arrows move, Up or X turns, Z turns back, Space drops and C holds. You can change these in the options.

    When two play together, two or more lines at once send rows of stone to the other well. Lines of your own cancel rows that are still waiting.

action-down = Soft Drop
action-turn = Turn Right
action-turn-back = Turn Left
action-drop = Hard Drop
action-hold = Hold
option-level = First Level
option-ghost = Show Landing Place
table-points = Points

hud-hold = Hold
hud-next = Next
# Between two wells, with room for eight letters.
hud-coming = Next
hud-score = Score
hud-best = Best
hud-lines = Lines
hud-level = Level

callout-points = +{ $points }
callout-double = Double
callout-triple = Triple
callout-four = Four!
callout-spin = T-Spin!
callout-combo = Combo ×{ $count }
callout-level = Level { $level }
