//! The symbols that a library may have, from the facts, all of whose functions we declare.

#[path = "../../../common-types/tests/support/declared_symbols.rs"]
mod declared_symbols;

use std::collections::BTreeSet;

use declared_symbols::{declared_symbols, parse_version};

/// The functions of every pinned SDK, or only of those of `major`.
pub fn of_library(facts: &'static str, major: Option<u32>) -> BTreeSet<&'static str> {
    let pinned = facts
        .lines()
        .take(1)
        .flat_map(|line| line.split(' ').skip(1))
        .map(parse_version);
    let sdks = pinned.filter(|(own, _)| major.is_none_or(|major| *own == major));
    let mut symbols: BTreeSet<_> = sdks.flat_map(|sdk| declared_symbols(facts, sdk)).collect();
    // An OpenCL extension's functions come from each platform, not from the library.
    for line in facts.lines() {
        if let [name, "section", _, _, header, ..] = line.split(' ').collect::<Vec<_>>()[..] {
            if header.starts_with("cl_") {
                symbols.remove(name);
            }
        }
    }
    symbols
}
