//! The arguments, from which the help, the man page and the completions are made.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use crate::board::deal::Missing;
use crate::game::guided::read_size;
use crate::i18n::gettext;
use crate::messages;

pub fn command() -> Command {
    let command = Command::new("quinze")
        .version(env!("CARGO_PKG_VERSION"))
        .about(gettext("Slide the tiles back into place"))
        .args_conflicts_with_subcommands(true)
        .disable_version_flag(true)
        .args([
            option("pack", "ID|NAME").help(gettext("Select this puzzle")),
            size(),
            seed().conflicts_with("position"),
            position()
                .long("position")
                .help(gettext("Start a game from this position")),
            flag("guided")
                .exclusive(true)
                .help(gettext("Play one question at a time")),
            flag("gapplication-service").exclusive(true).hide(true),
            paths("FILE")
                .required(false)
                .help(gettext("Pictures, folders or .zip files to add as puzzles")),
            flag("version")
                .short('V')
                .action(ArgAction::Version)
                .help(gettext("Show the version")),
        ])
        .subcommands([pack(), deal(), solve(), records(), manual()]);
    with_translated_help(command)
}

fn pack() -> Command {
    let slice = Command::new("slice")
        .about(gettext("Write a puzzle out as one file for each tile"))
        .args([
            Arg::new("source")
                .value_name("PATH|ID")
                .required(true)
                .value_parser(value_parser!(PathBuf))
                .help(gettext("The puzzle to slice")),
            option("out", "DIR")
                .required(true)
                .value_parser(value_parser!(PathBuf))
                .value_hint(ValueHint::DirPath)
                .help(gettext("The folder to write to")),
            size(),
        ]);
    Command::new("pack")
        .about(gettext("List, check, add and slice puzzle packs"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("list")
                .about(gettext("List the installed puzzles"))
                .arg(json()),
            Command::new("check")
                .about(gettext("Decode every picture and report problems"))
                .args([paths("PATH"), json()]),
            Command::new("add")
                .about(gettext("Copy puzzles into your puzzles folder"))
                .arg(paths("PATH")),
            slice,
            Command::new("folder").about(gettext("Print the path of your puzzles folder")),
        ])
}

fn deal() -> Command {
    let missing = PossibleValuesParser::new(Missing::NAMES.map(|(name, _)| name)).map(|given| {
        Missing::NAMES
            .into_iter()
            .find(|(name, _)| *name == given)
            .map_or(Missing::Last, |named| named.1)
    });
    Command::new("deal")
        .about(gettext("Print shuffled positions, one a line"))
        .args([
            size(),
            option("missing", "WHICH")
                .value_parser(missing)
                .help(gettext("Which tile is held back")),
            seed(),
            option("count", "K")
                .value_parser(value_parser!(u64))
                .help(gettext("How many positions to print")),
        ])
}

fn solve() -> Command {
    Command::new("solve")
        .about(gettext("Print the moves that solve a position"))
        .args([
            position().help(gettext(
                "With none, one position a line is read from standard input",
            )),
            json(),
        ])
}

fn records() -> Command {
    Command::new("records")
        .about(gettext("Print your finished games"))
        .args([
            json(),
            flag("csv")
                .conflicts_with("json")
                .help(gettext("Print CSV")),
        ])
}

/// For packagers.
fn manual() -> Command {
    let kind = Arg::new("kind")
        .required(true)
        .value_parser(["man", "bash", "fish", "zsh"]);
    Command::new("generate").hide(true).arg(kind)
}

fn flag(name: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

fn option(name: &'static str, value: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value)
}

fn json() -> Arg {
    flag("json").help(gettext("Print JSON"))
}

fn size() -> Arg {
    option("size", "N")
        .value_parser(|text: &str| {
            read_size(text).map_err(|error| messages::play::size_error(&error))
        })
        .help(gettext("The size of the board, from 3 to 8"))
}

fn seed() -> Arg {
    option("seed", "S")
        .value_parser(value_parser!(u64))
        .help(gettext("Deal from this number, the same way every time"))
}

/// A position may start with `-` for the gap, but a mistyped option is still wrong usage.
fn position() -> Arg {
    let not_an_option = |text: &str| match text.strip_prefix('-') {
        Some(rest)
            if rest
                .trim_start_matches('-')
                .starts_with(char::is_alphabetic) =>
        {
            Err(gettext("There is no such option."))
        }
        _ => Ok(text.to_owned()),
    };
    Arg::new("position")
        .value_name("POSITION")
        .allow_hyphen_values(true)
        .value_parser(not_an_option)
}

fn paths(value: &'static str) -> Arg {
    Arg::new("paths")
        .value_name(value)
        .num_args(1..)
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::AnyPath)
        .help(gettext("Pictures, folders or .zip files"))
}

/// clap's own headings are in English only.
fn with_translated_help(command: Command) -> Command {
    let heading = |argument: &Arg| {
        if argument.is_positional() {
            gettext("Arguments")
        } else {
            gettext("Options")
        }
    };
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(
            flag("help")
                .short('h')
                .action(ArgAction::Help)
                .help(gettext("Show this help")),
        )
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}",
            gettext("Usage:")
        ))
        .subcommand_help_heading(gettext("Commands"))
        .mut_args(|argument| {
            let heading = heading(&argument);
            argument.help_heading(heading)
        })
        .mut_subcommands(with_translated_help)
}
