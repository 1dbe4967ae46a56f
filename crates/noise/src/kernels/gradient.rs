//! The random slopes of Perlin and simplex noise.

/// tan 22.5°, which spaces the eight slopes of the plane evenly and keeps them off the axes.
const SHORT: f32 = std::f32::consts::SQRT_2 - 1.0;

/// The slope that the top byte of `bits` stands for. On a line it has any steepness up to 1. In the
/// plane and in space one component is `SHORT` and the others are 1, each with a random sign.
#[inline(always)]
pub(super) const fn computed<const N: usize>(bits: u32) -> [f32; N] {
    if N == 1 {
        return [((bits as i32 >> 24) as f32 + 0.5) / 128.0; N];
    }
    let short_axis = (((bits >> 24) & 31) * N as u32) >> 5;
    let mut slope = [0.0; N];
    let mut axis = 0;
    while axis < N {
        let length = if axis as u32 == short_axis { SHORT } else { 1.0 };
        slope[axis] = f32::from_bits(length.to_bits() | ((bits << axis) & (1 << 31)));
        axis += 1;
    }
    slope
}

/// The same slope from a table, which is quicker for one point and slower in a vector.
#[inline(always)]
pub(super) fn looked_up<const N: usize>(bits: u32) -> [f32; N] {
    let table = const {
        &{
            let mut table = [[0.0; N]; 256];
            let mut byte = 0;
            while byte < table.len() {
                table[byte] = computed((byte as u32) << 24);
                byte += 1;
            }
            table
        }
    };
    table[(bits >> 24) as usize]
}
