game-title = Hop
game-tagline = Mind the gap
action-hop = Hop
table-gaps = Gaps
passed =
    { $count ->
        [one] { $count } gap
       *[other] { $count } gaps
    }
