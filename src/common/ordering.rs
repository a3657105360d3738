//! Sorting for short lists.
//!
//! The standard library compiles 4 kB of code for each place that sorts, which adds up in the
//! browser's download. Here they all share one copy. Long lists and inner loops are better off with
//! the standard library's.

use std::cmp::Ordering;

pub trait OrderByKey<T> {
    /// Like `sort_by_cached_key`: equal items stay in their order.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderByKey<T> for [T] {
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        let compare = |first: usize, second: usize| keys[first].cmp(&keys[second]);
        sort(keys.len(), &compare, &mut |a, b| self.swap(a, b));
    }
}

/// `compare` takes the positions that the items had at the start.
fn sort(
    length: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&first, &second| compare(first, second));
    for place in 0..length {
        // An item that stood before this place has been swapped away, so its trail is followed.
        let mut source = sources[place];
        while source < place {
            source = sources[source];
        }
        sources[place] = source;
        swap(place, source);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn the_order_is_that_of_a_stable_sort(mut items: Vec<u8>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item % 10);
            items.order_by_key(|item| item % 10);
            assert_eq!(items, expected);
        }
    }
}
