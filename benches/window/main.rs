//! The real binary on a private desktop. `build-aux/bench [SECTION...]` runs it.

mod launch;
mod packs;
mod play;
mod probe;
mod records;
#[path = "../../tests/support/mod.rs"]
pub mod support;

fn main() {
    let sections: [(&str, fn()); 4] = [
        ("launch", launch::run),
        ("play", play::run),
        ("packs", packs::run),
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
