game-title = Hüpf
game-tagline = Ab durch die Lücke
action-hop = Hüpfen
table-gaps = Lücken
passed =
    { $count ->
        [one] { $count } Lücke
       *[other] { $count } Lücken
    }
