//! Quinze, a sliding-tile puzzle. This library is the game's inside; it offers only [`run`].

mod app;
mod base;
mod board;
mod cli;
mod game;
mod messages;
mod pack;
mod page;
mod solver;
mod store;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
pub mod support;
mod teaching;
#[cfg(test)]
mod tests;
mod ui;

use std::process::ExitCode;

use cli::{Failure, Request};

/// Runs the command line or the window, as the process's arguments ask.
pub fn run() -> ExitCode {
    let entrance = match cli::run() {
        Request::Exit(status) => return status,
        Request::Window(launch) => ui::Entrance::Window(launch),
        Request::Service => ui::Entrance::Service,
        Request::Guided => ui::Entrance::Guided,
    };
    cli::places()
        .and_then(|places| ui::run(entrance, places).map_err(Failure::Message))
        .unwrap_or_else(Failure::report)
}
