//! Repeated measurements of one thing.

use std::time::Duration;

use anyhow::Result;

/// In rising order. There is at least one.
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn new(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        Self(values)
    }

    pub fn take(count: usize, mut measure: impl FnMut() -> Result<f64>) -> Result<Self> {
        let values: Result<_> = (0..count).map(|_| measure()).collect();
        Ok(Self::new(values?))
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    pub fn quantile(&self, share: f64) -> f64 {
        let last = self.0.len() - 1;
        self.0[(last as f64 * share).round() as usize]
    }
}

/// Measures each subject once in every round, so that a drift in the computer's speed affects them
/// all alike. Returns the median of each.
pub fn medians_in_turn<T>(
    rounds: usize,
    subjects: &[T],
    mut measure: impl FnMut(&T) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut values = vec![Vec::new(); subjects.len()];
    for _ in 0..rounds {
        for (subject, values) in subjects.iter().zip(&mut values) {
            values.push(measure(subject)?);
        }
    }
    let samples = values.into_iter().map(Samples::new);
    Ok(samples.map(|samples| samples.median()).collect())
}

pub fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}
