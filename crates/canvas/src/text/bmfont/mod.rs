//! AngelCode's BMFont files, in their text, XML and binary forms.

mod binary;
mod tags;

use std::collections::BTreeMap;
use std::io;

use super::bitmap_font::{Bitmap, BitmapFont, MAX_GLYPHS, colors, prepare_page};
use super::font_file;
use crate::{Color, Error, Font, Sprite, Vec2};

const MAX_BYTES: usize = 32 << 20;
const MAX_PAGES: usize = 256;
const MAX_PIXELS: u64 = 8192 * 8192;

type Reader<'a> = dyn FnMut(&str) -> io::Result<Vec<u8>> + 'a;

/// What any of the three forms says, in pixels.
#[derive(Default)]
struct Description {
    size: f32,
    line_height: f32,
    /// From the top of a line to its baseline.
    base: f32,
    /// Whether each colour channel of a page holds glyphs of its own.
    is_packed: bool,
    pages: BTreeMap<u32, String>,
    characters: Vec<Character>,
    kernings: Vec<(u32, u32, f32)>,
}

struct Character {
    id: u32,
    page: u32,
    /// The x, y, width and height in its page.
    region: [u32; 4],
    /// From the top of the line.
    offset: Vec2,
    advance: f32,
}

/// # Files
impl Font {
    /// Loads a BMFont file (`.fnt`) in its text, XML or binary form, or any file that
    /// [`from_bytes`](Self::from_bytes) reads. `read` gives the bytes at a path. It is asked for
    /// `path`, and for a BMFont's pictures beside it.
    ///
    /// ```no_run
    /// use coinop_canvas::{Font, TextStyle};
    ///
    /// let font = Font::load("fonts/castle.fnt", &mut |path| std::fs::read(path))?;
    /// let style = TextStyle::for_font(&font);
    /// # Ok::<(), coinop_canvas::Error>(())
    /// ```
    pub fn load(
        path: &str,
        read: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        let bytes = read(path).map_err(|cause| in_file(path, cause))?;
        if font_file::is_known(&bytes) {
            return Self::from_bytes(&bytes).map_err(|cause| in_file(path, cause));
        }
        let description = parse(&bytes).map_err(|cause| in_file(path, cause))?;
        let pages = load_pages(&description, path, read)?;
        build(&description, &pages).map_err(|cause| in_file(path, cause))
    }
}

fn in_file(path: &str, cause: impl ToString) -> Error {
    Error::File { path: path.to_owned(), cause: cause.to_string() }
}

fn parse(bytes: &[u8]) -> Result<Description, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("a BMFont file may have at most {} MiB", MAX_BYTES >> 20));
    }
    let description = match bytes.strip_prefix(b"BMF") {
        Some(rest) => binary::parse(rest)?,
        // The name of the face may be in any code page, and is not used.
        None => tags::parse(&String::from_utf8_lossy(bytes))?,
    };
    if description.line_height < 1.0 {
        return Err("not a TrueType or OpenType font, nor a BMFont file with a lineHeight".into());
    }
    if description.is_packed {
        return Err("its glyphs are packed into colour channels; export it without that".into());
    }
    if !(1..=MAX_GLYPHS).contains(&description.characters.len()) {
        let count = description.characters.len();
        return Err(format!("it has {count} characters, but must have 1 to {MAX_GLYPHS}"));
    }
    if description.pages.len() > MAX_PAGES {
        return Err(format!("it has more than {MAX_PAGES} pages"));
    }
    Ok(description)
}

fn load_pages(
    description: &Description,
    path: &str,
    read: &mut Reader,
) -> Result<BTreeMap<u32, Sprite>, Error> {
    let folder = path.trim_end_matches(|letter| letter != '/' && letter != '\\');
    let mut pages = BTreeMap::new();
    let mut pixels = 0;
    for (&id, file) in &description.pages {
        let page_path = format!("{folder}{}", file.replace('\\', "/"));
        let bytes = read(&page_path).map_err(|cause| in_file(&page_path, cause))?;
        let page = Sprite::decode(&bytes).map_err(|cause| in_file(&page_path, cause))?;
        pixels += u64::from(page.width()) * u64::from(page.height());
        if pixels > MAX_PIXELS {
            return Err(in_file(path, format!("its pages have more than {MAX_PIXELS} pixels")));
        }
        pages.insert(id, prepare_page(with_alpha(page)?));
    }
    Ok(pages)
}

/// A page of 8 bits is white on black, and its brightness stands for alpha.
fn with_alpha(page: Sprite) -> Result<Sprite, Error> {
    let is_opaque_gray = |Color { r, g, b, a }| a == 255 && r == g && g == b;
    if !colors(&page).all(is_opaque_gray) {
        return Ok(page);
    }
    let bytes: Vec<u8> = colors(&page).flat_map(|gray| [255, 255, 255, gray.r]).collect();
    Sprite::from_rgba(page.width(), page.height(), &bytes)
}

fn build(description: &Description, pages: &BTreeMap<u32, Sprite>) -> Result<Font, String> {
    let &Description { size, line_height, base, .. } = description;
    // A negative size says only how the editor chose it.
    let mut font = BitmapFont::new(if size.abs() < 1.0 { line_height } else { size.abs() });
    for &Character { id, page, region, offset, advance } in &description.characters {
        // The glyph for missing characters has the id -1.
        let Some(character) = char::from_u32(id) else { continue };
        let missing = || format!("character {id} is on page {page}, which is not listed");
        let [x, y, width, height] = region;
        let sprite = pages.get(&page).ok_or_else(missing)?.part(x, y, width, height);
        if width > 0 && height > 0 && [sprite.width(), sprite.height()] != [width, height] {
            return Err(format!("character {id} reaches beyond {}", description.pages[&page]));
        }
        font.add(character, Bitmap { sprite, offset: offset - Vec2::new(0.0, base) }, advance);
    }
    for &(left, right, amount) in &description.kernings {
        if let (Some(left), Some(right)) = (char::from_u32(left), char::from_u32(right)) {
            font.kern(left, right, amount);
        }
    }
    Ok(Font::from_bitmaps(font, base, line_height - base))
}
