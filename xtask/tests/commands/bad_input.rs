//! Bad input gives a clear error, and changes nothing.

use crate::checkout::{Checkout, fails, succeeds};

const FACTS: &str = "xtask/facts/nvrtc.txt";
const VERIFY: [&str; 3] = ["verify-layouts", "--api", "nvrtc"];

#[test]
fn damaged_facts_are_refused() {
    let copy = Checkout::of_this_workspace();
    let facts = copy.read(FACTS);
    let without_a_line: String = facts
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("nvrtcVersion "))
        .collect();
    for damaged in [
        &facts[..facts.len() / 2],
        "",
        &without_a_line,
        &facts.replace(" 6 ", " 7 "),
    ] {
        copy.write(FACTS, damaged);
        fails(
            &mut copy.xtask(&VERIFY),
            &["nvrtc.txt is damaged", "cargo xtask facts"],
        );
        assert_eq!(copy.read(FACTS), damaged);
    }
}

#[test]
fn a_checkout_with_windows_line_ends_passes() {
    let copy = Checkout::of_this_workspace();
    for file in [
        FACTS,
        "xtask/exceptions.toml",
        "cuda-sys/src/nvrtc/error.rs",
    ] {
        copy.write(file, copy.read(file).replace('\n', "\r\n"));
    }
    assert!(succeeds(&mut copy.xtask(&VERIFY)).contains("Every declaration matches"));
}

#[test]
fn syntax_that_could_hide_a_declaration_is_refused() {
    let copy = Checkout::of_this_workspace();
    let hiding = [
        "#[repr(C)] pub struct Bare { pub x: u32 }",
        "unsafe extern \"C\" { pub fn nvrtcBare(); }",
        "include!(\"more.rs\");",
        "pub mod inline { pub const X: u32 = 1; }",
        "pub static TABLE: u32 = 1;",
        "impl nvrtcResult { pub const NVRTC_MADE_UP: Self = Self(99); }",
        "pub use nvrtcResult as Other;",
        "#[path = \"elsewhere.rs\"] mod moved;",
    ];
    copy.write("cuda-sys/src/nvrtc/error.rs", hiding.join("\n"));
    let lines: Vec<String> = (1..=hiding.len())
        .map(|line| format!("cuda-sys/src/nvrtc/error.rs:{line}: "))
        .collect();
    fails(
        &mut copy.xtask(&VERIFY),
        &lines.iter().map(String::as_str).collect::<Vec<_>>(),
    );
}

#[test]
fn an_exception_needs_a_reason() {
    let copy = Checkout::of_this_workspace();
    copy.write(
        "xtask/exceptions.toml",
        "[[nvrtc]]\nnames = ['x']\naspects = ['value']\nreason = ' '",
    );
    fails(
        &mut copy.xtask(&VERIFY),
        &["xtask/exceptions.toml", "line 2", "no reason"],
    );
}

#[test]
fn unknown_names_list_the_known_ones() {
    let copy = Checkout::of_this_workspace();
    fails(
        &mut copy.xtask(&["verify-layouts", "--api", "metal"]),
        &["no API `metal`", "cuda-driver"],
    );
    fails(
        &mut copy.xtask(&["verify-layouts", "--target", "z80"]),
        &["z80", "thumbv7em-none-eabihf"],
    );
}

#[test]
fn a_folder_that_is_no_sdk_is_named() {
    let copy = Checkout::of_this_workspace();
    fails(
        &mut copy.xtask(&["verify-layouts", "--sdk", "cuda-sys/"]),
        &["cuda-sys/ is no SDK", "cuda.h"],
    );
    fails(
        &mut copy.xtask(&["verify-layouts", "--sdk", "nowhere"]),
        &["nowhere is not a folder"],
    );
}

#[test]
fn without_libclang_the_facts_stay() {
    let copy = Checkout::of_this_workspace();
    let before = copy.read(FACTS);
    fails(
        copy.xtask(&["facts"])
            .env("LIBCLANG_PATH", copy.path("hip-sys")),
        &["needs libclang", "libclang1"],
    );
    assert_eq!(copy.read(FACTS), before);
}
