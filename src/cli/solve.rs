//! `bygone solve`. A solution is found by playing it, so its script is one that has just worked.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use super::{game_files, launch};
use crate::common::Millis;
use crate::engine::script::Script;
use crate::engine::{GameError, GameInfo, Launch, ScriptRunner, Session, SolvedMove, recording};
use crate::games::CATALOGUE;
use crate::games::basic::files::LISTING_OR_TAPE;
use crate::games::file_kinds::CASTLE;
use crate::hosts::terminal::print;

/// No move of any game keeps its machine busy for this long.
const MOVE_LIMIT: Millis = Millis::seconds(60);
/// The wait after each move of a script, so that it can be followed in `play`.
const PAUSE: Millis = Millis(700);

#[derive(clap::Args)]
pub struct Solve {
    /// The game, as `bygone list` names it
    game: String,
    /// The secret code or the deal, such as RBGP in mastermind or 123 in comp3
    #[arg(long, value_name = "TEXT")]
    setup: Option<String>,
    /// The floor plan for tihp: lodge, keep, labyrinth or a file
    #[arg(long, value_name = "FILE")]
    castle: Option<PathBuf>,
    /// The listing for tihp to run in place of its own
    #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "trial"])]
    load: Option<PathBuf>,
    /// Solve the game that this seed gives
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Solve every possible code, in mastermind or comp3
    #[arg(long, conflicts_with_all = ["setup", "castle", "script", "trial"])]
    all: bool,
    /// Play this many games to measure tenpin's hints or meta-tac-toe's opponents
    #[arg(long, value_name = "GAMES", conflicts_with_all = ["setup", "castle", "script"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    trial: Option<u32>,
    /// Print a JSON object
    #[arg(long, conflicts_with = "script")]
    json: bool,
    /// Print a script that `run` and `play` replay
    #[arg(long)]
    script: bool,
}

enum Solution {
    Solved(Vec<SolvedMove>),
    Unsolvable(GameError),
}

impl Solve {
    pub fn perform(&self) -> Result<()> {
        let info = CATALOGUE.game(&self.game)?;
        if self.all {
            self.solve_every_secret(info)
        } else if let Some(games) = self.trial {
            self.run_trial(info, games)
        } else {
            self.solve_one_game(info)
        }
    }

    fn solve_one_game(&self, info: &'static GameInfo) -> Result<()> {
        let launch = Launch {
            setup: self.setup.clone(),
            ..Launch::plain(info, self.seed)
        };
        let mut session = launch::start(info, launch)?;
        let mut opening = recording::header(&session);
        if let Some(path) = &self.load {
            ensure!(
                info.media.contains(&CASTLE),
                "solve takes --load only for tihp"
            );
            game_files::load(LISTING_OR_TAPE, path, &mut session)?;
        }
        if let Some(path) = &self.castle {
            game_files::load(CASTLE, path, &mut session)?;
        }
        if self.load.is_some() || self.castle.is_some() {
            opening += &recording::restore_line(&session);
        }
        let first_state = session.game().state();

        let moves = match play_best_moves(&mut session)? {
            Solution::Solved(moves) => moves,
            Solution::Unsolvable(reason) => return self.print_failure(&reason),
        };
        ensure!(!moves.is_empty(), "{} has nothing to solve", self.game);
        if self.json {
            print(solution_as_json(&moves, &first_state["secret"], &session))
        } else if self.script {
            print(opening + &solution_as_script(&moves))
        } else {
            print(solution_in_words(&moves))
        }
    }

    fn print_failure(&self, reason: &GameError) -> Result<()> {
        if self.script {
            bail!("there is no script, because {reason}");
        }
        if self.json {
            print(json!({"solved": false, "reason": reason.to_string(), "moves": []}))
        } else {
            print(format_args!("There is no solution: {reason}."))
        }
    }

    fn run_trial(&self, info: &GameInfo, games: u32) -> Result<()> {
        let Some(trial) = info.trial else {
            let others = games_that(|other| other.trial.is_some());
            bail!("--trial does not work for {}; it is for {others}", info.id);
        };
        let results = trial(games as usize, self.seed);
        if self.json {
            return print(results);
        }
        for (player, figures) in fields(results.json()) {
            let figures: Vec<String> = fields(figures)
                .map(|(name, figure)| format!("{name} {figure}"))
                .collect();
            print(format_args!("{player:8}{}", figures.join(" ")))?;
        }
        Ok(())
    }

    fn solve_every_secret(&self, info: &GameInfo) -> Result<()> {
        let Some(solve_all) = info.solve_all else {
            let others = games_that(|other| other.solve_all.is_some());
            bail!("{} has no list of secrets; --all is for {others}", info.id);
        };
        let games = solve_all();

        // From a number of guesses to the number of secrets that need so many.
        let mut distribution: BTreeMap<usize, usize> = BTreeMap::new();
        for (_, guesses) in &games {
            *distribution.entry(guesses.len()).or_default() += 1;
        }
        let total: usize = games.iter().map(|(_, guesses)| guesses.len()).sum();
        let worst = distribution.keys().copied().max().unwrap_or(0);

        if self.json {
            let games: Value = games
                .iter()
                .map(|(secret, guesses)| json!({"secret": secret, "guesses": guesses}))
                .collect();
            return print(json!({
                "total": total,
                "worst": worst,
                "distribution": distribution,
                "games": games,
            }));
        }
        print("Guesses  Secrets")?;
        for (guesses, secrets) in &distribution {
            print(format_args!("{guesses:7}  {secrets:7}"))?;
        }
        let average = total as f64 / games.len() as f64;
        print(format_args!(
            "{} secrets in {total} guesses: {average:.3} on average, {worst} at worst.",
            games.len()
        ))
    }
}

/// The names of some games, with "and" between them.
fn games_that(fits: impl Fn(&GameInfo) -> bool) -> String {
    let games = CATALOGUE.games().filter(|info| fits(info));
    games.map(|info| info.id).collect::<Vec<_>>().join(" and ")
}

/// Plays the coach's move until it has no more.
fn play_best_moves(session: &mut Session) -> Result<Solution> {
    let mut moves = Vec::new();
    // An empty script lets the machine come to rest.
    play_steps(session, "")?;
    while let Some(coach) = session.game().coach() {
        match coach.next_move() {
            Ok(Some(best)) => {
                play_steps(session, &best.steps)?;
                moves.push(best);
            }
            Ok(None) => break,
            Err(reason) => return Ok(Solution::Unsolvable(reason)),
        }
    }
    Ok(Solution::Solved(moves))
}

fn play_steps(session: &mut Session, steps: &str) -> Result<()> {
    let script = Script::new(steps.to_owned(), session.launch.device)?;
    ScriptRunner::new(script, MOVE_LIMIT).play(session, Millis::NEVER, &mut ())?;
    Ok(())
}

fn solution_as_json(moves: &[SolvedMove], secret: &Value, finished: &Session) -> Value {
    let names: Vec<&str> = moves.iter().map(|best| best.name.as_str()).collect();
    let mut solution = json!({"solved": true, "moves": names, "state": finished.game().state()});
    if !secret.is_null() {
        solution["games"] = json!([{"secret": secret, "guesses": names}]);
    }
    solution
}

fn solution_as_script(moves: &[SolvedMove]) -> String {
    let lines = moves
        .iter()
        .map(|best| format!("{} wait:{PAUSE}  # {}", best.steps, best.words));
    lines.collect::<Vec<_>>().join("\n")
}

fn solution_in_words(moves: &[SolvedMove]) -> String {
    let lines = (1..)
        .zip(moves)
        .map(|(number, best)| format!("{number:3}. {}", best.words));
    lines.collect::<Vec<_>>().join("\n")
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
