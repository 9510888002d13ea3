//! The report behind `cargo xtask doctor`. It uses only the crates' public API.

mod devices;
mod symbols;

use std::fmt;
use std::io::{self, Write};

use cuda_sys::driver::{LoadError, Loaded};
use cuda_sys::{driver, nvrtc, runtime};
use hip_sys::rtc;
use itertools::Itertools;
use serde::Serialize;

/// An API's loading functions.
struct Api {
    name: &'static str,
    facts: &'static str,
    load: fn() -> Result<(), LoadError>,
    loaded: fn() -> Option<Loaded>,
    is_available: fn(&str) -> bool,
    /// Whether each major has its own set of functions.
    has_majors: bool,
    devices: Option<fn() -> anyhow::Result<Vec<String>>>,
}

macro_rules! api {
    ($name:literal, $module:ident, $has_majors:literal, $devices:expr) => {
        Api {
            name: $name,
            facts: include_str!(concat!("../../facts/", $name, ".txt")),
            load: $module::load,
            loaded: $module::loaded,
            is_available: $module::is_available,
            has_majors: $has_majors,
            devices: $devices,
        }
    };
}

const APIS: [Api; 6] = [
    api!("cuda-driver", driver, false, Some(devices::of_cuda_driver)),
    api!(
        "cuda-runtime",
        runtime,
        true,
        Some(devices::of_cuda_runtime)
    ),
    api!("nvrtc", nvrtc, false, None),
    api!("hip-runtime", hip_sys, true, Some(devices::of_hip)),
    api!("hiprtc", rtc, false, None),
    api!("opencl", opencl_sys, false, Some(devices::of_opencl)),
];

#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Loaded {
        api: &'static str,
        library: String,
        version: Option<String>,
        symbols: usize,
        missing_symbols: Vec<&'static str>,
        devices: Vec<String>,
        /// Why there are no devices to list.
        device_error: Option<String>,
    },
    Absent {
        api: &'static str,
        error: String,
        tried: Vec<Attempt>,
    },
}

#[derive(Serialize)]
struct Attempt {
    place: &'static str,
    reason: &'static str,
}

fn main() -> anyhow::Result<()> {
    let reports = APIS.iter().map(Api::examine);
    let text = if std::env::args().any(|argument| argument == "--json") {
        serde_json::to_string_pretty(&reports.collect_vec())?
            + "
"
    } else {
        reports
            .format(
                "
",
            )
            .to_string()
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

impl Api {
    fn examine(&self) -> Report {
        let api = self.name;
        if let Err(error) = (self.load)() {
            let tried = error
                .attempts()
                .map(|attempt| Attempt {
                    place: attempt.place,
                    reason: attempt.reason,
                })
                .collect();
            return Report::Absent {
                api,
                error: error.to_string().lines().take(1).collect(),
                tried,
            };
        }
        let loaded = (self.loaded)();
        let version = loaded.and_then(|loaded| loaded.version());
        let symbols = symbols::of_library(
            self.facts,
            version
                .filter(|_| self.has_majors)
                .map(|version| version.major),
        );
        let devices = self.devices.map_or(Ok(Vec::new()), |list| list());
        Report::Loaded {
            api,
            library: loaded
                .and_then(|loaded| loaded.path())
                .map(|path| path.to_string())
                .unwrap_or_default(),
            version: version.map(|version| version.to_string()),
            symbols: symbols.len(),
            missing_symbols: symbols
                .into_iter()
                .filter(|symbol| !(self.is_available)(symbol))
                .collect(),
            device_error: devices.as_ref().err().map(|error| format!("{error:#}")),
            devices: devices.unwrap_or_default(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent { api, error, tried } => {
                writeln!(f, "{api}: {error}")?;
                tried
                    .iter()
                    .try_for_each(|Attempt { place, reason }| writeln!(f, "  {place}: {reason}"))
            }
            Self::Loaded {
                api,
                library,
                version,
                symbols,
                missing_symbols,
                devices,
                device_error,
            } => {
                writeln!(f, "{api}: {library}")?;
                version
                    .iter()
                    .try_for_each(|version| writeln!(f, "  version {version}"))?;
                writeln!(
                    f,
                    "  {} of our {symbols} symbols",
                    symbols - missing_symbols.len()
                )?;
                device_error
                    .iter()
                    .try_for_each(|error| writeln!(f, "  no devices: {error}"))?;
                devices
                    .iter()
                    .try_for_each(|device| writeln!(f, "  {device}"))
            }
        }
    }
}
