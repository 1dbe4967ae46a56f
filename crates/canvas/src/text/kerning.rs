//! How much nearer or further apart a font sets a pair of glyphs, for text that is not shaped.
//!
//! The shaper does this too, but is too large a download for a game that needs nothing else of it.

use std::collections::BTreeSet;

use read_fonts::tables::gpos::{PairPos, PositionSubtables};
use read_fonts::tables::kern::SubtableKind;
use read_fonts::types::{GlyphId16, Tag};
use read_fonts::{FontRef, TableProvider};

/// In the font's units, from the `kern` feature of `GPOS`, or else from the older `kern` table.
pub(super) fn kerning(font: &FontRef, left: GlyphId16, right: GlyphId16) -> Option<f32> {
    from_feature(font, left, right).or_else(|| from_table(font, left, right))
}

fn from_feature(font: &FontRef, left: GlyphId16, right: GlyphId16) -> Option<f32> {
    let table = font.gpos().ok()?;
    let features = table.feature_list().ok()?;
    let lookups = table.lookup_list().ok()?.lookups();
    // Each script may list the feature again, with the same lookups or with its own.
    let records = features.feature_records().iter();
    let indices: BTreeSet<u16> = records
        .filter(|record| record.feature_tag() == Tag::new(b"kern"))
        .filter_map(|record| record.feature(features.offset_data()).ok())
        .flat_map(|feature| feature.lookup_list_indices().iter().map(|index| index.get()))
        .collect();
    let adjustments = indices.into_iter().filter_map(|index| {
        let subtables = lookups.get(index.into()).ok()?.subtables().ok()?;
        let PositionSubtables::Pair(subtables) = subtables else { return None };
        subtables.iter().find_map(|pairs| adjustment(pairs.ok()?, left, right))
    });
    adjustments.map(f32::from).reduce(|sum, units| sum + units)
}

fn adjustment(pairs: PairPos, left: GlyphId16, right: GlyphId16) -> Option<i16> {
    let advance = match pairs {
        PairPos::Format1(pairs) => {
            let index = pairs.coverage().ok()?.get(left)?;
            let set = pairs.pair_sets().get(index as usize).ok()?;
            set.find_pair_value_record(right)?.value_record1().x_advance()
        }
        PairPos::Format2(pairs) => {
            pairs.coverage().ok()?.get(left)?;
            let row = pairs.class_def1().ok()?.get(left).try_into().ok()?;
            let column = pairs.class_def2().ok()?.get(right).try_into().ok()?;
            pairs.value_record_refs(row, column)?[0].x_advance()
        }
        // These are for fonts of more than 65,535 glyphs.
        PairPos::Format3(_) | PairPos::Format4(_) => return None,
    };
    Some(advance.unwrap_or(0))
}

fn from_table(font: &FontRef, left: GlyphId16, right: GlyphId16) -> Option<f32> {
    let subtables = font.kern().ok()?.subtables().map_while(Result::ok);
    let mut horizontal = subtables.filter(|it| it.is_horizontal() && !it.is_cross_stream());
    let units = horizontal.find_map(|subtable| match subtable.kind().ok()? {
        SubtableKind::Format0(pairs) => pairs.kerning(left.into(), right.into()),
        SubtableKind::Format1(_) => None,
        SubtableKind::Format2(pairs) => pairs.kerning(left.into(), right.into()),
        SubtableKind::Format3(pairs) => pairs.kerning(left.into(), right.into()),
    });
    units.map(|units| units as f32)
}
