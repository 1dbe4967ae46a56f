//! What a cell of a layer holds.

use std::fmt;
use std::num::NonZeroU32;

/// A tile of one of a map's tilesets, and the way that it is flipped.
///
/// ```
/// use coinop_tilemap::Tile;
///
/// let arrow = Tile::new(7).flipped_x();
/// assert_eq!((arrow.tileset(), arrow.id()), (0, 7));
/// assert!(arrow.is_flipped_x());
/// ```
// From the top: Tiled's four flags, 8 bits for the tileset plus one, and 20 bits for the id.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU32);

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
const TURN_120: u32 = 1 << 28;
const ID_BITS: u32 = 20;

impl Tile {
    pub(crate) const FLAGS: u32 = FLIP_X | FLIP_Y | FLIP_DIAGONAL | TURN_120;
    /// Every id and every tileset is below these. The last value stands for all beyond them.
    pub(crate) const IDS: u32 = (1 << ID_BITS) - 1;
    pub(crate) const TILESETS: usize = 254;

    /// The tile of the first tileset with this id. Ids count from 0 along the picture's rows, as
    /// both editors show them.
    pub fn new(id: u32) -> Self {
        Self::of_tileset(0, id)
    }

    /// A tile of the tileset that has this place in [`Map::tilesets`](crate::Map::tilesets).
    pub fn of_tileset(tileset: usize, id: u32) -> Self {
        let tileset = tileset.min(Self::TILESETS) as u32 + 1;
        Self::from_bits(tileset << ID_BITS | id.min(Self::IDS))
    }

    fn from_bits(bits: u32) -> Self {
        Self(NonZeroU32::new(bits).expect("the tileset's bits are never 0"))
    }

    /// Its number within its tileset.
    pub fn id(self) -> u32 {
        self.0.get() & Self::IDS
    }

    /// The place of its tileset in [`Map::tilesets`](crate::Map::tilesets).
    pub fn tileset(self) -> usize {
        ((self.0.get() & !Self::FLAGS) >> ID_BITS) as usize - 1
    }

    /// A copy with left and right swapped.
    #[must_use]
    pub fn flipped_x(self) -> Self {
        self.toggled(FLIP_X)
    }

    /// A copy with top and bottom swapped.
    #[must_use]
    pub fn flipped_y(self) -> Self {
        self.toggled(FLIP_Y)
    }

    /// A copy with the picture's rows as its columns, which is done before the other two flips.
    /// With [`flipped_x`](Self::flipped_x) it makes a quarter turn clockwise. On a hexagonal map it
    /// means a turn of 60 degrees instead, as in Tiled.
    #[must_use]
    pub fn flipped_diagonally(self) -> Self {
        self.toggled(FLIP_DIAGONAL)
    }

    /// Whether left and right are swapped.
    pub fn is_flipped_x(self) -> bool {
        self.has(FLIP_X)
    }

    /// Whether top and bottom are swapped.
    pub fn is_flipped_y(self) -> bool {
        self.has(FLIP_Y)
    }

    /// Whether rows and columns are swapped.
    pub fn is_flipped_diagonally(self) -> bool {
        self.has(FLIP_DIAGONAL)
    }

    /// How far it is turned clockwise on a hexagonal map.
    pub(crate) fn hexagon_radians(self) -> f32 {
        let sixths = u8::from(self.has(FLIP_DIAGONAL)) + 2 * u8::from(self.has(TURN_120));
        f32::from(sixths) * std::f32::consts::FRAC_PI_3
    }

    /// Switches the flags that are set in `bits`.
    pub(crate) fn toggled(self, bits: u32) -> Self {
        Self::from_bits(self.0.get() ^ (bits & Self::FLAGS))
    }

    fn has(self, flag: u32) -> bool {
        self.0.get() & flag != 0
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Tile({} of tileset {}", self.id(), self.tileset())?;
        let names = [(FLIP_X, "x"), (FLIP_Y, "y"), (FLIP_DIAGONAL, "diagonal"), (TURN_120, "120°")];
        for (flag, name) in names {
            if self.has(flag) {
                write!(f, ", {name}")?;
            }
        }
        write!(f, ")")
    }
}
