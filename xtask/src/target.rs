//! The targets that every declaration is checked for.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// One of the nine targets, which differ in pointer width, `long`, `char`, the alignment of
/// 64-bit scalars, enum signedness and calling convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Target(usize);

/// The triple, which rustc and clang both take, and a short name for tables and the facts.
const NAMES: [(&str, &str); 9] = [
    ("x86_64-unknown-linux-gnu", "x64-linux"),
    ("aarch64-unknown-linux-gnu", "a64-linux"),
    ("x86_64-pc-windows-msvc", "x64-win"),
    ("x86_64-unknown-none", "x64-none"),
    ("aarch64-unknown-none", "a64-none"),
    ("i686-unknown-linux-gnu", "x86-linux"),
    ("armv7-unknown-linux-gnueabihf", "a32-linux"),
    ("i686-pc-windows-msvc", "x86-win"),
    ("thumbv7em-none-eabihf", "thumb"),
];

impl Target {
    pub const LINUX_64: Self = Self(0);
    pub const LINUX_I386: Self = Self(5);
    /// The only target on which stdcall differs from the C convention.
    pub const WINDOWS_32: Self = Self(7);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len()).map(Self)
    }

    pub fn triple(self) -> &'static str {
        NAMES[self.0].0
    }

    pub fn short_name(self) -> &'static str {
        NAMES[self.0].1
    }

    /// A `cfg` predicate list that holds for this target alone among the nine.
    pub fn cfg(self) -> String {
        let arch = match self.triple().split('-').next().unwrap_or_default() {
            "i686" => "x86",
            "armv7" | "thumbv7em" => "arm",
            arch => arch,
        };
        let os = ["linux", "windows"]
            .into_iter()
            .find(|os| self.triple().contains(os))
            .unwrap_or("none");
        format!("target_arch = \"{arch}\", target_os = \"{os}\"")
    }

    pub fn is_64_bit(self) -> bool {
        ["x86_64", "aarch64"]
            .iter()
            .any(|arch| self.triple().starts_with(arch))
    }

    pub fn is_windows(self) -> bool {
        self.triple().contains("windows")
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::all()
            .find(|target| [target.triple(), target.short_name()].contains(&name))
            .ok_or_else(|| {
                anyhow!(
                    "`{name}` is not one of the verified targets: {}",
                    Self::all().join(", ")
                )
            })
    }
}

impl TryFrom<String> for Target {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}

impl From<Target> for &'static str {
    fn from(target: Target) -> Self {
        target.triple()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.triple())
    }
}

/// A set of targets. As text: `all`, or short names and the groups `64` and `32`, with commas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Targets(u16);

impl Targets {
    pub const ALL: Self = Self((1 << NAMES.len()) - 1);

    pub fn contains(self, target: Target) -> bool {
        self.0 & (1 << target.0) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn add(&mut self, others: impl Into<Self>) {
        self.0 |= others.into().0;
    }

    pub fn iter(self) -> impl Iterator<Item = Target> + Clone {
        Target::all().filter(move |target| self.contains(*target))
    }

    fn groups() -> [(&'static str, Self); 3] {
        let of_width = |wide: bool| {
            Target::all()
                .filter(|target| target.is_64_bit() == wide)
                .collect()
        };
        [
            ("all", Self::ALL),
            ("64", of_width(true)),
            ("32", of_width(false)),
        ]
    }
}

impl From<Target> for Targets {
    fn from(target: Target) -> Self {
        Self(1 << target.0)
    }
}

impl FromIterator<Target> for Targets {
    fn from_iter<I: IntoIterator<Item = Target>>(targets: I) -> Self {
        Self(
            targets
                .into_iter()
                .fold(0, |set, target| set | 1 << target.0),
        )
    }
}

impl FromStr for Targets {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut set = Self::default();
        for name in text.split(',').map(str::trim) {
            match Self::groups().into_iter().find(|(group, _)| *group == name) {
                Some((_, group)) => set.add(group),
                None => set.add(name.parse::<Target>()?),
            }
        }
        Ok(set)
    }
}

impl TryFrom<String> for Targets {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = *self;
        let mut names = Vec::new();
        for (name, group) in Self::groups() {
            if rest.0 & group.0 == group.0 {
                names.push(name);
                rest.0 &= !group.0;
            }
        }
        names.extend(rest.iter().map(Target::short_name));
        f.write_str(&names.join(","))
    }
}
