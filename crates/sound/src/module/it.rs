//! The tables of an IT file, for what xmrs does not tell or check.

use crate::Error;

/// OpenMPT writes up to this many, and Impulse Tracker 200.
const MAX_ROWS: u64 = 1024;
const MAX_TOTAL_ROWS: u64 = 1 << 16;
/// At best, compression stores a frame in one bit.
const MAX_FRAMES_A_BYTE: u64 = 8;
/// What a file that is cut off may claim beyond that.
const SPARE_FRAMES: u64 = 1 << 22;

pub(super) struct ItFile<'a>(pub(super) &'a [u8]);

impl ItFile<'_> {
    pub(super) fn has_instruments(&self) -> bool {
        self.number(0x2c, 1) & 4 != 0
    }

    /// The rate at which each sample plays middle C.
    pub(super) fn sample_rates(&self) -> Vec<u64> {
        self.samples().map(|header| self.number(header + 0x3c, 4)).collect()
    }

    /// xmrs allocates the samples and rows that a header claims, however small the file is.
    pub(super) fn check_sizes(&self) -> Result<(), Error> {
        let with_data = self.samples().filter(|header| self.number(header + 0x12, 1) & 1 != 0);
        let frames: u64 = with_data.map(|header| self.number(header + 0x30, 4)).sum();
        let rows = Vec::from_iter(self.patterns().map(|header| self.number(header + 2, 2)));
        if frames > self.0.len() as u64 * MAX_FRAMES_A_BYTE + SPARE_FRAMES {
            Err(Error::Damaged("its samples claim more than the file can hold".into()))
        } else if rows.iter().any(|rows| *rows > MAX_ROWS) {
            Err(Error::Damaged(format!("a pattern claims more than {MAX_ROWS} rows")))
        } else if rows.iter().sum::<u64>() > MAX_TOTAL_ROWS {
            Err(Error::Unsupported(format!("a module of more than {MAX_TOTAL_ROWS} rows")))
        } else {
            Ok(())
        }
    }

    fn samples(&self) -> impl Iterator<Item = u64> {
        self.pointers(self.number(0x22, 2), self.number(0x24, 2))
    }

    fn patterns(&self) -> impl Iterator<Item = u64> {
        let earlier = self.number(0x22, 2) + self.number(0x24, 2);
        self.pointers(earlier, self.number(0x26, 2)).filter(|pointer| *pointer != 0)
    }

    /// The order list is followed by pointers to the instruments, the samples and the patterns.
    fn pointers(&self, first: u64, count: u64) -> impl Iterator<Item = u64> {
        let table = 0xc0 + self.number(0x20, 2);
        (first..first + count).map(move |index| self.number(table + 4 * index, 4))
    }

    fn number(&self, at: u64, width: usize) -> u64 {
        crate::decode::little_endian(self.0, at.try_into().unwrap_or(usize::MAX), width)
    }
}
