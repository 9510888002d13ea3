//! Running other programs, with errors that say which one failed and why.

use std::io::{self, ErrorKind};
use std::process::{Command, Stdio};

use anyhow::{Error, Result, anyhow, ensure};

/// Runs `command` and returns its standard output. A failure quotes all that it printed.
///
/// `if_missing` tells the user how to get the program.
pub fn read(command: &mut Command, if_missing: &str) -> Result<String> {
    read_or_advise(command, if_missing, "")
}

/// Runs a package client that needs the network.
pub fn download(command: &mut Command, if_missing: &str) -> Result<()> {
    let advice = "\nCheck the network and this client's mirror settings, then run the command \
                  again: finished downloads are kept.";
    read_or_advise(command, if_missing, advice).map(drop)
}

/// Runs `command` with its output shown, and fails if it does.
pub fn run(command: &mut Command, if_missing: &str) -> Result<()> {
    let status = command.status();
    let status = status.map_err(|error| not_started(command, &error, if_missing))?;
    let program = command.get_program().to_string_lossy();
    ensure!(status.success(), "`{program}` failed ({status})");
    Ok(())
}

fn read_or_advise(command: &mut Command, if_missing: &str, advice: &str) -> Result<String> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|error| not_started(command, &error, if_missing))?;
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    ensure!(
        output.status.success(),
        "`{}` failed ({}):\n{}{advice}",
        command.get_program().to_string_lossy(),
        output.status,
        (stdout + &String::from_utf8_lossy(&output.stderr)).trim()
    );
    Ok(stdout)
}

fn not_started(command: &Command, error: &io::Error, if_missing: &str) -> Error {
    let program = command.get_program().to_string_lossy();
    match error.kind() {
        ErrorKind::NotFound => anyhow!("`{program}` was not found: {if_missing}"),
        _ => anyhow!("cannot start `{program}`: {error}"),
    }
}
