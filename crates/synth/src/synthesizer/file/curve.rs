//! The curves of a file.

use super::value::{Table, Value};
use crate::{Curve, Error, Piece};

const PIECES: [(&str, Piece); 3] =
    [("straight", Piece::Straight), ("smooth", Piece::Smooth), ("hold", Piece::Hold)];

/// A number, a list of numbers, or a list of `{ at = …, value = …, piece = … }`. A curve over
/// time has a length in `seconds`.
pub(super) fn read(value: &Value, seconds: Option<f64>) -> Result<Curve, Error> {
    let Ok(items) = value.list() else { return Ok(value.number()?.into()) };
    let wrong_count = |most| value.error(format!("expected 1 to {most} points"));
    if !items.first().is_some_and(Value::is_table) {
        let points = items.iter().map(Value::number).collect::<Result<Vec<_>, _>>()?;
        return Curve::new(&points).ok_or_else(|| wrong_count(Curve::MAX_POINTS));
    }
    let mut points: Vec<(f32, f32, Piece)> = Vec::new();
    for item in &items {
        let table = item.table()?;
        let at = share(&table, seconds)?;
        if points.last().is_some_and(|&(earlier, ..)| at < earlier) {
            return Err(item.error("this point comes before the one that it follows"));
        }
        let piece = table.or("piece", Piece::Straight, |piece| piece.one_of(&PIECES))?;
        points.push((at, table.require("value")?.number()?, piece));
    }
    Curve::through(&points).ok_or_else(|| wrong_count(Curve::MAX_PLACED_POINTS))
}

/// Where a point is, from 0 to 1.
fn share(point: &Table, seconds: Option<f64>) -> Result<f32, Error> {
    let (key, end) = match seconds {
        Some(seconds) if point.get("seconds").is_some() => ("seconds", seconds),
        _ => ("at", 1.0),
    };
    point.allow(&[key, "value", "piece"])?;
    let place = point.require(key)?;
    // A length in frames is seldom a round time, so the end may be missed by a millisecond.
    let number = place.as_number().filter(|number| (0.0..=end + 1e-3).contains(number));
    let number =
        number.ok_or_else(|| place.expected(&format!("a number from 0 to {}", end as f32)))?;
    Ok((number / end).min(1.0) as f32)
}
