//! A list that grows at its end, and whose clones share their items.

use std::ops::{Index, Range};
use std::sync::Arc;

/// A push after a clone copies fewer items than this, and when it fills a chunk, one pointer to
/// each full chunk.
const CHUNK: usize = 256;

#[derive(Clone, Debug)]
pub struct SharedList<T> {
    full_chunks: Arc<Vec<Arc<[T]>>>,
    tail: Arc<Vec<T>>,
    /// How many of the first items are stored but no longer in the list. Always less than a chunk.
    dropped: usize,
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self {
            full_chunks: Arc::default(),
            tail: Arc::default(),
            dropped: 0,
        }
    }
}

impl<T> SharedList<T> {
    pub fn len(&self) -> usize {
        self.full_chunks.len() * CHUNK + self.tail.len() - self.dropped
    }

    pub fn last(&self) -> Option<&T> {
        self.iter().next_back()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.range(0..self.len())
    }

    pub fn range(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = &T> {
        indices.map(|index| &self[index])
    }

    /// Drops items from the start, until there are no more than `count`.
    pub fn keep_last(&mut self, count: usize) {
        self.dropped += self.len().saturating_sub(count);
        while self.dropped >= CHUNK {
            Arc::make_mut(&mut self.full_chunks).remove(0);
            self.dropped -= CHUNK;
        }
    }
}

impl<T: Clone> SharedList<T> {
    pub fn push(&mut self, item: T) {
        let tail = Arc::make_mut(&mut self.tail);
        tail.push(item);
        if tail.len() == CHUNK {
            let chunk = std::mem::take(tail).into();
            Arc::make_mut(&mut self.full_chunks).push(chunk);
        }
    }
}

impl<T> Index<usize> for SharedList<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        let place = self.dropped + index;
        match self.full_chunks.get(place / CHUNK) {
            Some(chunk) => &chunk[place % CHUNK],
            None => &self.tail[place - self.full_chunks.len() * CHUNK],
        }
    }
}

impl<T: PartialEq> PartialEq for SharedList<T> {
    fn eq(&self, other: &Self) -> bool {
        let is_clone = Arc::ptr_eq(&self.full_chunks, &other.full_chunks)
            && Arc::ptr_eq(&self.tail, &other.tail);
        self.len() == other.len() && (is_clone || self.iter().eq(other.iter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_shares_the_early_items_and_does_not_see_later_ones() {
        let mut list = SharedList::default();
        for number in 0..600 {
            list.push(number);
        }
        let clone = list.clone();
        for number in 600..1024 {
            list.push(number);
        }
        assert!(clone.iter().copied().eq(0..600));
        assert!(list.iter().copied().eq(0..1024));
        assert_eq!((list.len(), list.last()), (1024, Some(&1023)));
        assert!(Arc::ptr_eq(&list.full_chunks[1], &clone.full_chunks[1]));
    }

    #[test]
    fn dropping_the_first_items_frees_their_chunks_and_leaves_a_clone_alone() {
        let mut list = SharedList::default();
        for number in 0..600 {
            list.push(number);
        }
        let clone = list.clone();
        assert_eq!(list, clone);
        list.keep_last(590);
        assert_ne!(list, clone);
        list.keep_last(100);
        assert!(list.iter().copied().eq(500..600));
        assert_eq!(list.full_chunks.len(), 1);
        assert!(clone.iter().copied().eq(0..600));
    }
}
