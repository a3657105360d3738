//! What LZMA can refer to from the start: two tables in the program that look random, but are quick
//! to work out. If a table changes, the download only grows by its size.

pub fn dictionary() -> Vec<u8> {
    [crc_tables(), powers_of_five()].concat()
}

/// The sixteen tables of `crc32fast`, which are 16 kB.
fn crc_tables() -> Vec<u8> {
    const POLYNOMIAL: u32 = 0xEDB8_8320;
    let mut remainders: Vec<u32> = (0..256).collect();
    let mut tables = Vec::new();
    for _table in 0..16 {
        for remainder in &mut remainders {
            for _bit in 0..8 {
                *remainder = (*remainder >> 1) ^ ((*remainder & 1) * POLYNOMIAL);
            }
            tables.extend(remainder.to_le_bytes());
        }
    }
    tables
}

/// The first 128 bits of each power from 5⁻³⁴² to 5³⁰⁸, with which the standard library parses a
/// float. They are 10 kB.
fn powers_of_five() -> Vec<u8> {
    // A number in fixed point, with its highest digit first. 1024 bits stand on each side of the
    // point.
    let mut digits = [0; 64];
    digits[31] = 1;
    for _ in 0..308 {
        multiply_by_five(&mut digits);
    }
    let mut entries = Vec::new();
    for _power in (-342..=308).rev() {
        let bits = first_bits(&digits);
        entries.push([(bits >> 64) as u64, bits as u64].map(u64::to_le_bytes));
        divide_by_five(&mut digits);
    }
    entries.reverse();
    entries.as_flattened().concat()
}

fn multiply_by_five(digits: &mut [u32]) {
    let mut carry = 0;
    for digit in digits.iter_mut().rev() {
        let product = u64::from(*digit) * 5 + carry;
        *digit = product as u32;
        carry = product >> 32;
    }
}

fn divide_by_five(digits: &mut [u32]) {
    let mut remainder = 0;
    for digit in digits {
        let dividend = remainder << 32 | u64::from(*digit);
        *digit = (dividend / 5) as u32;
        remainder = dividend % 5;
    }
}

/// The 128 bits that start at the highest one.
fn first_bits(digits: &[u32]) -> u128 {
    let mut bits = 0_u128;
    for &digit in digits {
        let room = bits.leading_zeros().min(32);
        bits = bits << room | u128::from(digit) >> (32 - room);
    }
    bits
}
