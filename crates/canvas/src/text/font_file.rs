//! Tells font files apart, and says why one cannot be used.

use std::collections::BTreeSet;

use read_fonts::tables::cmap::{CmapIterLimits, CmapSubtable, EncodingRecord, PlatformId};
use read_fonts::types::Tag;
use read_fonts::{FontRef, TableProvider};

use super::outlines::OutlineReader;

const OPENTYPE: [&[u8]; 4] = [b"\0\x01\0\0", b"OTTO", b"true", b"ttcf"];
const WOFF2: &[u8] = b"wOF2";

/// How the files of other formats start.
const OTHER_FORMATS: [(&[u8], &str); 5] = [
    (b"wOFF", "WOFF 1"),
    (b"%!", "Type 1"),
    (b"\x80\x01", "Type 1"),
    (b"STARTFONT", "BDF"),
    (b"\x01fcp", "PCF"),
];

/// The tables that hold glyphs as something else than plain outlines.
const OTHER_GLYPHS: [(&[u8; 4], &str); 7] = [
    (b"EBDT", "bitmaps"),
    (b"bdat", "bitmaps"),
    (b"CBDT", "bitmaps"),
    (b"sbix", "bitmaps"),
    (b"COLR", "layers of colour (COLR)"),
    (b"SVG ", "SVG pictures"),
    (b"VARC", "variable composites (VARC)"),
];

/// Whether [`open`] either reads this format or can name it.
pub(super) fn is_known(bytes: &[u8]) -> bool {
    let others = OTHER_FORMATS.map(|(start, _)| start);
    OPENTYPE.iter().chain(&[WOFF2]).chain(&others).any(|start| bytes.starts_with(start))
}

/// The bytes of an OpenType font that draws something, or the cause why there is none.
pub(super) fn open(bytes: &[u8]) -> Result<Vec<u8>, String> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(format!("it is in the format {format}, which is not read"));
    }
    let bytes = if bytes.starts_with(WOFF2) { unpack(bytes)? } else { bytes.to_vec() };
    let font = FontRef::from_index(&bytes, 0).map_err(|_| "it does not start as one does")?;
    let records = font.table_directory().table_records().iter();
    let mut ends = records.map(|table| u64::from(table.offset()) + u64::from(table.length()));
    match check(&font) {
        Ok(()) => Ok(bytes),
        Err(_) if ends.any(|end| end > bytes.len() as u64) => Err("it is cut short".into()),
        Err(cause) => Err(cause),
    }
}

#[cfg(feature = "woff2")]
fn unpack(bytes: &[u8]) -> Result<Vec<u8>, &'static str> {
    wuff::decompress_woff2(bytes).map_err(|_| "its WOFF2 data is damaged or cut short")
}

#[cfg(not(feature = "woff2"))]
fn unpack(_: &[u8]) -> Result<Vec<u8>, &'static str> {
    Err("it is packed as WOFF2, which needs the feature `woff2`")
}

fn check(font: &FontRef) -> Result<(), String> {
    if !has_ink(font) {
        let other = OTHER_GLYPHS.iter().find(|(tag, _)| font.table_data(Tag::new(tag)).is_some());
        return Err(match other {
            Some((_, kind)) => format!("it has only {kind}, and no outlines"),
            None if unicode_maps(font).next().is_none() => "it has no Unicode characters".into(),
            None => "it has no outlines".into(),
        });
    }
    if !font.head().is_ok_and(|head| (16..=16_384).contains(&head.units_per_em())) {
        return Err("its em has fewer than 16 units, or more than 16,384".into());
    }
    font.hmtx().map(drop).map_err(|_| "it has no widths of glyphs".into())
}

/// Only the glyphs of characters count: a colour font has outlines too, for its layers.
fn has_ink(font: &FontRef) -> bool {
    let Some(outlines) = OutlineReader::new(font, &[]) else { return false };
    let limits = CmapIterLimits::default_for_font(font);
    let pairs = unicode_maps(font).flat_map(|map| map.iter_with_limits(limits));
    let mut seen = BTreeSet::from([0]);
    pairs
        .take(char::MAX as usize)
        .any(|(_, glyph)| seen.insert(glyph.to_u32()) && outlines.read(glyph).is_some())
}

/// The font's tables from Unicode's characters to its glyphs.
pub(super) fn unicode_maps<'a>(font: &FontRef<'a>) -> impl Iterator<Item = CmapSubtable<'a>> {
    let is_unicode = |record: &&EncodingRecord| {
        let encoding = (record.platform_id(), record.encoding_id());
        matches!(encoding, (PlatformId::Unicode, _) | (PlatformId::Windows, 1 | 10))
    };
    font.cmap().into_iter().flat_map(move |table| {
        let records = table.encoding_records().iter().filter(is_unicode);
        records.filter_map(move |record| record.subtable(table.offset_data()).ok())
    })
}
