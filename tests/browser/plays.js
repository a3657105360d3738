/**
 * A whole play of each game, mostly from the desktop's own solutions.
 *
 * A play has a `link`, its `moves`, and the headline that is its `ending`. A move has the PC's
 * `keys` for it, the names of the labelled `buttons` that do the same, and what the status or the
 * screen `shows` when the game is ready for the next. A play that `isSlow` needs Full speed.
 */

import { desktop } from "./harness.js";

const SEED = "7";

const COLOURS = { R: "Red", B: "Blue", G: "Green", Y: "Yellow", P: "Purple", O: "Orange" };
const PIN_KEYS = "1234qweasz";
const CARD_KEYS = "jkl";
const DOTS = "789F456E123D0ABC";
const FRAMES = 10;

/** Returns the matches of a pattern in what `solve` prints. */
function solution(game, pattern) {
  return [...desktop("solve", game, "--seed", SEED).matchAll(pattern)];
}

function move(keys, buttons, result) {
  return { keys: keys.join(" "), buttons, shows: result };
}

function mastermind() {
  const moves = [move(["Enter"], ["PLAY"], "Guess 1 of 10")];
  for (const [, number, code] of solution("mastermind", /(\d+)\. guess (\w+)/g)) {
    const colours = [...code].map((letter) => COLOURS[letter]);
    moves.push(move([...code.toLowerCase(), "Enter"], [...colours, "Guess"], `Guess ${number}:`));
  }
  return moves;
}

function comp3() {
  const moves = [move(["Enter"], ["Start"], "Try 1 of")];
  for (const [, number, code] of solution("comp3", /(\d+)\. guess (\d+)/g)) {
    const digits = [...code].map((digit) => `Digit ${digit}`);
    moves.push(move([...code, "Enter"], [...digits, "Guess"], `Try ${number}:`));
  }
  return moves;
}

/** With the dots taken in this order, the players win the grids by turns. */
function metaTacToe() {
  const moves = [];
  for (const grid of "74859") {
    moves.push(move([grid], [`Grid ${grid}`], `picked grid ${grid}`));
    const buttons = [...DOTS].map((dot) => `Dot ${dot}`);
    moves.push(move([...DOTS.toLowerCase()], buttons, "wins the grid"));
    moves.push(move(["Space"], ["Go on"], /picks a grid|wins the game/));
  }
  return moves;
}

/** It bowls a spare, and then lets every other ball go by. */
function tenpin() {
  const endBall = (result) => move(["Space"], ["End the ball"], result);
  const moves = [];
  const pattern = /rack 1, .*?: (?:pins ([\d, ]+) \(.* stack (\d)|end the ball)/g;
  for (const [, pinList, stack] of solution("tenpin", pattern)) {
    if (pinList === undefined) {
      moves.push(endBall("Frame 1, ball 2"));
      continue;
    }
    const pins = pinList.split(", ").map(Number);
    const keys = [...pins.map((pin) => PIN_KEYS[pin]), CARD_KEYS[stack]];
    const buttons = [...pins.map((pin) => `Pin ${pin + 1}`), `Card ${Number(stack) + 1}`];
    moves.push(move(keys, buttons, "Tap up to three pins"));
  }
  for (let frame = 2; frame <= FRAMES; frame += 1) {
    moves.push(endBall(`Frame ${frame}, ball 2`));
    moves.push(endBall(frame < FRAMES ? `Frame ${frame + 1}, ball 1` : "A high score"));
  }
  moves.push(move(["Enter"], ["OK"], "High Scores"));
  moves.push(move(["Enter"], ["Done"], "Game over"));
  return moves;
}

function tihp() {
  return solution("tihp", /(\d+)\. try room (\d+)/g).map(([, number, room]) => {
    const isReady = new RegExp(`Move ${number}:.*Doors lead|You have escaped`, "s");
    return move([...room, "Enter"], [`Room ${room}`], isReady);
  });
}

function play(game, moves, ending) {
  return { game, link: `#game=${game}&seed=${SEED}`, begins: "", moves, ending, isSlow: false };
}

export const PLAYS = [
  play("mastermind", mastermind(), "Cracked in 5"),
  play("comp3", comp3(), "You cracked the code!"),
  play("meta-tac-toe", metaTacToe(), "wins the game"),
  play("tenpin", tenpin(), "Score 10"),
  { ...play("tihp", tihp(), "You have escaped!"), begins: "Doors lead", isSlow: true },
];
