//! Decimal shifts of whole numbers. The firmware does these by moving digits along a register.

/// Every power of ten that an `i64` can hold. A look-up is quicker than `pow`.
const POWERS_OF_TEN: [i64; 19] = {
    let mut powers = [1; 19];
    let mut places = 1;
    while places < powers.len() {
        powers[places] = powers[places - 1] * 10;
        places += 1;
    }
    powers
};

/// `10^places`, for 0 to 18 places.
#[inline]
pub fn ten_to(places: i32) -> i64 {
    POWERS_OF_TEN[places as usize]
}

/// Drops a number's last digits. There may be more places than it has digits.
#[inline]
pub fn shift_right(value: i64, places: i32) -> i64 {
    if places == 0 {
        return value;
    }
    match POWERS_OF_TEN.get(places as usize) {
        Some(power) => value / power,
        None => 0,
    }
}

/// How many digits a number has, without its sign. Zero has none.
#[inline]
pub fn digit_count(value: i64) -> i32 {
    let size = value.saturating_abs();
    let bits = (i64::BITS - size.leading_zeros()) as i32;
    // A bit is worth 1233/4096 of a digit, which gives the count or one less.
    let at_least = (bits * 1233) >> 12;
    at_least + i32::from(size >= ten_to(at_least))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_counted_on_both_sides_of_every_power_of_ten_and_of_two() {
        let powers_of_two = (1..63).map(|power| 1 << power);
        for power in powers_of_two.chain(POWERS_OF_TEN.into_iter().skip(1)) {
            for value in [power - 1, power] {
                assert_eq!(digit_count(value), value.to_string().len() as i32);
                assert_eq!(digit_count(-value), digit_count(value));
            }
        }
    }
}
