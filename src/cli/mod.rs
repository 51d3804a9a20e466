//! The command line. Nothing here opens a display or talks to D-Bus.

mod command;
mod deal;
mod explain;
mod manual;
mod pack;
mod positions;
mod records;
mod review;
mod send;
mod solve;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::ArgMatches;

use crate::app::launch::Launch;
use crate::base::i18n::{self, fill, gettext};
use crate::base::places::Places;

/// How long a lock on the database is waited for.
const PATIENCE: Duration = Duration::from_secs(5);

/// What is left to do once the command line has been read.
pub enum Request {
    Exit(ExitCode),
    Window(Box<Launch>),
    /// D-Bus started the game and will say what to open.
    Service,
    Guided,
}

#[derive(Debug)]
pub enum Failure {
    Message(String),
    Usage(String),
    /// The messages have been printed already.
    Reported,
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => say(&fill(
                gettext("Cannot write the results: {cause}."),
                &[("cause", &crate::base::files::cause(&error))],
            )),
            Self::Message(message) => say(&message),
            Self::Usage(message) => {
                say(&message);
                return ExitCode::from(2);
            }
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

pub fn run() -> Request {
    // What programs read is the same in every locale.
    if !std::env::args_os().any(|argument| argument == "--json" || argument == "--csv") {
        i18n::init();
    }
    if let Some(failure) = command::mistyped_subcommand() {
        return Request::Exit(Failure::Usage(failure).report());
    }
    let arguments = match command::command().try_get_matches() {
        Ok(arguments) => arguments,
        Err(usage) if usage.use_stderr() => {
            // It quotes the arguments, which may be the names of anyone's files.
            for line in usage.to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", crate::messages::printable(line));
            }
            return Request::Exit(ExitCode::from(2));
        }
        Err(help) => {
            let _ = help.print();
            return Request::Exit(ExitCode::SUCCESS);
        }
    };
    let request = match arguments.subcommand() {
        Some((name, arguments)) => {
            subcommand(name, arguments).map(|()| Request::Exit(ExitCode::SUCCESS))
        }
        None => window::request(&arguments),
    };
    request.unwrap_or_else(|failure| Request::Exit(failure.report()))
}

fn subcommand(name: &str, arguments: &ArgMatches) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let result = match name {
        "pack" => pack::run(arguments, &mut out),
        "deal" => deal::run(arguments, &mut out),
        "solve" => solve::run(arguments, &mut out),
        "explain" => explain::run(arguments, &mut out),
        "review" => review::run(arguments, &mut out),
        "send" => send::run(arguments),
        "records" => records::run(arguments, &mut out),
        _ => manual::run(arguments, &mut out),
    };
    out.flush()?;
    result
}

pub fn places() -> Result<Places, Failure> {
    Places::find()
        .map_err(|_| Failure::Message(gettext("There is no home folder. Set HOME to one.")))
}

/// Unlike `eprintln!`, does not panic when standard error is closed.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "quinze: {message}");
}

/// Succeeds unless messages were printed about bad input.
fn status(is_clean: bool) -> Result<(), Failure> {
    if is_clean {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}
