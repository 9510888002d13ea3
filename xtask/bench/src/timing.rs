//! Times rival ways to do one thing.

use std::time::{Duration, Instant};

const ROUNDS: usize = 41;
const BATCH_TIME: Duration = Duration::from_millis(10);

/// A name, and a function that does the thing so many times and gives its error codes or-ed.
pub type Rival<'a> = (&'a str, &'a dyn Fn(usize) -> u32);

pub fn repeat(count: usize, mut call: impl FnMut() -> u32) -> u32 {
    (0..count).fold(0, |codes, _| codes | call())
}

/// Prints each rival's time for one call, in batches that take about `BATCH_TIME`.
pub fn compare(what: &str, rivals: &[Rival<'_>]) {
    let seconds = |rival: usize, count: usize| {
        let (name, run) = rivals[rival];
        let start = Instant::now();
        assert_eq!(run(count), 0, "{what} failed through {name}");
        start.elapsed().as_secs_f64()
    };
    // The first calls also load what they need.
    if let Some(code) = rivals.iter().map(|(_, run)| run(1)).find(|code| *code != 0) {
        return println!("Not measured: {what} (error {}).", code as i32);
    }
    let count = (0..)
        .map(|power| 1 << power)
        .find(|count| seconds(0, *count) > BATCH_TIME.as_secs_f64())
        .unwrap_or(1);
    let names: Vec<&str> = rivals.iter().map(|(name, _)| *name).collect();
    report(what, &names, |rival| seconds(rival, count) / count as f64);
}

/// Prints the median of `measure` for each rival. Each round starts with another one.
pub fn report(what: &str, names: &[&str], measure: impl Fn(usize) -> f64) {
    let mut samples = vec![Vec::new(); names.len()];
    for round in 0..ROUNDS {
        for rival in (0..names.len()).map(|turn| (round + turn) % names.len()) {
            samples[rival].push(measure(rival));
        }
    }
    samples
        .iter_mut()
        .for_each(|samples| samples.sort_by(f64::total_cmp));
    print!("{what:<34}");
    for (name, own) in names.iter().zip(&samples) {
        let (median, first) = (own[ROUNDS / 2], samples[0][ROUNDS / 2]);
        let (scale, unit) = if median < 1e-6 {
            (1e9, "ns")
        } else {
            (1e6, "us")
        };
        print!(
            "  {name} {:.2} {unit} ({:+.1}%)",
            median * scale,
            (median / first - 1.0) * 100.0
        );
    }
    println!();
}
