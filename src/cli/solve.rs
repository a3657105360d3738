//! `bygone solve`. A solution is found by playing it, so its script is one that has just worked.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};

use super::media::set_castle;
use crate::engine::script::Script;
use crate::engine::{Event, Player, Session, recording};
use crate::games::{Entry, Launch, Refusal, SolvedMove};
use crate::hosts::files::print;
use crate::parts::Millis;

#[derive(clap::Args)]
pub struct Solve {
    /// The game, as `bygone list` names it
    game: String,
    /// The secret or the deal
    #[arg(long, value_name = "TEXT")]
    setup: Option<String>,
    /// The floor plan for tihp: lodge, keep, labyrinth or a file
    #[arg(long, value_name = "FILE")]
    castle: Option<PathBuf>,
    /// Solve what this seed deals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Go through every secret of a code game
    #[arg(long, conflicts_with_all = ["setup", "castle", "script", "trial"])]
    all: bool,
    /// Measure the coach of tenpin or the opponents of meta-tac-toe over so many games
    #[arg(long, value_name = "GAMES", conflicts_with_all = ["setup", "castle", "script"], value_parser = clap::value_parser!(u32).range(1..=100_000))]
    trial: Option<u32>,
    /// Print a JSON object
    #[arg(long, conflicts_with = "script")]
    json: bool,
    /// Print a script that `run` and `play` replay
    #[arg(long)]
    script: bool,
}

impl Solve {
    pub fn perform(&self) -> Result<()> {
        let entry = Entry::find(&self.game)?;
        if self.all {
            return self.every_secret(entry);
        }
        if let Some(games) = self.trial {
            let results =
                entry.trial.with_context(|| format!("{} has no trial; meta-tac-toe and tenpin have", entry.id))?(
                    games as usize,
                    self.seed,
                );
            let lines = results.as_object().into_iter().flatten().map(|(name, result)| {
                format!("{name:8}{}", result.to_string().replace(['{', '}', '"'], "").replace([':', ','], " "))
            });
            return if self.json { print(&results) } else { print(lines.collect::<Vec<_>>().join("\n")) };
        }
        let mut session =
            super::launch::start(entry, Launch { setup: self.setup.clone(), ..Launch::plain(entry, self.seed) })?;
        self.castle.iter().try_for_each(|path| set_castle(path, &mut session))?;
        let opening = recording::header(&session)
            + &self.castle.as_ref().map(|_| recording::restoring(&session)).unwrap_or_default();
        let secret = session.game().state()["secret"].clone();
        match play_out(&mut session)? {
            Ok(moves) => self.report(&moves, &opening, &secret, session.game().state()),
            Err(reason) if self.script => Err(anyhow!("there is no script, because {reason}")),
            Err(reason) if self.json => print(json!({"solved": false, "reason": reason.to_string(), "moves": []})),
            Err(reason) => print(format_args!("There is no solution: {reason}.")),
        }
    }

    fn report(&self, moves: &[SolvedMove], opening: &str, secret: &Value, state: Value) -> Result<()> {
        ensure!(!moves.is_empty(), "{} has nothing to solve", self.game);
        let names: Vec<&str> = moves.iter().map(|solved| &*solved.name).collect();
        if self.json {
            let mut solution = json!({"solved": true, "moves": names, "state": state});
            if !secret.is_null() {
                solution["games"] = json!([{"secret": secret, "guesses": names}]);
            }
            return print(solution);
        }
        // The pause lets a watcher follow the moves in `play`.
        let line = |(number, solved): (usize, &SolvedMove)| {
            if self.script {
                format!("{} wait:700  # {}", solved.steps, solved.words)
            } else {
                format!("{number:3}. {}", solved.words)
            }
        };
        print(format_args!(
            "{}{}",
            if self.script { opening } else { "" },
            (1..).zip(moves).map(line).collect::<Vec<_>>().join("\n")
        ))
    }

    fn every_secret(&self, entry: &Entry) -> Result<()> {
        let games = entry
            .solve_all
            .with_context(|| format!("{} has no list of secrets; --all is for mastermind and comp3", entry.id))?(
        );
        let mut distribution = BTreeMap::new();
        games.iter().for_each(|(_, guesses)| *distribution.entry(guesses.len()).or_insert(0) += 1);
        let (total, worst) =
            (games.iter().map(|(_, guesses)| guesses.len()).sum::<usize>(), distribution.keys().max().unwrap_or(&0));
        if self.json {
            let games: Value =
                games.iter().map(|(secret, guesses)| json!({"secret": secret, "guesses": guesses})).collect();
            return print(json!({"total": total, "worst": worst, "distribution": distribution, "games": games}));
        }
        print("Guesses  Secrets")?;
        distribution.iter().try_for_each(|(guesses, secrets)| print(format_args!("{guesses:7}  {secrets:7}")))?;
        print(format_args!(
            "{} secrets in {total} guesses: {:.3} on average, {worst} at worst.",
            games.len(),
            total as f64 / games.len() as f64
        ))
    }
}

/// Plays the best move until there is none. The inner error says why the game cannot be solved.
fn play_out(session: &mut Session) -> Result<Result<Vec<SolvedMove>, Refusal>> {
    let mut moves: Vec<SolvedMove> = Vec::new();
    loop {
        let script =
            Script::new(moves.last().map(|last| last.steps.clone()).unwrap_or_default(), session.launch.model)?;
        Player::new(script, Millis::seconds(60)).play(session, Millis(u64::MAX), &mut |_: Event, _: &Session| {})?;
        match session.game().next_solved_move() {
            Ok(Some(solved)) => moves.push(solved),
            ended => return Ok(ended.map(|_| moves)),
        }
    }
}
