//! [`Play`] itself: what happens where one concern meets another.

mod actions;
mod choosing;
mod following;
mod launching;
mod removing;
mod saving;
mod starting;
mod view;

use std::rc::Rc;
use std::time::Instant;

use super::command::{Command, Cue, Effect, Moment};
use super::current::CurrentGame;
use super::keeper::{Keeper, Quitting};
use super::ladder::Ladder;
use super::notices::Notices;
use super::packs::Packs;
use super::session::SpeedSession;
use super::starter::Starter;
use super::waiting::{LastGame, Leaving};
use crate::app::launch::Launch;
use crate::board::Board;
use crate::board::deal::Dealer;
use crate::pack::Pack;
use crate::store::Change;
use crate::store::settings::Settings;

pub struct Play {
    /// They own the choice of pack, size and shuffle.
    settings: Settings,
    packs: Packs,
    keeper: Keeper,
    notices: Notices,
    starter: Starter,
    current: Option<CurrentGame>,
    last: LastGame,
    /// Waits for the packs to be found or the store to be read.
    launch: Option<Launch>,
    /// A sent deal with the ID of its pack. Start plays it, until the player wins or chooses otherwise.
    invitation: Option<(String, Board)>,
    session: SpeedSession,
    ladder: Ladder,
    quitting: Quitting,
    /// The position that the solver is working on.
    solving: Option<Board>,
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
            packs: Packs::new(built_in),
            notices: Notices::default(),
            starter: Starter::new(dealer),
            current: None,
            last: LastGame::default(),
            launch: None,
            invitation: None,
            session: SpeedSession::default(),
            ladder: Ladder::default(),
            quitting: Quitting::No,
            solving: None,
            now: Moment::at(Instant::now()),
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, command: Command, now: Moment) -> Vec<Effect> {
        if self.quitting == Quitting::Done {
            return Vec::new();
        }
        self.now = now;
        self.dispatch(command);
        // Whatever the command was, these follow from the state that it has left.
        self.carry_out_launch();
        self.follow_game();
        self.begin_if_ready();
        self.save_progress();
        self.follow_history();
        self.direct_workers();
        std::mem::take(&mut self.effects)
    }

    fn dispatch(&mut self, command: Command) {
        let now = self.now;
        match command {
            Command::Do(action) => self.perform(action),
            Command::Input(input) => self.take_input(input),
            Command::Peek(is_held) => self.current.iter_mut().for_each(|game| game.peek(is_held)),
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
            Command::Continue(id) => self.continue_game(id),
            Command::Delete(id) => self.keeper.change(Change::Deleted(id, true)),
            Command::Restore(id) => self.keeper.change(Change::Deleted(id, false)),
            Command::WonElsewhere(game) => self.keeper.note_other_win(game, now.wall),
            Command::ReadAgain => self.keeper.read_again(),
            Command::Practised(lesson, rounds) => self.note_lesson(lesson, rounds),
            Command::Drilled(result) => self.keeper.note_drill(result, now.wall),
            Command::Tell(topic, text) => self.notices.tell(topic, text),
            Command::Dismiss(topic) => self.notices.dismiss(topic),
            Command::SetAside => self.clear_board(Leaving::SetAside),
            Command::Left => self.leave_window(),
            Command::Close => self.ask_to_close(),
            Command::StayOpen => self.quitting = Quitting::No,
            Command::Quit => self.quit(),
            Command::TryAgain => self.keeper.try_again(),
            Command::Tick => {}
            Command::Beat => self
                .current
                .iter_mut()
                .for_each(|game| game.play_next_beat(now.instant)),
            Command::Stored(answer) => self.take_answer(answer),
            Command::PacksFound(packs, problems) => self.take_in_packs(packs, problems),
            Command::ArtworkLoaded(request, loaded) => self.starter.artwork.fill(&request, loaded),
            Command::Solved(board, solution) => self.take_solution(board, solution),
            Command::ParFound(record) => self.keeper.note_earlier_par(*record),
            Command::Adding(share) => self.notices.tell_of_adding(share),
            Command::Added(added, updated) => self.take_in_added(added, &updated),
            Command::Split(name, mark) => self.tell_of_split(&name, mark),
            Command::Trashed(left) => self.finish_removal(left),
            Command::Trouble(error) => self.notices.tell_of_trouble(&error),
        }
    }

    fn cue(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }
}
