//! A font file, and what has been read from it so far.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::kerning::kerning;
use crate::{Error, Path, Vec2};

/// Past this many entries a cache is emptied.
const MAX_CACHE_ENTRIES: usize = 1 << 14;

static REGULAR: LazyLock<Font> =
    LazyLock::new(|| Font::built_in(include_bytes!("../../fonts/Inter-Regular.otf")));
static BOLD: LazyLock<Font> =
    LazyLock::new(|| Font::built_in(include_bytes!("../../fonts/Inter-Bold.otf")));

/// A TrueType or OpenType font, cheap to clone. The default is [`Font::regular`].
///
/// ```
/// use coinop_canvas::{Font, TextStyle};
///
/// let font = Font::from_bytes(include_bytes!("../../fonts/Inter-Bold.otf"))?;
/// assert!(font.has_glyph('ß'));
/// let style = TextStyle::new(20.0).font(&font);
/// # Ok::<(), coinop_canvas::Error>(())
/// ```
#[derive(Clone)]
pub struct Font(Arc<File>);

struct File {
    id: u32,
    bytes: Cow<'static, [u8]>,
    metrics: Metrics,
    glyphs: Cache<char, Option<Glyph>>,
    kernings: Cache<(u16, u16), f32>,
    outlines: Cache<u16, Arc<Path>>,
}

#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub(super) ascent: f32,
    pub(super) descent: f32,
    pub(super) cap_height: f32,
    pub(super) widest_digit: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) index: u16,
    pub(super) advance: f32,
}

impl Glyph {
    /// The glyph that every font has for a character that it lacks.
    pub(super) const MISSING: Self = Self { index: 0, advance: 1.0 };
}

impl Font {
    /// Reads a `.ttf` or `.otf` file, such as one from `include_bytes!`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::new(bytes.to_vec().into())
    }

    /// The built-in Inter: Latin, Greek, Cyrillic, punctuation, arrows and a few signs.
    pub fn regular() -> Self {
        REGULAR.clone()
    }

    /// The built-in Inter in bold.
    pub fn bold() -> Self {
        BOLD.clone()
    }

    /// Whether this font itself can draw `character`. Line ends, tabs and characters that have no
    /// width need no glyph, and count as drawn.
    pub fn has_glyph(&self, character: char) -> bool {
        character.is_whitespace() || is_invisible(character) || self.glyph(character).is_some()
    }

    pub(super) fn built_in_weight(is_bold: bool) -> &'static Self {
        if is_bold { &BOLD } else { &REGULAR }
    }

    fn built_in(bytes: &'static [u8]) -> Self {
        Self::new(bytes.into()).expect("the built-in font is valid")
    }

    fn new(bytes: Cow<'static, [u8]>) -> Result<Self, Error> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let face = Face::parse(&bytes, 0).map_err(|error| Error::Font(error.to_string()))?;
        let tables = face.tables();
        if tables.glyf.is_none() && tables.cff.is_none() {
            return Err(Error::Font("it has no outlines".into()));
        }
        let em = f32::from(face.units_per_em());
        let ascent = f32::from(face.ascender()) / em;
        let cap_height = face.capital_height().filter(|&height| height > 0);
        let digits = ('0'..='9').filter_map(|digit| read_glyph(&face, digit));
        let metrics = Metrics {
            ascent,
            descent: -f32::from(face.descender()) / em,
            cap_height: cap_height.map_or(0.75 * ascent, |height| f32::from(height) / em),
            widest_digit: digits.map(|glyph| glyph.advance).fold(0.0, f32::max),
        };
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let file = File {
            id,
            bytes,
            metrics,
            glyphs: Cache::new(),
            kernings: Cache::new(),
            outlines: Cache::new(),
        };
        Ok(Self(Arc::new(file)))
    }

    pub(super) fn id(&self) -> u32 {
        self.0.id
    }

    pub(super) fn metrics(&self) -> Metrics {
        self.0.metrics
    }

    pub(super) fn glyph(&self, character: char) -> Option<Glyph> {
        self.0.glyphs.get(character, || read_glyph(&self.face()?, character))
    }

    pub(super) fn kerning(&self, left: u16, right: u16) -> f32 {
        let read = |face| kerning(&face, GlyphId(left), GlyphId(right));
        self.0.kernings.get((left, right), || self.face().map_or(0.0, read))
    }

    /// The outline in ems from the glyph's origin, with y downwards.
    pub(crate) fn outline(&self, glyph: u16) -> Arc<Path> {
        let read = |face: Face| {
            let mut pen = Pen { path: Path::new(), em: face.units_per_em().into() };
            face.outline_glyph(GlyphId(glyph), &mut pen)?;
            Some(pen.path)
        };
        self.0.outlines.get(glyph, || Arc::new(self.face().and_then(read).unwrap_or_default()))
    }

    /// A face borrows the bytes, so it cannot be kept beside them; what it reads is cached.
    fn face(&self) -> Option<Face<'_>> {
        Face::parse(&self.0.bytes, 0).ok()
    }
}

/// Controls, the soft hyphen, joiners, direction and isolation marks, variation selectors and the
/// byte-order mark.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

fn read_glyph(face: &Face, character: char) -> Option<Glyph> {
    let id = face.glyph_index(character)?;
    let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
    Some(Glyph { index: id.0, advance })
}

impl Default for Font {
    fn default() -> Self {
        Self::regular()
    }
}

/// A font equals its clones.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Font({} bytes)", self.0.bytes.len())
    }
}

struct Cache<K, V>(Mutex<BTreeMap<K, V>>);

impl<K: Ord, V: Clone> Cache<K, V> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.len() > MAX_CACHE_ENTRIES {
            entries.clear();
        }
        entries.entry(key).or_insert_with(compute).clone()
    }
}

struct Pen {
    path: Path,
    em: f32,
}

impl Pen {
    fn add<const N: usize>(&mut self, points: [[f32; 2]; N], step: fn(Path, [Vec2; N]) -> Path) {
        let points = points.map(|[x, y]| Vec2::new(x, -y) / self.em);
        self.path = step(std::mem::take(&mut self.path), points);
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add([[x, y]], |path, [point]| path.move_to(point));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add([[x, y]], |path, [point]| path.line_to(point));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add([[x1, y1], [x, y]], |path, [control, end]| path.quad_to(control, end));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add([[x1, y1], [x2, y2], [x, y]], |path, [a, b, end]| path.cubic_to(a, b, end));
    }

    fn close(&mut self) {
        self.add([], |path, []| path.close());
    }
}
