//! How much nearer or further apart a font sets a pair of glyphs.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// In ems, from the `kern` feature of the `GPOS` table, or else from the older `kern` table.
pub(super) fn kerning(face: &Face, left: GlyphId, right: GlyphId) -> f32 {
    let units = from_feature(face, left, right).or_else(|| from_table(face, left, right));
    units.unwrap_or(0.0) / f32::from(face.units_per_em())
}

fn from_feature(face: &Face, left: GlyphId, right: GlyphId) -> Option<f32> {
    let table = face.tables().gpos?;
    // Each script may list the feature again, with the same lookups or with its own.
    let features =
        table.features.into_iter().filter(|feature| feature.tag == Tag::from_bytes(b"kern"));
    let mut lookups: Vec<u16> = features.flat_map(|feature| feature.lookup_indices).collect();
    lookups.sort_unstable();
    lookups.dedup();
    let adjustments = lookups.into_iter().filter_map(|index| {
        let mut subtables = table.lookups.get(index)?.subtables.into_iter();
        subtables.find_map(|subtable| adjustment(subtable, left, right))
    });
    adjustments.map(f32::from).reduce(|sum, units| sum + units)
}

fn adjustment(subtable: PositioningSubtable, left: GlyphId, right: GlyphId) -> Option<i16> {
    let PositioningSubtable::Pair(pairs) = subtable else { return None };
    let index = pairs.coverage().get(left)?;
    let (first, _) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))?
        }
    };
    Some(first.x_advance)
}

fn from_table(face: &Face, left: GlyphId, right: GlyphId) -> Option<f32> {
    let subtables = face.tables().kern?.subtables.into_iter();
    let mut horizontal = subtables.filter(|table| table.horizontal && !table.has_cross_stream);
    horizontal.find_map(|subtable| subtable.glyphs_kerning(left, right)).map(f32::from)
}
