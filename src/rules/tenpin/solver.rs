//! The best play of a rack whose cards are all known.
//!
//! The search is exhaustive. Values never change during a rack, so a position is just the pins that
//! stand, the height of each stack and the ball. There are few enough of those to keep the worth of
//! each in a table.

use super::pins::{PINS, Pins};
use super::rack::{GroupsByCard, Rack, STACK_SIZES, STACKS};
use super::rack_state::{RackMove, RackState};

/// What a rack adds to the score: its pins, or for a cleared one, ten and about what its bonus
/// balls bring.
pub type RackWorth = u8;
pub const STRIKE: RackWorth = 26;
pub const SPARE: RackWorth = 18;

/// A move, and what the rack is worth after it with the best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedRackMove {
    pub chosen: RackMove,
    pub worth: RackWorth,
}

/// Every legal move of a position, rated.
pub struct RackSolution {
    /// In the order of [`legal_moves`], so it is never empty.
    pub(super) moves: Vec<RatedRackMove>,
}

impl RackSolution {
    pub fn of(state: &RackState) -> Self {
        let groups = state.rack.groups();
        let mut search = RackSearch {
            finder: MoveFinder::new(&groups, &state.rack),
            known: vec![UNKNOWN; SearchNode::COUNT],
        };
        let root = SearchNode::of(state);
        let mut moves = Vec::new();
        for chosen in search.finder.moves(root) {
            let worth = search.worth_after(root, chosen);
            moves.push(RatedRackMove { chosen, worth });
        }
        Self { moves }
    }

    /// The first of the moves that are worth the most.
    pub fn best(&self) -> RatedRackMove {
        let mut best = self.moves[0];
        for &rated in &self.moves {
            if rated.worth > best.worth {
                best = rated;
            }
        }
        best
    }

    /// Returns `None` for a move that is not legal.
    pub fn worth_of(&self, chosen: RackMove) -> Option<RackWorth> {
        let rated = self.moves.iter().find(|rated| rated.chosen == chosen)?;
        Some(rated.worth)
    }
}

/// The moves of each stack in turn, larger groups first, and then ending the ball, which is always
/// legal.
pub(super) fn legal_moves(state: &RackState) -> Vec<RackMove> {
    let groups = state.rack.groups();
    let finder = MoveFinder::new(&groups, &state.rack);
    finder.moves(SearchNode::of(state)).collect()
}

/// All that changes during a rack.
#[derive(Clone, Copy)]
struct SearchNode {
    standing: Pins,
    heights: [usize; STACKS],
    is_second_ball: bool,
}

impl SearchNode {
    /// Two balls, each height of each stack, and each set of pins.
    const COUNT: usize =
        2 * (STACK_SIZES[0] + 1) * (STACK_SIZES[1] + 1) * (STACK_SIZES[2] + 1) * (1 << PINS);

    fn of(state: &RackState) -> Self {
        Self {
            standing: state.rack.standing(),
            heights: state.rack.stacks().each_ref().map(Vec::len),
            is_second_ball: state.is_second_ball,
        }
    }

    /// A number below [`Self::COUNT`] that no other node has.
    fn index(self) -> usize {
        let mut index = usize::from(self.is_second_ball);
        for (height, size) in self.heights.into_iter().zip(STACK_SIZES) {
            index = index * (size + 1) + height;
        }
        (index << PINS) | usize::from(self.standing.bits())
    }
}

/// All that stays the same during a rack.
#[derive(Clone, Copy)]
struct MoveFinder<'a> {
    groups: &'a GroupsByCard,
    stacks: &'a [Vec<u8>; STACKS],
}

impl<'a> MoveFinder<'a> {
    fn new(groups: &'a GroupsByCard, rack: &'a Rack) -> Self {
        let stacks = rack.stacks();
        Self { groups, stacks }
    }

    fn moves(self, node: SearchNode) -> impl Iterator<Item = RackMove> {
        let cards = (0..STACKS).flat_map(move |stack| self.moves_of_stack(node, stack));
        cards.chain([RackMove::EndBall])
    }

    fn moves_of_stack(self, node: SearchNode, stack: usize) -> impl Iterator<Item = RackMove> {
        let cards_left = &self.stacks[stack][..node.heights[stack]];
        let groups: &[Pins] = match cards_left.last() {
            Some(&top) => &self.groups[usize::from(top)],
            None => &[],
        };
        groups
            .iter()
            .filter(move |group| group.can_fall_from(node.standing))
            .map(move |&group| RackMove::Card { group, stack })
    }
}

/// Marks a node that has not been searched. It takes half the memory of an `Option`, and a hint
/// fills many tables.
const UNKNOWN: RackWorth = RackWorth::MAX;

struct RackSearch<'a> {
    finder: MoveFinder<'a>,
    /// The worth of each node, by its index.
    known: Vec<RackWorth>,
}

impl RackSearch<'_> {
    fn worth_after(&mut self, mut node: SearchNode, chosen: RackMove) -> RackWorth {
        match chosen {
            RackMove::Card { group, stack } => {
                node.standing = node.standing.without(group);
                node.heights[stack] -= 1;
            }
            RackMove::EndBall if node.is_second_ball => {
                return (PINS - node.standing.count()) as RackWorth;
            }
            RackMove::EndBall => {
                node.heights = node.heights.map(|height| height.saturating_sub(1));
                node.is_second_ball = true;
            }
        }
        let index = node.index();
        if self.known[index] == UNKNOWN {
            self.known[index] = self.search(node);
        }
        self.known[index]
    }

    fn search(&mut self, node: SearchNode) -> RackWorth {
        let cleared = if node.is_second_ball { SPARE } else { STRIKE };
        if node.standing.is_empty() {
            return cleared;
        }
        let mut best = 0;
        for chosen in self.finder.moves(node) {
            best = best.max(self.worth_after(node, chosen));
            if best == cleared {
                break;
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    /// Tries every set of pins on every card through the rules themselves, and remembers nothing.
    fn by_brute_force(rack: &Rack, is_second_ball: bool) -> RackWorth {
        if rack.is_cleared() {
            return if is_second_ball { SPARE } else { STRIKE };
        }
        let mut best = rack.pins_down();
        if !is_second_ball {
            let mut after = rack.clone();
            after.discard_tops();
            best = by_brute_force(&after, true);
        }
        for group in Pins::every_set().filter(|&group| rack.card_for(group).is_ok()) {
            for stack in 0..STACKS {
                let mut after = rack.clone();
                if after.play(group, stack).is_ok() {
                    best = best.max(by_brute_force(&after, is_second_ball));
                }
            }
        }
        best
    }

    /// A rack with two pins and some cards gone, which is small enough for brute force.
    fn small_rack(rng: &mut Rng) -> Rack {
        let dealt = Rack::deal(|bound| rng.index(bound));
        let fallen = Pins::from_iter([rng.index(5), 5 + rng.index(5)]);
        let mut stacks = dealt.stacks().clone();
        stacks[0].truncate(rng.index(3));
        Rack::new(*dealt.values(), Pins::ALL.without(fallen), stacks)
    }

    #[test]
    fn a_known_deal_is_solved_as_brute_force_solves_it() {
        let mut rng = Rng::new(2);
        let mut worths = Vec::new();
        for _ in 0..25 {
            let state = RackState::first_ball(small_rack(&mut rng));
            let worth = RackSolution::of(&state).best().worth;
            assert_eq!(worth, by_brute_force(&state.rack, false), "{state:?}");
            worths.push(worth);
        }
        assert!(worths.contains(&STRIKE), "{worths:?}");
        assert!(worths.iter().any(|&worth| worth < SPARE), "{worths:?}");
    }
}
