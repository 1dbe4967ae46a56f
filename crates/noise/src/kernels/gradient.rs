//! The random slopes of Perlin and simplex noise.

const SIGN: u32 = 1 << 31;
/// The bit that tells the float 1 from 1/2.
const DOUBLE: u32 = 1 << 23;

/// The slope that the top nine of `bits` stand for. On a line it has any steepness up to 1. In the
/// plane and in space one component is 1/2 and the others are 1, each with a random sign, so that
/// no slope lies along an axis or a diagonal.
#[inline(always)]
pub(super) const fn computed<const N: usize>(bits: u32) -> [f32; N] {
    if N == 1 {
        return [((bits as i32 >> 24) as f32 + 0.5) / 128.0; N];
    }
    let short_axis = (((bits >> 23) & 63) * 3) >> 6;
    let mut slope = [0.0; N];
    let mut axis = 0;
    while axis < N {
        let sign_and_length = match (N, axis) {
            (2, 0) => bits,
            // One addition gives y the other length and, by its carry, a sign of its own.
            (2, _) => bits.wrapping_add(SIGN / 2 + DOUBLE),
            _ => (bits << axis) & SIGN | if axis as u32 == short_axis { 0 } else { DOUBLE },
        };
        slope[axis] = f32::from_bits(sign_and_length & (SIGN | DOUBLE) | 0.5_f32.to_bits());
        axis += 1;
    }
    slope
}

/// The same slope from a table, which is quicker for one point and slower in a vector.
#[inline(always)]
pub(super) fn looked_up<const N: usize>(bits: u32) -> [f32; N] {
    let table = const {
        &{
            let mut table = [[0.0; N]; 512];
            let mut index = 0;
            while index < table.len() {
                table[index] = computed((index as u32) << 23);
                index += 1;
            }
            table
        }
    };
    table[(bits >> 23) as usize]
}
