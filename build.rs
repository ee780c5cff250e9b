//! Links the `gcnc` program so that it starts sooner: for a small kernel, loading it takes longer than compiling.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name: &str| std::env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !setting("FEATURE").contains("crt-static") {
        // At a fixed address, the loader need not write to every page of the opcode tables.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With its own unwinder, it needs no library but C's.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive");
    }
}
