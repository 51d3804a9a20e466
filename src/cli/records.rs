//! `quinze records`

use std::io::Write;

use clap::ArgMatches;

use super::{Failure, PATIENCE, places, say};
use crate::messages;
use crate::store::database::Database;
use crate::store::export;

pub fn run(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let list = if arguments.get_flag("all") {
        export::all_games
    } else {
        export::wins
    };
    let records = list(&Database::new(&places()?.games, PATIENCE))
        .map_err(|error| Failure::Message(messages::store::error(&error)))?;
    if arguments.get_flag("json") {
        crate::base::json::write(&records, out)?;
    } else if arguments.get_flag("csv") {
        export::write_csv(&records, out)?;
    } else if records.is_empty() {
        say(&messages::records::none_yet());
    } else {
        out.write_all(messages::records::table(&records).as_bytes())?;
    }
    Ok(())
}
