//! `quinze generate`: the man page and the shell completions.

use std::io::{self, Write};

use clap::{ArgMatches, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::Failure;
use super::command::command;

pub fn run(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let shell = arguments
        .get_one::<String>("kind")
        .and_then(|kind| kind.parse::<Shell>().ok());
    // clap_complete panics on a failed write, so it writes to memory.
    let mut text = Vec::new();
    match shell {
        Some(shell) => clap_complete::generate(shell, &mut command(), "quinze", &mut text),
        None => man_page(&mut text)?,
    }
    Ok(out.write_all(&text)?)
}

/// One page for all the subcommands, which clap would refer to pages of their own.
fn man_page(out: &mut Vec<u8>) -> io::Result<()> {
    let mut quinze = command();
    quinze.build();
    let page = Man::new(without_headings(&quinze)).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    let mut commands = Roff::new();
    commands.control("SH", ["COMMANDS"]);
    describe_subcommands(&quinze, &mut commands);
    commands.to_writer(out)
}

fn without_headings(command: &Command) -> Command {
    let arguments = command
        .get_arguments()
        .map(|argument| argument.clone().help_heading(None::<&str>));
    let about = command.get_about().cloned().unwrap_or_default();
    Command::new("quinze")
        .version(env!("CARGO_PKG_VERSION"))
        .about(about)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args(arguments)
}

fn describe_subcommands(parent: &Command, page: &mut Roff) {
    for command in parent
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
    {
        if command.has_subcommands() {
            describe_subcommands(command, page);
            continue;
        }
        page.control("SS", [command.get_bin_name().unwrap_or_default()]);
        page.text([roman(
            command
                .get_about()
                .map(ToString::to_string)
                .unwrap_or_default(),
        )]);
        for argument in command
            .get_arguments()
            .filter(|argument| argument.get_id() != "help")
        {
            page.control("TP", []).text([roman(argument.to_string())]);
            page.text([roman(
                argument
                    .get_help()
                    .map(ToString::to_string)
                    .unwrap_or_default(),
            )]);
        }
    }
}
