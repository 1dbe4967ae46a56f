//! Moving a highlight through a list that wraps around. It needs none of the crate's features.

/// The nearest index before `from` (for a `direction` of -1) or after it (for 1) that is enabled,
/// in a list of `count` that wraps around. That is `from` itself if no other is enabled.
///
/// ```
/// use coinop_ui::list::next_enabled;
///
/// let enabled = [false, true, true, false];
/// assert_eq!(next_enabled(2, 1, enabled.len(), |index| enabled[index]), Some(1));
/// ```
pub fn next_enabled(
    from: usize,
    direction: i32,
    count: usize,
    is_enabled: impl Fn(usize) -> bool,
) -> Option<usize> {
    let mut index = from;
    for _ in 0..count {
        index = wrap(index, direction, count);
        if is_enabled(index) {
            return Some(index);
        }
    }
    None
}

/// The index that lies `offset` after `index` in a list of `count` that wraps around.
pub(crate) fn wrap(index: usize, offset: i32, count: usize) -> usize {
    (index as i64 + i64::from(offset)).rem_euclid(count.max(1) as i64) as usize
}
