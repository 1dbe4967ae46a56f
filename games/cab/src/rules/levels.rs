//! The six caves, as figures.

/// What a cave is grown from.
#[derive(Debug)]
pub struct Level {
    /// The chambers, row by row: a digit has that pad, `F` has fuel and `.` is empty.
    pub chambers: &'static [&'static str],
    /// The rows that traffic runs through.
    pub lanes: &'static [usize],
    /// Half the width of a tunnel, before noise.
    pub tunnel_radius: f32,
    /// Downwards, in units a second squared.
    pub gravity: f32,
    /// How many passengers must be delivered.
    pub fares: u32,
    /// About how long it is from one car to the next in a lane.
    pub traffic_seconds: f32,
}

/// The levels, in order.
#[rustfmt::skip]
pub const LEVELS: [Level; 6] = [
    level(&["12", "F3"],             &[0],    82.0, 135.0, 3, 13.0),
    level(&["1F2", "3.4"],           &[1],    76.0, 150.0, 4, 10.0),
    level(&["12.3", "4F56"],         &[0],    72.0, 160.0, 4,  8.0),
    level(&["1.2", "3F4", "567"],    &[0, 2], 68.0, 170.0, 5,  8.0),
    level(&["1F234", "567F8"],       &[0, 1], 65.0, 180.0, 5,  8.0),
    level(&["12F3", "4.56", "7F89"], &[0, 2], 62.0, 200.0, 6,  6.0),
];

const fn level(
    chambers: &'static [&'static str],
    lanes: &'static [usize],
    tunnel_radius: f32,
    gravity: f32,
    fares: u32,
    traffic_seconds: f32,
) -> Level {
    Level { chambers, lanes, tunnel_radius, gravity, fares, traffic_seconds }
}
