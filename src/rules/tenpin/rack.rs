//! A rack: ten numbered pins, and three stacks of cards with only their top cards face up.

use std::str::FromStr;

use super::deck::{self, DECK_SIZE, HIGHEST_VALUE, VALUES};
use super::pins::{GROUPS, LARGEST_GROUP, PINS, Pins};

pub const STACKS: usize = 3;
/// The cards that are dealt to each stack.
pub const STACK_SIZES: [usize; STACKS] = [5, 3, 2];

/// For each value of a card, the groups whose sum ends in it.
pub type GroupsByCard = [Vec<Pins>; VALUES];

/// Why a group and a card do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FoulError {
    #[error("Tap the pins first, then a card.")]
    NoPins,
    #[error("At most three pins at a time.")]
    TooMany,
    #[error("That pin is down already.")]
    Fallen,
    #[error("The pins must touch each other.")]
    Apart,
    #[error("No back-row pins on the first card.")]
    BackRow,
    #[error("That stack is empty.")]
    NoCard,
    /// Holds the card that the pins need.
    #[error("Those pins need a {0}.")]
    WrongCard(u8),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "a rack is 20 digits (the ten pins, then each stack from its top), with commas between racks"
)]
pub struct ParseRackError;

/// No value is above 9, and no stack is taller than it is dealt. But a rack need not hold two of
/// each value, because the user can choose or edit it.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Rack {
    values: [u8; PINS],
    standing: Pins,
    stacks: [Vec<u8>; STACKS],
}

impl Rack {
    /// Each stack runs from its bottom to its top. A value or a stack that is too large is cut down
    /// to the limit.
    pub fn new(mut values: [u8; PINS], standing: Pins, mut stacks: [Vec<u8>; STACKS]) -> Self {
        for (cards, size) in stacks.iter_mut().zip(STACK_SIZES) {
            cards.truncate(size);
        }
        for value in values.iter_mut().chain(stacks.iter_mut().flatten()) {
            *value = HIGHEST_VALUE.min(*value);
        }
        Self {
            values,
            standing,
            stacks,
        }
    }

    /// Shuffles the deck and lays it out. `below` returns a random number that is less than its
    /// argument.
    pub fn deal(below: impl FnMut(usize) -> usize) -> Self {
        let mut cards = deck::sorted();
        deck::shuffle(&mut cards, below);
        Self::laid_out(cards)
    }

    /// The first ten values are the pins, and the rest are the stacks, each from its top.
    fn laid_out(deck: [u8; DECK_SIZE]) -> Self {
        let values = std::array::from_fn(|pin| deck[pin]);
        let mut rest = &deck[PINS..];
        let stacks = STACK_SIZES.map(|size| {
            let (from_top, later) = rest.split_at(size);
            rest = later;
            from_top.iter().rev().copied().collect()
        });
        Self::new(values, Pins::ALL, stacks)
    }

    /// The value of each pin, whether it stands or not.
    pub fn values(&self) -> &[u8; PINS] {
        &self.values
    }

    pub fn standing(&self) -> Pins {
        self.standing
    }

    /// Each stack, from its bottom to its top.
    pub fn stacks(&self) -> &[Vec<u8>; STACKS] {
        &self.stacks
    }

    /// The cards that are face up.
    pub fn top_cards(&self) -> impl Iterator<Item = u8> {
        self.stacks.iter().filter_map(|cards| cards.last().copied())
    }

    pub fn pins_down(&self) -> u8 {
        (PINS - self.standing.count()) as u8
    }

    pub fn is_cleared(&self) -> bool {
        self.standing.is_empty()
    }

    /// Returns the card that the group needs, if it is a legal group.
    pub fn card_for(&self, group: Pins) -> Result<u8, FoulError> {
        if group.is_empty() {
            Err(FoulError::NoPins)
        } else if group.count() > LARGEST_GROUP {
            Err(FoulError::TooMany)
        } else if !group.is_subset_of(self.standing) {
            Err(FoulError::Fallen)
        } else if !group.is_joined() {
            Err(FoulError::Apart)
        } else if !group.can_fall_from(self.standing) {
            Err(FoulError::BackRow)
        } else {
            Ok(self.last_digit_of_sum(group))
        }
    }

    /// The foul that these standing pins are bound to make, whatever is added to them.
    pub fn foul_ahead(&self, chosen: Pins) -> Option<FoulError> {
        let can_grow_into =
            |group: &Pins| chosen.is_subset_of(*group) && group.can_fall_from(self.standing);
        match self.card_for(chosen) {
            Err(FoulError::Apart | FoulError::BackRow) if !chosen.can_fall_from(self.standing) => {
                Some(FoulError::BackRow)
            }
            Err(FoulError::Apart) if !GROUPS.iter().any(can_grow_into) => Some(FoulError::Apart),
            _ => None,
        }
    }

    fn last_digit_of_sum(&self, group: Pins) -> u8 {
        let sum: u8 = group.iter().map(|pin| self.values[pin]).sum();
        sum % 10
    }

    /// Every joined group, standing or not, under the card that it needs. The largest come first.
    pub fn groups(&self) -> GroupsByCard {
        let mut groups = GroupsByCard::default();
        for &group in GROUPS.iter() {
            let card = self.last_digit_of_sum(group);
            groups[usize::from(card)].push(group);
        }
        groups
    }

    /// Takes the group with the stack's top card. A foul changes nothing.
    pub fn play(&mut self, group: Pins, stack: usize) -> Result<(), FoulError> {
        let &card = self.stacks[stack].last().ok_or(FoulError::NoCard)?;
        let needed = self.card_for(group)?;
        if card != needed {
            return Err(FoulError::WrongCard(needed));
        }
        self.stacks[stack].pop();
        self.standing = self.standing.without(group);
        Ok(())
    }

    /// Throws away the top card of each stack, as happens between a rack's two balls.
    pub fn discard_tops(&mut self) {
        for cards in &mut self.stacks {
            cards.pop();
        }
    }
}

/// Reads twenty digits in the order of a deal. White space is ignored.
impl FromStr for Rack {
    type Err = ParseRackError;

    fn from_str(text: &str) -> Result<Self, ParseRackError> {
        let mut digits = Vec::new();
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            let digit = character.to_digit(10).ok_or(ParseRackError)?;
            digits.push(digit as u8);
        }
        let deck = digits.try_into().map_err(|_| ParseRackError)?;
        Ok(Self::laid_out(deck))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Rng;

    #[test]
    fn there_are_64_groups() {
        let rack = Rack::deal(|_| 0);
        assert_eq!(rack.groups().concat().len(), 64);
    }

    #[test]
    fn the_first_card_has_28_groups_to_choose_from() {
        let rack = Rack::deal(|_| 0);
        let legal = Pins::every_set().filter(|&group| rack.card_for(group).is_ok());
        assert_eq!(legal.count(), 28);
    }

    #[test]
    fn a_foul_is_certain_only_if_no_third_pin_can_mend_it() {
        let mut rack = Rack::deal(|_| 0);
        let ahead = |rack: &Rack, pins: &[usize]| rack.foul_ahead(pins.iter().copied().collect());
        assert_eq!(ahead(&rack, &[0]), Some(FoulError::BackRow));
        assert_eq!(ahead(&rack, &[4, 6]), None);
        assert_eq!(ahead(&rack, &[4, 6, 9]), Some(FoulError::Apart));
        rack.standing = Pins::ALL.toggled(5);
        assert_eq!(ahead(&rack, &[0]), None);
        assert_eq!(ahead(&rack, &[4, 6]), Some(FoulError::Apart));
    }

    #[test]
    fn a_deal_is_two_of_each_value() {
        let mut rng = Rng::new(3);
        let rack = Rack::deal(|bound| rng.index(bound));
        let mut dealt = rack.stacks.concat();
        dealt.extend(rack.values);
        dealt.sort_unstable();
        let expected = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9];
        assert_eq!(dealt, expected);
    }

    #[test]
    fn seven_and_seven_need_a_four() {
        let mut rack: Rack = "0000000770 40000 500 00".parse().unwrap();
        let sevens = Pins::from_iter([7, 8]);
        assert_eq!(rack.play(sevens, 1), Err(FoulError::WrongCard(4)));
        assert_eq!(rack.play(sevens, 0), Ok(()));
        assert_eq!(rack.pins_down(), 2);
        assert_eq!(rack.stacks[0].len(), 4);
    }
}
