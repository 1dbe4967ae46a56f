//! What rustysynth takes on trust: it allocates what a chunk claims, and panics on a wrong index.

use std::collections::BTreeMap;

/// The description, the samples and the parameters.
const LISTS: usize = 3;

/// Each table whose records hold an index: the bytes of a record, and where in it the index is.
/// The index is into the next table, and the last has only its size.
#[rustfmt::skip]
const TABLES: [[(&[u8], usize, usize); 3]; 2] = [
    [(b"phdr", 38, 24), (b"pbag", 4, 0), (b"pgen", 4, 0)],
    [(b"inst", 22, 20), (b"ibag", 4, 0), (b"igen", 4, 0)],
];

/// Checks what follows the file's first twelve bytes.
pub(super) fn chunks(mut bytes: &[u8]) -> Result<(), String> {
    let cut_off = "the file is cut off or damaged: a chunk reaches beyond its end";
    let mut chunks = BTreeMap::new();
    for _ in 0..LISTS {
        let mut list = take_chunk(&mut bytes).and_then(|(_, body)| body.get(4..)).ok_or(cut_off)?;
        while !list.is_empty() {
            let (name, body) = take_chunk(&mut list).ok_or(cut_off)?;
            chunks.insert(name, body);
        }
    }
    let records = |name, bytes| chunks.get(name).copied().unwrap_or_default().chunks_exact(bytes);
    for &[(name, bytes, at), (next, next_bytes, _)] in
        TABLES.iter().flat_map(|it| it.array_windows())
    {
        let indices = records(name, bytes).map(|it| u16::from_le_bytes([it[at], it[at + 1]]));
        if !indices
            .map(usize::from)
            .chain([records(next, next_bytes).len().saturating_sub(1)])
            .is_sorted()
        {
            let name = String::from_utf8_lossy(name);
            return Err(format!("the file is damaged: its `{name}` chunk has a wrong index"));
        }
    }
    Ok(())
}

/// The name and the body of the first chunk.
fn take_chunk<'a>(bytes: &mut &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
    let name = bytes.split_off(..4)?;
    let size = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    Some((name, bytes.split_off(..size as usize)?))
}
