fn main() {
    println!("cargo::rerun-if-changed=src/peer.c");
    println!("cargo::rerun-if-env-changed=BENCH_INCLUDE");
    let folders =
        std::env::var_os("BENCH_INCLUDE").expect("run this with `cargo xtask bench calls`");
    let mut build = cc::Build::new();
    // A loop that straddles a cache line costs a cycle, which is all that is being measured.
    build
        .file("src/peer.c")
        .flag("-falign-loops=64")
        .includes(std::env::split_paths(&folders))
        .compile("peer");
}
