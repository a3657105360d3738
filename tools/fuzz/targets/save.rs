//! A save of any version. One that is accepted shows no control characters, survives being saved
//! again, and can be played on.

#![no_main]

use bygone::internals::{CATALOGUE, save, text};
use bygone_fuzz::{accepted, assert_survives_saving, press};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::Value;

/// One mutation in so many is of the bytes of the whole file.
const BYTE_MUTATION_INTERVAL: u32 = 4;
/// How much longer the JSON of one value may become.
const ROOM_TO_GROW: usize = 32;
/// Numbers at the edges of the ranges that a save's fields have.
const EDGE_NUMBERS: [u64; 10] = [0, 1, 2, 9, 17, 255, 999, 65_535, u32::MAX as u64, u64::MAX];

fuzz_target!(|file: &[u8]| {
    let Some(mut session) = accepted(save::read(&text::decode(file.to_vec()), CATALOGUE)) else {
        return;
    };
    let text = session.machine().text().replace('\n', "");
    assert!(!text.contains(char::is_control), "{text:?}");
    assert_survives_saving(&session);

    let caps: Vec<_> = session.launch.device.case.caps().collect();
    for choice in crc32fast::hash(file).to_le_bytes() {
        press(&mut session, caps[usize::from(choice) % caps.len()].key());
    }
    assert_survives_saving(&session);
});

// Nearly any change of bytes spoils the JSON or the checksum. So most mutations change one value,
// and then correct the checksum.
fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        if !seed.is_multiple_of(BYTE_MUTATION_INTERVAL)
            && let Some(mutant) = with_one_value_changed(&buffer[..size], seed)
            && mutant.len() <= max_size
        {
            buffer[..mutant.len()].copy_from_slice(&mutant);
            return mutant.len();
        }
        fuzzer_mutate(buffer, size, max_size)
    }
);

fn with_one_value_changed(file: &[u8], seed: u32) -> Option<Vec<u8>> {
    let mut save: Value = serde_json::from_slice(file).ok()?;
    let play = save.get_mut("play")?;
    let mut choices = Choices(seed);
    // The game's own part has most of the checks, so it is chosen half of the time.
    match play.get_mut("state") {
        Some(state) if choices.below(2) == 0 => mutate(state, &mut choices),
        _ => mutate(play, &mut choices),
    }
    play.sort_all_objects();
    save["checksum"] = crc32fast::hash(play.to_string().as_bytes()).into();
    serde_json::to_vec(&save).ok()
}

/// Walks down to one value and changes it.
fn mutate(value: &mut Value, choices: &mut Choices) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) if choices.below(2) == 0 => {
            *value = EDGE_NUMBERS[choices.below(EDGE_NUMBERS.len())].into();
        }
        Value::Array(items) if !items.is_empty() => {
            let index = choices.below(items.len());
            match choices.below(8) {
                0 => items.push(items[index].clone()),
                1 => drop(items.remove(index)),
                _ => mutate(&mut items[index], choices),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let index = choices.below(fields.len());
            if let Some(field) = fields.values_mut().nth(index) {
                mutate(field, choices);
            }
        }
        _ => mutate_as_bytes(value),
    }
}

/// Lets libFuzzer change the value's JSON, and keeps the result if it is still JSON.
fn mutate_as_bytes(value: &mut Value) {
    let mut bytes = value.to_string().into_bytes();
    let size = bytes.len();
    bytes.resize(size + ROOM_TO_GROW, 0);
    let new_size = fuzzer_mutate(&mut bytes, size, size + ROOM_TO_GROW);
    if let Ok(mutant) = serde_json::from_slice(&bytes[..new_size]) {
        *value = mutant;
    }
}

/// Numbers that follow from libFuzzer's seed.
struct Choices(u32);

impl Choices {
    fn below(&mut self, end: usize) -> usize {
        self.0 = crc32fast::hash(&self.0.to_le_bytes());
        self.0 as usize % end
    }
}
