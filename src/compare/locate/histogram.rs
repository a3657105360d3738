//! Counts how often each value appears.

use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counted<T> {
    pub value: T,
    pub count: usize,
}

/// Each value with its count, the commonest first. Of two that are equally common, the smaller
/// comes first.
pub fn histogram<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Vec<Counted<T>> {
    // A picture has long runs of one colour, so there are far fewer runs to sort than pixels.
    let runs = merge_runs(values.into_iter().map(|value| Counted { value, count: 1 }));
    add_up(runs)
}

/// This is a function of its own so that its sorts are not compiled again for each kind of iterator.
fn add_up<T: Ord + Copy>(mut runs: Vec<Counted<T>>) -> Vec<Counted<T>> {
    runs.sort_unstable_by_key(|run| run.value);
    let mut totals = merge_runs(runs);
    totals.sort_by_key(|total| Reverse(total.count));
    totals
}

/// The value that comes first in the [`histogram`].
pub fn commonest<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Option<T> {
    histogram(values).first().map(|counted| counted.value)
}

/// Adds up the counts of neighbours that have the same value.
fn merge_runs<T: PartialEq>(items: impl IntoIterator<Item = Counted<T>>) -> Vec<Counted<T>> {
    let mut runs: Vec<Counted<T>> = Vec::new();
    for item in items {
        match runs.last_mut() {
            Some(run) if run.value == item.value => run.count += item.count,
            _ => runs.push(item),
        }
    }
    runs
}
