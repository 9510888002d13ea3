//! Compiles and runs every Rust snippet of the manual, as a doctest.

#![cfg(doctest)]

macro_rules! pages {
    ($($name:ident = $path:literal),+ $(,)?) => {$(
        #[doc = include_str!($path)]
        mod $name {}
    )+};
}

pages!(
    readme = "../README.md",
    architecture = "../docs/architecture.md",
    features = "../docs/features.md",
    linking = "../docs/linking.md",
    loading = "../docs/loading.md",
    opencl_extensions = "../docs/opencl-extensions.md",
    performance = "../docs/performance.md",
    pitched = "../docs/pitched.md",
    porting = "../docs/porting.md",
    testing = "../docs/testing.md",
    verification = "../docs/verification.md",
    versions = "../docs/versions.md",
);
