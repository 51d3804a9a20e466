//! What goes into [`Play`](super::Play), and what comes out.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Instant, SystemTime};

use super::artwork::ArtworkRequest;
use super::notices::Topic;
use super::packs::Removing;
use super::sent::SentPack;
use crate::app::input::Input;
use crate::app::launch::Launch;
use crate::app::pictures::Loaded;
use crate::app::sound::Sound;
use crate::board::{Board, Cell, Direction};
use crate::game::Challenge;

use crate::game::daily::{Daily, Day};
use crate::game::goals::Goal;
use crate::game::record::{GameId, Record, SavedGame};
use crate::pack::removal::Removal;
use crate::pack::{Fault, Pack, Problem};
use crate::solver::Solution;
use crate::store::PackChoices;
use crate::store::settings::Settings;
use crate::store::worker::{Answer, Request};
use crate::teaching::drills::{Drill, DrillResult};
use crate::teaching::lessons::Lesson;
use crate::{messages, store};

/// Time, as each of its users needs it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub instant: Instant,
    pub wall: SystemTime,
    pub today: Day,
}

impl Moment {
    pub fn at(instant: Instant) -> Self {
        Self {
            instant,
            wall: SystemTime::now(),
            today: Day::today(),
        }
    }
}

/// What a button, a key or a menu item asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    StartOrStop,
    NewDeal,
    /// Speed solving's own key for a new deal.
    NextDeal,
    Restart,
    Pause,
    Resume,
    ResumeSaved,
    /// What the notice on this topic offers to undo.
    Reverse(Topic),
    Undo,
    Redo,
    Peek,
    Hint,
    ShowSolution,
    HoldSolution,
    StepSolution,
    TakeOver,
    TeachMe,
    ShowMe,
    Rewind,
    TakeBack,
    DismissResult,
    /// The step that a win offers.
    Onward,
    NextPuzzle,
    NextGoal,
    Today,
    HideGoals,
    SpeedSolving,
    NewSession,

    Larger,
    Smaller,
}

#[derive(Clone, Debug)]
pub enum Command {
    Do(Action),
    Input(Input),
    /// For as long as a key or the pointer is held.
    Peek(bool),
    Launch(Launch),
    /// What the clipboard held.
    Paste(String),
    Challenge(SentPack, Box<Challenge>),
    ChoosePack(String),
    ChangeSettings(Settings),
    ChangePack(String, PackChoices),
    /// With the name of a puzzle or an album, and the IDs of its packs.
    Remove(String, Vec<String>, Removal),
    ShowAgain(Vec<String>),
    PlayAgain(SavedGame),
    PlayDaily(Daily),
    Pursue(Goal),
    /// An unfinished game, from Records.
    Continue(GameId),
    Delete(GameId),
    /// Puts back a game that was deleted.
    Restore(GameId),
    /// In the guided game.
    WonElsewhere(SavedGame),
    /// Another process may have added to the history.
    ReadAgain,
    /// With the number of its rounds that are now finished.
    Practised(Lesson, usize),
    Drilled(DrillResult),
    Tell(Topic, String),
    Dismiss(Topic),
    /// The window gives way to the one for small children.
    SetAside,
    /// The window has lost the focus.
    Left,
    /// The player wants the window to close. It does once nothing would be lost.
    Close,
    StayOpen,
    /// The window is closing, whatever is lost.
    Quit,
    /// It is time to try the store again.
    TryAgain,

    /// Only time has passed.
    Tick,
    /// It is time for the next move of whatever is being shown.
    Beat,

    // The workers' answers. Any of them may come late, or out of order.
    Stored(Answer),
    PacksFound(Vec<Rc<Pack>>, Vec<Problem>),
    ArtworkLoaded(ArtworkRequest, Loaded),
    Solved(Board, Solution),
    /// An earlier win, now with its par.
    ParFound(Box<Record>),

    /// How much has been copied, from 0 to 1.
    Adding(f64),
    /// With the names of the albums that were to be updated.
    Added(Vec<Result<PathBuf, Problem>>, Vec<String>),
    /// With the name that the puzzle had, and the file that now keeps its pictures apart.
    Split(String, PathBuf),
    /// With the paths that the trash would not take.
    Trashed(Removing),
    Trouble(store::Error),
}

impl Command {
    /// A notice is narrow, so it names the file without its folders.
    pub fn refusal(problem: &Problem) -> Self {
        let topic = match problem.fault {
            Fault::OutOfReach if problem.path.extension().is_some() => Topic::Unreachable,
            Fault::OutOfReach | Fault::ManifestAlone => Topic::UnreachableFolder,
            _ => Topic::Refused,
        };
        Self::Tell(topic, messages::packs::problem(&problem.without_folders()))
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Cue(Cue),
    Sound(Sound),
    Store(Request),
    /// In place of any that is loading.
    LoadArtwork(ArtworkRequest),
    /// In place of any search that is running.
    Solve(Option<Board>),
    /// For wins that have none.
    FindPars(Vec<GameId>),
    Trash(Removing),
    /// Deletes the file that keeps the pictures of a tile set apart.
    Rejoin(PathBuf),
}

/// A passing event, which a window cannot tell from the state.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Announce(String),
    /// A game has begun, or goes on.
    Began,
    Moved {
        travel: Direction,
        is_by_hand: bool,
    },
    /// With the tile that would not move, if one was meant.
    Stuck(Option<Cell>),
    /// A sent puzzle waits for Start.
    Invited,
    /// The blank board was pressed.
    PointAtStart,
    Hinted(Cell),
    /// For the clipboard.
    Copy(String),
    Won,
    OpenCalendar(Daily),
    OpenLessons(Option<Lesson>),
    OpenDrill(Drill),
    Review(Box<SavedGame>),
    /// Too many for a notice.
    ShowProblems(Vec<Problem>),
    AskToDelete(Removing),
    /// Although something cannot be stored.
    AskToQuit,
    Close,
}
