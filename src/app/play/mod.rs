//! The life of a game, as a plain state machine. Time and the workers' answers come in with a
//! [`Command`]; whatever touches the world goes out as an [`Effect`].
//!
//! Each module here holds one concern, and knows nothing of [`Play`]. `machine` puts them together.

mod artwork;
mod command;
mod current;
mod keeper;
mod ladder;
mod machine;
mod notices;
mod onward;
mod packs;
mod rules;
mod sent;
mod session;
mod starter;
#[cfg(test)]
mod tests;
mod waiting;
mod win;

pub use self::command::{Action, Command, Cue, Effect, Moment};
pub use self::current::{CurrentGame, Playback, SLOW_BEAT};
pub use self::machine::Play;
pub use self::notices::{Notice, Topic};
pub use self::onward::Onward;
pub use self::packs::Removing;
pub use self::sent::SentPack;
pub use self::win::Win;
