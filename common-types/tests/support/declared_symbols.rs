//! Lists an SDK's functions from the verifier's facts, which the bindings declare one for one.
//!
//! Include this file with `#[path]`, and give it `include_str!` of a file in `xtask/facts/`.

/// A major and a minor version.
pub type Version = (u32, u32);

/// The symbols that the headers of the newest pinned SDK up to `version` declare for x86_64
/// Linux, sorted.
pub fn declared_symbols(facts: &str, version: Version) -> Vec<&str> {
    let pinned = facts.lines().find_map(|line| line.strip_prefix("sdks "));
    let pinned = pinned.expect("the facts name their SDKs").split(' ');
    let sdk = pinned
        .map(parse_version)
        .filter(|sdk| *sdk <= version)
        .max();
    let sdk = sdk.unwrap_or_else(|| panic!("{version:?} is older than every pinned SDK"));

    let rows = facts
        .lines()
        .map(|line| line.splitn(5, ' ').collect::<Vec<_>>());
    let mut symbols = Vec::new();
    for row in rows {
        if let [name, "function", versions, targets, _] = row[..] {
            let is_target = |target| matches!(target, "all" | "64" | "x64-linux");
            if includes(versions, sdk) && targets.split(',').any(is_target) {
                symbols.push(name);
            }
        }
    }
    assert!(!symbols.is_empty(), "the facts have no function of {sdk:?}");
    symbols.sort_unstable();
    symbols
}

/// Reads `12.4`.
pub fn parse_version(text: &str) -> Version {
    let (major, minor) = text.split_once('.').expect("a version is MAJOR.MINOR");
    (major.parse().unwrap(), minor.parse().unwrap())
}

/// `versions` is `12.4`, `12.0-12.9` or `12.4+`.
fn includes(versions: &str, sdk: Version) -> bool {
    if let Some(first) = versions.strip_suffix('+') {
        return parse_version(first) <= sdk;
    }
    let (first, last) = versions.split_once('-').unwrap_or((versions, versions));
    (parse_version(first)..=parse_version(last)).contains(&sdk)
}
