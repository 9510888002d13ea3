//! What the four libraries promise about themselves.

use std::fs;

use cargo_metadata::{DependencyKind, MetadataCommand, Package};
use walkdir::WalkDir;

fn libraries() -> Vec<Package> {
    let metadata = MetadataCommand::new().no_deps().exec().unwrap();
    let libraries: Vec<_> = metadata
        .packages
        .into_iter()
        .filter(|package| package.name != "xtask")
        .collect();
    assert_eq!(libraries.len(), 4);
    libraries
}

#[test]
fn no_library_runs_code_at_build_time_or_claims_a_native_library() {
    for library in libraries() {
        assert!(
            !library
                .targets
                .iter()
                .any(|target| target.is_custom_build() || target.is_proc_macro()),
            "{}",
            library.name
        );
        assert_eq!(library.links, None, "{}", library.name);
    }
}

#[test]
fn the_dependencies_are_the_agreed_ones() {
    for library in libraries() {
        for dependency in library
            .dependencies
            .iter()
            .filter(|dependency| dependency.kind != DependencyKind::Development)
        {
            let is_agreed = match dependency.name.as_str() {
                "gpu-common-types" | "memoffset" | "static_assertions" => true,
                "libc" => dependency.optional && dependency.target.is_some(),
                _ => false,
            };
            assert!(is_agreed, "{} depends on {}", library.name, dependency.name);
        }
    }
}

#[test]
fn no_library_uses_std_or_alloc() {
    for library in libraries() {
        let sources = library.manifest_path.with_file_name("src");
        let root = fs::read_to_string(sources.join("lib.rs")).unwrap();
        assert!(
            root.lines().any(|line| line == "#![no_std]"),
            "{}",
            library.name
        );
        for file in WalkDir::new(sources)
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file())
        {
            assert!(
                !fs::read_to_string(file.path())
                    .unwrap()
                    .contains("extern crate"),
                "{}",
                file.path().display()
            );
        }
    }
}

#[test]
fn the_facts_stay_reviewable() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/facts")).unwrap();
    let bytes: u64 = files
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    assert!((1..=3_000_000).contains(&bytes), "{bytes} bytes");
}

#[test]
fn every_page_of_the_manual_is_compiled() {
    let manual = include_str!("../manual.rs");
    for page in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs")).unwrap() {
        let name = page.unwrap().file_name().into_string().unwrap();
        assert!(
            manual.contains(&format!("\"../docs/{name}\"")),
            "xtask/manual.rs lacks {name}"
        );
    }
}
