//! Markdown tables.

/// Prints a blank line, a table's first row, and the rule under it.
pub fn print_head(row: &str) {
    let columns = row.matches('|').count() - 1;
    println!("\n{row}\n{}|", "|---".repeat(columns));
}
