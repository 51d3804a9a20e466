//! The real binary on a private desktop. `build-aux/bench [SECTION...]` runs it.

mod commands;
mod gallery;
mod launch;
mod packs;
mod play;
mod probe;
mod records;
mod speed;
#[path = "../../tests/support/mod.rs"]
pub mod support;

fn main() {
    let sections: [(&str, fn()); 7] = [
        ("commands", commands::run),
        ("launch", launch::run),
        ("play", play::run),
        ("speed", speed::run),
        ("packs", packs::run),
        ("gallery", gallery::run),
        ("records", records::run),
    ];
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("== {name}");
            run();
        }
    }
}
