//! Only so that the macros have an `OUT_DIR` to write their marker into.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
