//! The encodings and compressions of a tile layer.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::{Data, Layer};
use super::unsupported;
use crate::Error;

/// The global ids of exactly `count` cells.
pub(super) fn decode(data: Data, layer: &Layer, count: usize) -> Result<Vec<u32>, Error> {
    let ids = match (data, layer.encoding.as_deref()) {
        (Data::Numbers(ids), _) => ids,
        (Data::Text(text), Some("csv")) => csv(&text)?,
        (Data::Text(text), Some("base64")) => binary(&text, layer.compression.as_deref(), count)?,
        (Data::Text(_), Some(other)) => return Err(unsupported("the encoding", other)),
        (Data::Text(_), None) => return Err(Error::invalid("the cells have no encoding")),
    };
    if ids.len() != count {
        return Err(Error::invalid(format!("it has {} cells, but must have {count}", ids.len())));
    }
    Ok(ids)
}

fn csv(text: &str) -> Result<Vec<u32>, Error> {
    let fields = text.trim().trim_end_matches(',').split(',').map(str::trim);
    let number = |(index, field): (usize, &str)| {
        let bad = |_| Error::invalid(format!("value {index} is {field:?}, not a tile's number"));
        field.parse().map_err(bad)
    };
    (1..).zip(fields).map(number).collect()
}

fn binary(text: &str, compression: Option<&str>, count: usize) -> Result<Vec<u32>, Error> {
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = STANDARD.decode(letters).map_err(|error| damaged("Base64", error))?;
    let name = compression.unwrap_or_default();
    let source: Box<dyn Read> = match name {
        "" => Box::new(&*packed),
        "zlib" => Box::new(ZlibDecoder::new(&*packed)),
        "gzip" => Box::new(GzDecoder::new(&*packed)),
        "zstd" => Box::new(StreamingDecoder::new(&*packed).map_err(|error| damaged(name, error))?),
        _ => return Err(unsupported("the compression", name)),
    };
    // One byte too many shows that there is more, without unpacking it.
    let mut bytes = Vec::new();
    let mut limited = source.take(4 * count as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|error| damaged(name, error))?;
    if bytes.len() > 4 * count {
        return Err(Error::invalid(format!(
            "it has more cells than the {count} that it must have"
        )));
    }
    Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
}

fn damaged(format: &str, error: impl std::fmt::Display) -> Error {
    Error::invalid(format!("its {format} data is damaged: {error}"))
}
