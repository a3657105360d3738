//! `solve --trial`: the coach's hints against greedy play, on the same deals.

use serde::Serialize;

use super::coach;
use crate::common::{CancelToken, Rng};
use crate::engine::Document;
use crate::rules::tenpin::strategy::{self, RackStrategy};

#[derive(Serialize)]
struct TenPinTrial {
    coach: MeanScore,
    greedy: MeanScore,
}

#[derive(Serialize)]
struct MeanScore {
    /// To one decimal place.
    mean: f64,
}

pub fn run(games: usize, seed: u64) -> Document {
    let follow_hints: RackStrategy = |state, gone| {
        let suggestion = coach::suggest(state, gone, &CancelToken::default());
        suggestion.expect("nobody else has the token").chosen
    };
    let be_greedy: RackStrategy = |state, _| strategy::greedy(state);
    Document::of(&TenPinTrial {
        coach: mean_score(follow_hints, games, seed),
        greedy: mean_score(be_greedy, games, seed),
    })
}

fn mean_score(strategy: RackStrategy, games: usize, seed: u64) -> MeanScore {
    let mut total = 0.0;
    for game in 0..games {
        let mut rng = Rng::new(seed.wrapping_add(game as u64));
        total += f64::from(strategy::bowl_game(strategy, &mut rng));
    }
    let tenths = (10.0 * total / games as f64).round();
    MeanScore {
        mean: tenths / 10.0,
    }
}
