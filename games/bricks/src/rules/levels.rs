//! The levels. Their names are in the texts, and their skies in the picture's palette.

/// The plan of each wall, 13 bricks wide. `r o y g c b p` are plain bricks by colour, `2` and `3`
/// take so many hits, `#` is steel, `*` a bomb, `?` a gift and `.` nothing.
pub const LEVELS: [&str; 8] = [
    // Sunrise: plain bricks, and two bombs to find out about.
    "
    .............
    ....ppppp....
    ..pprr?rrpp..
    .prrooooorrp.
    .roo*yyy*oor.
    .oyygggggyyo.
    .yg?ccccc?gy.
    ",
    // Jellyfish: the first tough bricks.
    "
    ....22222....
    ..22ppppp22..
    .2pp*p?p*pp2.
    .2bbbbbbbbb2.
    .ccccc*ccccc.
    ..c.g.c.g.c..
    ..g.c.?.c.g..
    .g..g.c.g..g.
    .c.c..g..c.c.
    ",
    // Short fuse: one spark takes the whole arch.
    "
    ooooooooooooo
    o***********o
    o*rrrr?rrrr*o
    o*r2222222r*o
    o*r2?yyy?2r*o
    o*r2222222r*o
    o*rrrrrrrrr*o
    22222...22222
    ",
    // Heartbeat: the first steel.
    "
    ..333...333..
    .3ppp3.3ppp3.
    .2prrp2prrp2.
    .2pr?r*r?rp2.
    ..2prr*rrp2..
    ...2pr?rp2...
    ....2prp2....
    .....2p2.....
    ##....2....##
    ",
    // Gemstones: three shells with soft hearts.
    "
    ..3.......3..
    .2c2.....2g2.
    2c*c2.3.2g*g2
    .2?2.2p2.2?2.
    ..2.2p?p2.2..
    ...2pp*pp2...
    ....2ppp2....
    .#...2p2...#.
    ......3......
    ",
    // Pinball: lanes that keep a ball busy once it is in.
    "
    .y2y.o3o.r2r.
    .2?2.3*3.2?2.
    .y2y.o3o.r2r.
    .............
    2#..#222#..#2
    .............
    ggg.cc?cc.bbb
    g2g.c2*2c.b2b
    232.23332.232
    ",
    // Citadel: through the gate, or over the walls.
    "
    .3.3.....3.3.
    .333.y?y.333.
    .2b2.ooo.2b2.
    .2?2222222?2.
    .2bcc*c*ccb2.
    .2bcccccccb2.
    .2*bb333bb*2.
    .###.222.###.
    ",
    // Supernova: everything at once.
    "
    p..b..3..b..p
    .p.3bb*bb3.p.
    ..3*ccccc*3..
    .bbc22?22cbb.
    #*cc2y*y2cc*#
    .bbc2ooo2cbb.
    ..3*c222c*3..
    .p.3bb?bb3.p.
    ?..b..3..b..?
    ..##.....##..
    ",
];
