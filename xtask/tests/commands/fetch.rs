use std::process::Command;
use std::{fs, thread};

use crate::checkout::{Checkout, fails, succeeds};

const PIP: &str = "pip = 'sdk==1.0', platform = 'any'";
const CONDA: &str = "conda = 'sdk=1.0=b0'";
const APT: &str = "apt = 'sdk=1.0'";

/// What every client delivers: the same file, and where the client unpacks it, the same tree.
const UNPACK: &str = r#"mkdir -p "$to/include" "$to/lib" "$to/bin"; echo api > "$to/include/api.h"
    touch "$to/lib/libsdk.so.1" "$to/bin/tool"; ln -s libsdk.so.1 "$to/lib/libsdk.so""#;
const DOWNLOAD_WHEEL: &str = r#"echo call >> "$ROOT/calls"
    to=$(after --dest "$@"); mkdir "$to"; cp "$ROOT/served" "$to/sdk.whl""#;
const APT_GET: &str = r#"case "$*" in
    indextargets*) echo file:///mirror ;;
    *download*) cp "$ROOT/served" sdk_1.0_amd64.deb ;;
    esac"#;

/// A checkout whose one SDK is `package`, with working clients.
fn checkout(package: &str) -> Checkout {
    let checkout = Checkout::new(&[]);
    let files: [(&str, &[u8]); 3] = [
        ("include/api.h", b"api\n"),
        ("lib/libsdk.so.1", b""),
        ("bin/tool", b""),
    ];
    let sha256 = checkout.write_wheel("served", &files);
    let pins = format!(
        "[[sdk]]\nfamily = 'hip'\nversion = '1.0'\npackages = [{{ {package}, sha256 = '{sha256}' }}]\n"
    );
    checkout.write("xtask/sdks.toml", pins);
    checkout.write_program("pip", DOWNLOAD_WHEEL);
    let keep =
        r#"mkdir -p "$CONDA_PKGS_DIRS"; cp "$ROOT/served" "$CONDA_PKGS_DIRS/sdk-1.0-b0.conda""#;
    checkout.write_program(
        "micromamba",
        &format!("{keep}; to=$(after --prefix \"$@\"); {UNPACK}"),
    );
    checkout.write_program("apt-get", APT_GET);
    checkout.write_program("apt-cache", "echo ' sdk | 1.0 | sid/main amd64 Packages'");
    checkout.write_program("dpkg-deb", &format!("to=$last; {UNPACK}"));
    checkout
}

/// The command, with no program in reach but the stand-ins.
fn fetch(checkout: &Checkout) -> Command {
    let mut command = checkout.xtask(&["fetch"]);
    command.env("PATH", checkout.path("bin"));
    command
}

/// The paths that `fetch` printed after `label`.
fn paths<'a>(printed: &'a str, label: &str) -> Vec<&'a std::path::Path> {
    let paths = printed
        .lines()
        .filter_map(|line| line.trim().strip_prefix(label));
    paths.map(|path| path.trim().as_ref()).collect()
}

#[track_caller]
fn assert_whole(printed: &str) {
    let ([include], [library]) = (
        &paths(printed, "include")[..],
        &paths(printed, "library")[..],
    ) else {
        panic!("expected one folder and one library:\n{printed}");
    };
    assert_eq!(fs::read_to_string(include.join("api.h")).unwrap(), "api\n");
    assert!(library.is_file() && library.ends_with("libsdk.so.1"));
    assert!(!include.join("../bin").exists());
}

#[test]
fn each_client_gives_headers_and_libraries_and_is_needed_once() {
    for package in [PIP, CONDA, APT] {
        let checkout = checkout(package);
        assert_whole(&succeeds(&mut fetch(&checkout)));
        fs::remove_dir_all(checkout.path("bin")).unwrap();
        assert_whole(&succeeds(&mut fetch(&checkout)));
    }
}

#[test]
fn a_missing_client_is_named_with_the_remedy() {
    for (package, client, remedy) in [
        (PIP, "pip", "install Python's pip"),
        (CONDA, "micromamba", "install micromamba"),
        (APT, "apt-get", "run this on Debian"),
    ] {
        let checkout = checkout(package);
        fs::remove_file(checkout.path("bin").join(client)).unwrap();
        fails(
            &mut fetch(&checkout),
            &[&format!("`{client}` was not found"), remedy],
        );
    }
}

#[test]
fn no_network_quotes_the_client_and_is_not_taken_for_a_dropped_pin() {
    let offline =
        r#"[ "$1" = indextargets ] && exec echo file:///mirror; echo no route >&2; exit 100"#;
    for (package, client) in [(PIP, "pip"), (CONDA, "micromamba"), (APT, "apt-get")] {
        let checkout = checkout(package);
        checkout.write_program(client, offline);
        checkout.write_program("apt-cache", "");
        let printed = fails(
            &mut fetch(&checkout),
            &["for hip 1.0", "no route", "Check the network"],
        );
        assert!(!printed.contains("no longer"), "{printed}");
    }
}

#[test]
fn a_wrong_hash_is_refused_and_nothing_is_cached() {
    for package in [PIP, CONDA, APT] {
        let checkout = checkout(package);
        let pinned = fs::read(checkout.path("served")).unwrap();
        let served = checkout.write_wheel("served", &[("include/api.h", b"other")]);
        for _ in 0..2 {
            fails(
                &mut fetch(&checkout),
                &["wrong hash", &served, "xtask/sdks.toml"],
            );
        }
        checkout.write("served", pinned);
        assert_whole(&succeeds(&mut fetch(&checkout)));
    }
}

#[test]
fn a_dropped_pin_says_what_is_served_now() {
    let checkout = checkout(APT);
    checkout.write_program(
        "apt-cache",
        "echo ' sdk | 1.0+b1 | sid/main amd64 Packages'",
    );
    fails(
        &mut fetch(&checkout),
        &["no longer serves sdk=1.0;", "have 1.0+b1"],
    );
    checkout.write_program("apt-cache", "");
    fails(
        &mut fetch(&checkout),
        &["no longer serves sdk=1.0;", "no version"],
    );
}

#[test]
fn a_system_that_is_not_debian_is_told_so() {
    let checkout = checkout(APT);
    checkout.write_program("apt-get", "");
    fails(
        &mut fetch(&checkout),
        &["no Debian mirror", "Debian container"],
    );
}

#[test]
fn a_killed_run_leaves_nothing_behind_for_the_next() {
    let checkout = checkout(APT);
    checkout.write_program("dpkg-deb", r#"mkdir -p "$last/include"; kill -KILL $PPID"#);
    assert_eq!(fetch(&checkout).output().unwrap().status.code(), None);
    checkout.write_program("dpkg-deb", &format!("to=$last; {UNPACK}"));
    assert_whole(&succeeds(&mut fetch(&checkout)));
    assert_eq!(
        fs::read_dir(checkout.path("target/sdks/partial"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn concurrent_runs_share_one_download() {
    let checkout = checkout(PIP);
    checkout.write_program("pip", &format!("{DOWNLOAD_WHEEL}; sleep 0.3"));
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_whole(&succeeds(&mut fetch(&checkout))));
        }
    });
    assert_eq!(
        fs::read_to_string(checkout.path("calls")).unwrap(),
        "call\n"
    );
}

#[test]
fn only_narrows_what_is_unpacked() {
    let printed = succeeds(&mut fetch(&checkout(&format!("{PIP}, only = 'include/*'"))));
    assert_eq!(
        (
            paths(&printed, "include").len(),
            paths(&printed, "library").len()
        ),
        (1, 0)
    );
    fails(
        &mut fetch(&checkout(&format!("{PIP}, only = 'none/*'"))),
        &["no header or library"],
    );
}

#[test]
fn bad_pins_and_requests_are_explained() {
    fails(
        &mut fetch(&checkout("pip = 'sdk==1.0'")),
        &["sdks.toml", "`pip` and `platform`"],
    );
    fails(
        &mut fetch(&checkout("apt = 'sdk'")),
        &["sdks.toml", "`sdk` names no version"],
    );

    let checkout = checkout(PIP);
    fails(
        fetch(&checkout).args(["hip", "9.9"]),
        &["hip 9.9 is not pinned", "has 1.0"],
    );
    fails(
        fetch(&checkout).env("XTASK_CACHE", "served"),
        &["cannot write to", "XTASK_CACHE"],
    );
    let pins = fs::read_to_string(checkout.path("xtask/sdks.toml")).unwrap();
    checkout.write("xtask/sdks.toml", pins.repeat(2));
    fails(&mut fetch(&checkout), &["hip 1.0 is pinned twice"]);
}
