//! The code in the manual, which runs as doc tests.

#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/animation.md")]
#[doc = include_str!("../../docs/assets.md")]
#[doc = include_str!("../../docs/collision.md")]
#[doc = include_str!("../../docs/effects.md")]
#[doc = include_str!("../../docs/exact.md")]
#[doc = include_str!("../../docs/games.md")]
#[doc = include_str!("../../docs/input.md")]
#[doc = include_str!("../../docs/maps.md")]
#[doc = include_str!("../../docs/math.md")]
struct Manual;

#[doc = include_str!("../../docs/canvas.md")]
#[doc = include_str!("../../docs/picture.md")]
#[doc = include_str!("../../docs/screens.md")]
#[doc = include_str!("../../docs/ui.md")]
struct Drawing;

#[doc = include_str!("../../docs/players.md")]
#[doc = include_str!("../../docs/touch.md")]
struct Devices;

#[doc = include_str!("../../docs/bugs.md")]
#[doc = include_str!("../../docs/online.md")]
#[doc = include_str!("../../docs/replays.md")]
struct Replays;
