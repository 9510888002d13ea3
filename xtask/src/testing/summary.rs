//! The closing report of a command that keeps going after a failure.

use anyhow::{Result, ensure};

/// What became of each run.
#[derive(Default)]
pub struct Summary {
    runs: Vec<(String, Result<usize>)>,
}

impl Summary {
    /// Records a run that gives the number of tests that passed. None at all is a failure.
    pub fn record(&mut self, label: String, run: impl FnOnce() -> Result<usize>) {
        eprintln!("\n=== {label}");
        let outcome = run().and_then(|tests| {
            ensure!(tests > 0, "no test ran");
            Ok(tests)
        });
        self.runs.push((label, outcome));
    }

    /// Prints a line for each run, and fails if any did.
    pub fn finish(self) -> Result<()> {
        ensure!(!self.runs.is_empty(), "nothing ran");
        println!();
        for (label, outcome) in &self.runs {
            match outcome {
                Ok(tests) => println!("ok      {label}: {tests} passed"),
                Err(error) => println!("FAILED  {label}: {error:#}"),
            }
        }
        let failed = self.runs.iter().filter(|run| run.1.is_err()).count();
        ensure!(failed == 0, "{failed} of {} runs failed", self.runs.len());
        Ok(())
    }
}
