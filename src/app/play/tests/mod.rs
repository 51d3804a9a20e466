//! The rules of play, with no display, no threads and no clock.

mod choosing;
mod daily;
mod helping;
mod path;
mod playing;
mod saving;
mod speed;
mod storing;

use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use super::artwork::ArtworkRequest;
use super::*;
use crate::app::input::Input;
use crate::app::launch::{Launch, Start};
use crate::board::deal::Dealer;
use crate::board::{Board, Direction, Order, Size};
use crate::game::record::{Outcome, Record, SavedGame, Slot};
use crate::game::{Phase, Progress};
use crate::pack::artwork::Artwork;
use crate::pack::{Fault, Location, Origin, Pack, Source, discovery};
use crate::solver;
use crate::store::settings::{Settings, Switch};
use crate::store::worker::{Answer, Request};
use crate::store::{Change, Error, Remembered};

const TWO_FROM_THE_GOAL: &str = "1 2 3/4 5 6/0 7 8";
const TWENTY_FOUR_FROM_THE_GOAL: &str = "8 2 0/4 6 1/3 7 5";

/// Stands in for the window and the workers, which answer only when a test says so.
struct Table {
    play: Play,
    now: Moment,
    /// What the store would hold.
    stored: Remembered,
    /// Whole, which the history's are not.
    wins: Vec<Record>,
    /// What the store has been asked, and has yet to answer.
    requests: std::collections::VecDeque<Request>,
    /// Whether the store answers by itself, and how.
    store: Option<Health>,
    loading: Option<ArtworkRequest>,
    /// Whether pictures arrive by themselves.
    is_quick: bool,
    solving: Option<Board>,
    pars_wanted: Vec<crate::game::record::GameId>,
    cues: Vec<Cue>,
    trashed: Vec<Removing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Health {
    Sound,
    /// Only the rescue file can be written.
    Locked,
    Full,
}

fn built_in() -> Vec<Rc<Pack>> {
    discovery::built_in().into_iter().map(Rc::new).collect()
}

/// A picture of the player's own.
fn photo(path: &str) -> Rc<Pack> {
    let home = tempfile::tempdir().unwrap();
    let places = crate::base::places::Places {
        packs: home.path().into(),
        system_packs: Vec::new(),
        settings: home.path().join(".settings"),
        children: Default::default(),
        games: home.path().join(".games"),
        thumbnails: home.path().join(".thumbnails"),
    };
    crate::support::home::write(
        home.path().join(path),
        crate::pack::tests::pictures::photo(),
    );
    let mut packs = discovery::installed(&places).packs.into_iter();
    let mut pack = packs.find(|pack| pack.origin == Origin::Player).unwrap();
    // Its folder is about to go, and the next may get the same inode.
    pack.identity = None;
    pack.parts = vec![Location::Disk(path.into())];
    Rc::new(pack)
}

impl Table {
    /// Before any worker has answered.
    fn launching(settings: Settings, stored: Remembered) -> Self {
        Self {
            play: Play::new(settings, built_in(), Dealer::seeded(7)),
            now: Moment {
                instant: Instant::now(),
                wall: SystemTime::UNIX_EPOCH,
                today: "2026-12-25".parse().unwrap(),
            },
            stored,
            wins: Vec::new(),
            requests: Default::default(),
            store: None,
            loading: None,
            is_quick: true,
            solving: None,
            pars_wanted: Vec::new(),
            cues: Vec::new(),
            trashed: Vec::new(),
        }
    }

    /// At 3×3.
    fn new() -> Self {
        let mut settings = Settings::default();
        settings.size = Size::of(3, 3);
        Self::launching(settings, Remembered::default()).opened()
    }

    fn opened(mut self) -> Self {
        self.store = Some(Health::Sound);
        self.find(&[]);
        self
    }

    fn at(position: &str) -> Self {
        let mut table = Self::new();
        table.launch_at(position);
        table
    }

    fn launch_at(&mut self, position: &str) {
        let start = Some(Start::Position(position.parse().unwrap()));
        self.send(Command::Launch(Launch {
            start,
            ..Launch::default()
        }));
    }

    /// Killed, and started again.
    fn relaunched(self) -> Self {
        Self {
            now: self.now,
            ..Self::launching(self.play.settings().clone(), self.stored)
        }
        .opened()
    }

    fn quit_and_relaunched(mut self) -> Self {
        self.send(Command::Quit);
        self.relaunched()
    }

    fn send(&mut self, command: impl Into<Command>) {
        for effect in self.play.handle(command.into(), self.now) {
            match effect {
                Effect::Cue(cue) => self.cues.push(cue),
                Effect::Store(request) => self.requests.push_back(request),
                Effect::LoadArtwork(request) => self.loading = Some(request),
                Effect::Solve(board) => self.solving = board,
                Effect::Trash(removing) => self.trashed.push(removing),
                Effect::FindPars(ids) => self.pars_wanted = ids,
                Effect::Sound(_) | Effect::Rejoin(_) => {}
            }
        }
        if let Some(health) = self.store {
            self.answer_store(health);
        }
        if self.is_quick {
            self.load_picture();
        }
    }

    fn answer_store(&mut self, health: Health) {
        let Some(request) = self.requests.pop_front() else {
            return;
        };
        let answer = self.carry_out(&request, health);
        self.send(Command::Stored(answer));
    }

    /// A rescued win is as good as stored, since every read merges it.
    fn carry_out(&mut self, request: &Request, health: Health) -> Answer {
        for change in &request.changes {
            if health == Health::Sound || health == Health::Locked && change.is_win() {
                self.stored.apply(change);
                match change {
                    Change::Game(record) if change.is_win() => {
                        self.wins.push(Record::clone(record))
                    }
                    _ => {}
                }
            }
        }
        let error = Error::CannotSave {
            path: "games.db".into(),
            cause: format!("{health:?}"),
        };
        let read = match health {
            Health::Locked => Err(error.clone()),
            _ => Ok(Box::new(self.stored.clone())),
        };
        Answer {
            refusal: (health != Health::Sound && !request.changes.is_empty()).then_some(error),
            is_rescued: health == Health::Locked,
            read: request.should_read.then_some(read),
            ..Answer::default()
        }
    }

    /// The rules do not care what the pixels are.
    fn load_picture(&mut self) {
        if let Some(request) = self.loading.take() {
            self.send(Command::ArtworkLoaded(
                request,
                Ok(Artwork::Numbers(Order::Rows)),
            ));
        }
    }

    fn fail_to_load_picture(&mut self) {
        let request = self.loading.take().unwrap();
        let problem = Fault::Truncated.at(request.pack.path());
        self.send(Command::ArtworkLoaded(request, Err(problem)));
    }

    fn find(&mut self, own: &[&Rc<Pack>]) {
        let packs = built_in().into_iter().chain(own.iter().copied().cloned());
        self.send(Command::PacksFound(packs.collect(), Vec::new()));
    }

    fn answer_solver(&mut self) {
        let board = self.solving.unwrap();
        self.send(Command::Solved(board, solution(&board)));
    }

    fn all(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.send(action));
    }

    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.play.settings().clone();
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now.instant += Duration::from_millis(milliseconds);
        self.now.wall += Duration::from_millis(milliseconds);
        self.send(Command::Tick);
    }

    fn slide(&mut self, moves: &[Direction]) {
        moves
            .iter()
            .for_each(|&way| self.send(Command::Input(Input::Swipe(way))));
    }

    /// One that does not win.
    fn any_move(&mut self) {
        let goes_on = |&way: &Direction| {
            self.board()
                .moved(way)
                .is_some_and(|board| !board.is_solved())
        };
        self.slide(&[Direction::ALL.into_iter().find(goes_on).unwrap()]);
    }

    fn solve(&mut self) {
        self.slide(&solution(&self.board()).moves);
    }

    fn current(&self) -> &CurrentGame {
        self.play.current().unwrap()
    }

    fn board(&self) -> Board {
        *self.current().game.board()
    }

    fn progress(&self) -> Progress {
        self.current().game.progress(self.now.instant)
    }

    fn win(&self) -> &Win {
        self.current().win.as_ref().unwrap()
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.stored
            .history
            .scores()
            .map(|score| score.outcome)
            .collect()
    }

    fn unfinished(&self) -> Vec<&Record> {
        self.stored.history.unfinished_games().collect()
    }

    fn saved(&self) -> Option<&Progress> {
        Some(&self.stored.history.resumable(Slot::Resume)?.game.progress)
    }

    fn selected(&self) -> &str {
        &self.play.selected_pack().unwrap().id
    }

    fn notice(&self, topic: Topic) -> Option<&str> {
        self.play
            .notices()
            .iter()
            .find(|notice| notice.topic == topic)
            .map(|notice| notice.text.as_str())
    }
}

fn solution(board: &Board) -> solver::Solution {
    solver::quick(board, &solver::Cancel::default()).unwrap()
}
