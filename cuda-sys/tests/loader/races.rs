//! First calls that race, or that come from inside the loading itself.

use std::sync::{Barrier, OnceLock};
use std::thread;

use super::*;

/// Runs `task` on 64 threads that start together.
fn race<T: Send>(task: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, task) = (&Barrier::new(64), &task);
    thread::scope(|scope| {
        let spawn = |number| {
            scope.spawn(move || {
                start.wait();
                task(number)
            })
        };
        let threads: Vec<_> = (0..64).map(spawn).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}

/// Keeps a library loading until every thread has come to it.
extern "C" fn dawdle() {
    thread::sleep(std::time::Duration::from_millis(100));
}

fn slow(version: i64) -> Fake {
    Fake {
        on_load: Some(dawdle),
        ..Fake::version(version)
    }
}

#[test]
fn sixty_four_first_calls_agree() {
    on_new_machine(|machine| {
        machine.install(SYSTEM, DRIVER, slow(12040));
        machine.install(SYSTEM, RUNTIME_13, slow(13000));
        machine.install(SYSTEM, RUNTIME_12, slow(12090));
        let seen = race(|number| {
            if number % 4 == 0 {
                runtime::load().unwrap();
            }
            (runtime_version(), driver_version())
        });
        assert_eq!(seen, [(Ok(12090), Ok(12040)); 64]);
    });
}

#[test]
fn sixty_four_failures_agree() {
    on_new_machine(|_| {
        let seen = race(|_| (runtime_version(), runtime::load().unwrap_err().to_string()));
        assert_eq!(
            seen,
            vec![(Err(NO_RUNTIME), runtime::load().unwrap_err().to_string()); 64]
        );
    });
}

#[test]
fn of_racing_paths_one_wins_and_the_rest_are_told() {
    on_new_machine(|machine| {
        let versions = [12000, 12010, 12020, 13000];
        let paths =
            versions.map(|version| machine.install(&version.to_string(), DRIVER, slow(version)));
        let seen = race(|number| {
            let outcome = unsafe { driver::load_from(&paths[number % 4]) };
            (
                outcome.map_err(|error| error.kind()),
                driver_version().unwrap(),
            )
        });
        let winner = driver_version().unwrap();
        for (number, outcome) in seen.into_iter().enumerate() {
            let won = versions[number % 4] == i64::from(winner);
            let expected = if won {
                Ok(())
            } else {
                Err(LoadErrorKind::AlreadyLoaded)
            };
            assert_eq!(outcome, (expected, winner));
        }
    });
}

#[test]
fn a_librarys_initialiser_may_call_back_in() {
    static INNER: OnceLock<Result<c_int, CUresult>> = OnceLock::new();
    extern "C" fn call_back() {
        // By now the other threads wait for the system's loader.
        dawdle();
        INNER.set(driver_version()).unwrap();
    }
    on_new_machine(|machine| {
        machine.install(
            SYSTEM,
            DRIVER,
            Fake {
                on_load: Some(call_back),
                ..Fake::version(12040)
            },
        );
        assert_eq!(race(|_| driver_version()), [Ok(12040); 64]);
        assert_eq!(INNER.get(), Some(&Ok(12040)));
    });
}
