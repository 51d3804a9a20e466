//! The life of a game, as a plain state machine. Time and the workers' answers come in with a
//! [`Command`]; whatever touches the world goes out as an [`Effect`].

mod actions;
mod artwork;
mod challenge;
mod choosing;
mod command;
mod current;
mod hints;
mod keeper;
mod launching;
mod learning;
mod moving;
mod notices;
mod packs;
mod path;
mod removing;
mod saving;
mod starting;
mod storing;
mod teaching;
#[cfg(test)]
mod tests;
mod waiting;
mod ways;
mod winning;

use std::rc::Rc;
use std::time::{Duration, Instant};

pub use self::challenge::SentPack;
pub use self::command::{Action, Command, Cue, Effect, Input, Moment};
pub use self::current::CurrentGame;
pub use self::hints::Playback;
pub use self::notices::{Notice, Topic};
pub use self::path::Onward;
pub use self::removing::Removing;
pub use self::teaching::{SLOW_BEAT, Teaching};
pub use self::winning::Win;

use self::artwork::ArtworkSlot;
use self::hints::Solving;
use self::keeper::Keeper;
use self::notices::Notices;
use self::packs::Packs;
use self::path::Ladder;
use self::removing::PendingRemoval;
use self::storing::Quitting;
use self::waiting::{LastGame, Offer, Upcoming};
use self::ways::SpeedSession;
use super::sound::Sound;

use crate::board::deal::Dealer;
use crate::game::Phase;

use crate::app::launch::Launch;
use crate::pack::Pack;

use crate::store::settings::{Settings, Switch};

pub struct Play {
    /// They own the choice of pack, size and shuffle.
    settings: Settings,
    dealer: Dealer,
    packs: Packs,
    artwork: ArtworkSlot,
    /// The game on the board.
    current: Option<CurrentGame>,
    /// The game that begins as soon as its pack is known and its picture is ready.
    upcoming: Option<Upcoming>,
    /// Waits for the packs to be found or the store to be read.
    launch: Option<Launch>,
    last: LastGame,
    offered: Offer,
    keeper: Keeper,
    speed: SpeedSession,
    ladder: Ladder,
    challenge: Option<challenge::Opened>,
    removal: PendingRemoval,
    quitting: Quitting,
    notices: Notices,
    solving: Solving,
    /// Of the command that is being handled, as are the effects.
    now: Moment,
    effects: Vec<Effect>,
}

impl Play {
    /// `built_in` holds at least Numbers.
    pub fn new(settings: Settings, built_in: Vec<Rc<Pack>>, dealer: Dealer) -> Self {
        Self {
            keeper: Keeper::new(&settings),
            settings,
            dealer,
            packs: Packs::new(built_in),
            artwork: ArtworkSlot::default(),
            current: None,
            upcoming: None,
            launch: None,
            last: LastGame::default(),
            offered: Offer::default(),
            speed: SpeedSession::default(),
            ladder: Ladder::default(),
            challenge: None,
            removal: PendingRemoval::default(),
            quitting: Quitting::default(),
            notices: Notices::default(),
            solving: Solving::default(),
            now: Moment::at(Instant::now()),
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, command: Command, now: Moment) -> Vec<Effect> {
        if self.quitting.is_done() {
            return Vec::new();
        }
        self.now = now;

        self.dispatch(command);

        // Whatever the command was, these follow from the state that it has left.
        self.carry_out_launch();
        self.begin_upcoming();
        self.answer_hints();
        self.direct_solver();
        self.save_progress();
        self.follow_session();
        self.follow_rank();
        self.follow_goals();
        self.ask_store();
        self.close_if_safe();
        std::mem::take(&mut self.effects)
    }

    fn dispatch(&mut self, command: Command) {
        match command {
            Command::Do(action) => self.perform(action),
            Command::Input(input) => self.take_input(input),
            Command::Peek(is_held) => self.peek(is_held),
            Command::Launch(launch) => self.launch = Some(launch),
            Command::Paste(text) => self.paste(&text),
            Command::Challenge(pack, challenge) => self.open_challenge(&pack, *challenge),
            Command::ChoosePack(id) => self.choose_pack(id),
            Command::ChangeSettings(settings) => self.change_settings(settings),
            Command::ChangePack(id, choices) => {
                self.change_packs(&[id], |own| own.clone_from(&choices))
            }
            Command::ShowAgain(ids) => self.set_hidden(&ids, false),
            Command::Remove(name, ids, removal) => self.remove(name, ids, removal),
            Command::PlayAgain(game) => self.play_again(game),
            Command::PlayDaily(daily) => self.play_daily(daily),
            Command::Pursue(goal) => self.pursue(goal),
            Command::ParFound(record) => self.take_earlier_par(record),
            Command::Continue(id) => self.continue_game(id),
            Command::Delete(id) => self.delete_game(id),
            Command::Restore(id) => self.restore_game(id),
            Command::WonElsewhere(game) => self.record_win(game),
            Command::ReadAgain => self.keeper.read_again(),
            Command::Practised(lesson, rounds) => self.note_lesson(lesson, rounds),
            Command::Drilled(result) => self.note_drill(result),
            Command::Tell(topic, text) => self.tell(topic, text),
            Command::Dismiss(topic) => self.dismiss(topic),
            Command::SetAside => self.clear_board(ways::Leaving::SetAside),
            Command::Left => self.leave_window(),
            Command::Tick => {}
            Command::Close => self.ask_to_close(),
            Command::StayOpen => self.quitting = Quitting::default(),
            Command::Quit => self.quit(),
            Command::TryAgain => self.keeper.try_again(),
            Command::Beat => self.play_next_beat(),
            Command::Stored(answer) => self.take_answer(answer),
            Command::PacksFound(packs, problems) => self.take_in_packs(packs, problems),
            Command::ArtworkLoaded(request, loaded) => self.artwork.fill(&request, loaded),
            Command::Solved(board, solution) => self.take_solution(board, solution),

            Command::Adding(share) => self.tell_of_adding(share),
            Command::Added(added) => self.take_in_added(added),
            Command::Trashed(left) => self.finish_removal(left),
            Command::Trouble(error) => self.tell_of_trouble(&error),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch)
    }

    pub fn current(&self) -> Option<&CurrentGame> {
        self.current.as_ref()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.current().map(|current| current.game.phase())
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.phase(), Some(Phase::Running | Phase::Paused))
    }

    fn game_under_way(&self) -> Option<&CurrentGame> {
        self.current().filter(|_| self.is_under_way())
    }

    pub fn time_and_moves(&self) -> (Duration, usize) {
        self.current()
            .map_or(self.last.readings(), |CurrentGame { game, .. }| {
                (game.time(self.now.instant), game.moves().len())
            })
    }

    /// While the clock runs: until what it shows has changed.
    pub fn until_next_tick(&self, now: Instant) -> Option<Duration> {
        let game = &self.current()?.game;
        let step = if self.is_speed_solving() { 100 } else { 1000 };
        let passed = u64::from(game.time(now).subsec_millis()) % step;
        game.is_clock_running()
            .then(|| Duration::from_millis(step + 1 - passed))
    }

    fn running(&mut self) -> Option<&mut CurrentGame> {
        self.current
            .as_mut()
            .filter(|current| current.game.phase() == Phase::Running)
    }

    fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    fn sound(&mut self, sound: Sound) {
        if self.is_on(Switch::Sound) {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
