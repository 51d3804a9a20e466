//! The real windows, built in a process and on a desktop of each test's own.

mod children;
mod coaching;
mod focus;
mod gallery;
mod game;
mod guided;
mod harness;
mod layout;
mod monkey;
mod packs;
mod preferences;
mod records;
mod sending;
