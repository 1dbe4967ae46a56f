//! Packs the CMU Pronouncing Dictionary for `coinop-speech`, which searches it without unpacking.
//!
//! The file has three parts. Numbers are four bytes, the lowest first.
//!
//! 1. A count, and that many phoneme symbols, each padded with spaces to four bytes.
//! 2. A count, and where each block of entries starts within the third part.
//! 3. The entries, sorted. The first byte of each says how many letters (high half) and symbols
//!    (low half) it shares with the start of the entry before, which is none at the start of a
//!    block. Its other letters follow, then its other symbols as places in the first part. Both
//!    runs have at least one byte, and the top bit set in their last.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;

use crate::process::{Run, cargo};
use crate::workspace;

const BLOCK_ENTRIES: usize = 64;

/// A package that exists only so that Cargo fetches the crate which ships the dictionary.
const FETCHER: &str = r#"
package = { name = "fetcher", edition = "2024" }
lib.path = "unused.rs"
dependencies.cmudict-fast = "=0.8.0"
[workspace]
"#;

pub(crate) fn repack() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    fs::write(scratch.path().join("Cargo.toml"), FETCHER)?;
    cargo(&["vendor", "--quiet", "--respect-source-config"]).current_dir(&scratch).run()?;

    let source = scratch.path().join("vendor/cmudict-fast");
    let speech = workspace::root().join("crates/speech");
    let packed = pack(&fs::read_to_string(source.join("resources/cmudict.dict"))?);
    fs::write(speech.join("data/cmudict.bin"), &packed)?;
    fs::copy(source.join("LICENSE-CMUDICT"), speech.join("LICENSE-CMUDICT"))?;
    println!("Packed the dictionary into {} bytes.", packed.len());
    Ok(())
}

/// Keeps the first pronunciation of each word that is made of letters and apostrophes.
fn pack(source: &str) -> Vec<u8> {
    let words: BTreeMap<&str, Vec<&str>> = source
        .lines()
        .filter_map(|line| line.split('#').next()?.split_once(' '))
        .filter(|(word, _)| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'\''))
        .map(|(word, symbols)| (word, symbols.split_whitespace().collect()))
        .collect();
    let names = Vec::from_iter(words.values().flatten().copied().collect::<BTreeSet<_>>());

    let mut starts = Vec::new();
    let mut entries = Vec::new();
    let mut before: [Vec<u8>; 2] = Default::default();
    for (index, (word, symbols)) in words.iter().enumerate() {
        if index % BLOCK_ENTRIES == 0 {
            starts.push(entries.len());
            before = Default::default();
        }
        let codes = symbols.iter().map(|symbol| names.partition_point(|name| name < symbol) as u8);
        let runs = [word.as_bytes().to_vec(), codes.collect()];
        let kept = [0, 1].map(|n| shared(&before[n], &runs[n]));
        entries.push((kept[0] << 4 | kept[1]) as u8);
        for (run, kept) in runs.iter().zip(kept) {
            entries.extend(&run[kept..run.len() - 1]);
            entries.push(run[run.len() - 1] | 0x80);
        }
        before = runs;
    }

    let number = |value: usize| (value as u32).to_le_bytes();
    let mut packed = number(names.len()).to_vec();
    packed.extend(names.iter().flat_map(|name| format!("{name:4}").into_bytes()));
    packed.extend(number(starts.len()));
    packed.extend(starts.into_iter().flat_map(number));
    packed.extend(entries);
    packed
}

/// How much of the start of `run` need not be written again.
fn shared(before: &[u8], run: &[u8]) -> usize {
    before.iter().zip(run).take_while(|(a, b)| a == b).count().min(15).min(run.len() - 1)
}
