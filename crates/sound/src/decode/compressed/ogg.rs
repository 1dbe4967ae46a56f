//! The pages of an Ogg file, for what symphonia does not tell.

use crate::decode::{Input, little_endian};

const CAPTURE: &[u8] = b"OggS\0";
const HEADER_BYTES: usize = 27;
const SEARCH_BYTES: u64 = 1 << 12;

struct Page {
    start: u64,
    end: u64,
    /// Whether a stream begins with it.
    is_first: bool,
    /// The frame after its last whole packet. It is not above zero where there is no sound.
    granule: i64,
}

fn page_at(input: &Input, start: u64) -> Option<Page> {
    let bytes = input.read_at(start, HEADER_BYTES as u64 + 255).ok()?;
    let (header, rest) = bytes.split_at_checked(HEADER_BYTES)?;
    let sizes = rest.get(..header[26].into()).filter(|_| header.starts_with(CAPTURE))?;
    let body: u64 = sizes.iter().map(|&size| u64::from(size)).sum();
    let end = start + (HEADER_BYTES + sizes.len()) as u64 + body;
    Some(Page {
        start,
        end,
        is_first: header[5] & 2 != 0,
        granule: little_endian(header, 6, 8) as i64,
    })
}

/// The first page from `at` on.
fn find_page(input: &Input, mut at: u64) -> Option<Page> {
    loop {
        let bytes = input.read_at(at, SEARCH_BYTES + CAPTURE.len() as u64).ok()?;
        match bytes.windows(CAPTURE.len()).position(|bytes| bytes == CAPTURE) {
            Some(offset) => return page_at(input, at + offset as u64),
            None if bytes.is_empty() => return None,
            None => at += SEARCH_BYTES,
        }
    }
}

/// The files that were joined to make this one, up to `most` of them.
pub(super) fn links(input: &Input, most: usize) -> Vec<Input> {
    // A page that is cut short claims bytes of the next, so the search starts inside it.
    let next = |page: &Page| page_at(input, page.end).or_else(|| find_page(input, page.start + 1));
    let mut links = Vec::new();
    let mut start = 0;
    let mut follows_first = true;
    for page in std::iter::successors(page_at(input, 0), next) {
        // First pages in a row belong to streams that play together, such as video and sound.
        if page.is_first && !follows_first {
            links.push(input.part(start, page.start - start));
            start = page.start;
        }
        follows_first = page.is_first;
        if links.len() + 1 == most {
            break;
        }
    }
    links.push(input.part(start, u64::MAX));
    links
}

/// Where the first page with sound ends, if all pages up to it are in place.
pub(super) fn first_granule(input: &Input) -> Option<i64> {
    let pages = std::iter::successors(page_at(input, 0), |page| page_at(input, page.end));
    pages.map(|page| page.granule).find(|&granule| granule > 0)
}

/// The name of the file's codec, if it is one that is known and not read.
pub(super) fn foreign_codec(input: &Input) -> Option<&'static str> {
    match input.read_at(HEADER_BYTES as u64 + 1, 19).ok()?[..] {
        [b'S', b'p', b'e', b'e', b'x', ..] => Some("Speex"),
        [b'O', b'p', b'u', b's', .., 2..=255] => Some("Opus without a layout of speakers"),
        _ => None,
    }
}
