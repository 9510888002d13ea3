//! The pages of the manual whose snippets are this crate's doctests.

#[doc = include_str!("../../docs/linking.md")]
struct Linking;
