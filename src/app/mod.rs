//! What happens when. [`Play`] decides it; [`App`] carries out its effects on the workers and
//! brings their answers back as commands. Nothing here names GTK.

pub mod albums;
pub mod children;
pub mod course;
mod files;
pub mod input;
pub mod launch;
mod library;

pub mod pictures;
pub mod play;
pub mod round;
pub mod search;
pub mod services;
pub mod shapes;
pub mod sound;
pub mod stopwatch;
pub mod tasks;
pub mod tiles;
pub mod timer;

use std::cell::{Cell, Ref, RefCell};
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use self::library::Library;
use self::pictures::{Loading, PictureLoader};
use self::play::{Command, Cue, CurrentGame, Effect, Moment, Play};
use self::search::Search;
use self::services::Services;
use self::sound::Sound;
use self::stopwatch::Stopwatch;
use self::tiles::TileSet;
use self::timer::Timer;
use crate::board::{Frame, Order, Size};
use crate::game::Progress;
use crate::game::daily::Day;
use crate::game::record::{Category, GameId, Record, Score};
use crate::pack::artwork::Artwork;
use crate::pack::cache::PictureCache;
use crate::pack::{Pack, Problem};
use crate::solver::{self, Cancel};
use crate::store::settings::{Settings, Switch};

/// Draws the state, and says whether it wants to hear of it again.
type Observer = Rc<dyn Fn(&Play, &[Cue]) -> bool>;

pub struct App {
    pub services: Rc<Services>,
    pub pictures: Rc<PictureLoader>,
    play: RefCell<Play>,
    library: Rc<Library>,
    observers: RefCell<Vec<Observer>>,
    /// A command that is sent while another is handled waits its turn here.
    commands: RefCell<VecDeque<(Command, Instant)>>,
    is_handling: Cell<bool>,
    loading: RefCell<Option<Loading>>,
    search: RefCell<Option<Search>>,
    finding_pars: RefCell<Option<Search>>,
    copying: RefCell<gio::Cancellable>,
    trashing: RefCell<Vec<JoinHandle<()>>>,
    clock: Timer,
    beat: Timer,
    retry: Timer,
    midnight: Timer,
}

impl App {
    pub fn new(services: Rc<Services>) -> Rc<Self> {
        let places = services.places.clone();
        let (settings, mistakes) = Settings::load(&places.settings);
        let app = Rc::new_cyclic(|app: &Weak<Self>| {
            let (searched, broken) = (app.clone(), app.clone());
            let cache = PictureCache::new(places.thumbnails.clone());
            let library = Library::new(places, move || {
                searched.upgrade().inspect(Self::take_in_packs);
            });
            Self {
                pictures: PictureLoader::new(cache, move |pack, problem| {
                    broken.upgrade().inspect(|app| app.report(pack, problem));
                }),
                play: RefCell::new(Play::new(settings, library.packs(), services.dealer())),
                services,
                library,
                observers: RefCell::default(),
                commands: RefCell::default(),
                is_handling: Cell::default(),
                loading: RefCell::default(),
                search: RefCell::default(),
                finding_pars: RefCell::default(),
                copying: RefCell::default(),
                trashing: RefCell::default(),
                clock: Timer::default(),
                beat: Timer::default(),
                retry: Timer::default(),
                midnight: Timer::default(),
            }
        });
        for mistake in mistakes {
            app.send(Command::Trouble(mistake));
        }
        // Any command sets the reading of the history going.
        app.redraw();
        app
    }

    /// Not to be held while a command is sent.
    pub fn play(&self) -> Ref<'_, Play> {
        self.play.borrow()
    }

    /// `draw` is called now and after each command, for as long as `owner` exists.
    pub fn observe<Owner: glib::object::ObjectType>(
        self: &Rc<Self>,
        owner: &Owner,
        draw: impl Fn(&Owner, &Play, &[Cue]) + 'static,
    ) {
        let owner = glib::object::ObjectExt::downgrade(owner);
        self.observers.borrow_mut().push(Rc::new(move |play, cues| {
            owner
                .upgrade()
                .map(|owner| draw(&owner, play, cues))
                .is_some()
        }));
        self.redraw();
    }

    /// For a widget whose own state has changed.
    pub fn redraw(self: &Rc<Self>) {
        self.send(Command::Tick);
    }

    pub fn send(self: &Rc<Self>, command: impl Into<Command>) {
        self.send_at(command.into(), Instant::now());
    }

    /// For input, with the time at which the player gave it.
    pub fn send_at(self: &Rc<Self>, command: Command, at: Instant) {
        self.commands.borrow_mut().push_back((command, at));
        if self.is_handling.replace(true) {
            return;
        }
        while let Some((command, at)) = self.next_command() {
            let effects = self.play.borrow_mut().handle(command, Moment::at(at));
            let cues: Vec<_> = effects
                .into_iter()
                .filter_map(|effect| self.carry_out(effect))
                .collect();
            self.set_timers();
            self.tell_observers(&cues);
        }
        self.is_handling.set(false);
    }

    pub fn change_settings(self: &Rc<Self>, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.play().settings().clone();
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    /// The first frame does not need the player's packs, so the window says when to look for them.
    pub fn find_packs(&self) {
        self.library.search_after(Duration::ZERO);
    }

    /// Those of these games that the rules accept, whether or not they have been stored yet.
    pub fn records(&self, ids: Vec<GameId>) -> impl Future<Output = Vec<Record>> + use<> {
        let unstored = Vec::from_iter(
            ids.iter()
                .filter_map(|&id| self.play().keeper().unstored_record(id).cloned()),
        );
        let is_stored = |id: &GameId| unstored.iter().all(|record| record.id != *id);
        let stored = Vec::from_iter(ids.into_iter().filter(is_stored));
        let reading = self
            .services
            .store()
            .run(move |database| database.records(&stored));
        async move {
            [
                reading.await.and_then(Result::ok).unwrap_or_default(),
                unstored,
            ]
            .concat()
        }
    }

    /// The latest games of a category that were won without help, newest first.
    pub fn recent_wins(
        &self,
        category: Category,
        count: usize,
    ) -> impl Future<Output = Vec<Progress>> + use<> {
        let is_wanted = |score: &&Score| score.category == category && score.is_ranked_win();
        let ids = Vec::from_iter(
            self.play()
                .history()
                .scores()
                .rev()
                .filter(is_wanted)
                .take(count)
                .map(|score| score.id),
        );
        let reading = self.records(ids);
        async move {
            let mut records = reading.await;
            records.sort_by_key(|record| Reverse(record.id));
            records
                .into_iter()
                .map(|record| record.game.progress)
                .collect()
        }
    }

    pub fn sound(&self, sound: Sound) {
        if self.play().is_on(Switch::Sound) {
            self.services.sounds.play(sound);
        }
    }

    /// With Numbers, if the pack has gone or its picture is broken.
    pub async fn tiles(&self, pack: &str, size: Size, frame: Frame) -> TileSet {
        let pack = self.play().packs().with_id(pack).cloned();
        let (answer, answered) = async_channel::bounded(1);
        let send = move |loaded| _ = answer.try_send(loaded);
        let _loading = pack.map(|pack| self.pictures.artwork(&pack, frame.zoom(), send));
        let artwork = answered.recv().await.ok().and_then(Result::ok);
        let artwork = artwork.unwrap_or(Artwork::Numbers(Order::Rows));
        TileSet::new(&artwork, size, frame, self.play().settings().colours)
    }

    /// Quits, and returns once the store has had its last try.
    pub fn finish(self: &Rc<Self>) {
        self.send(Command::Quit);
        for trashing in self.trashing.take() {
            let _ = trashing.join();
        }
        self.services.finish();
    }

    fn next_command(&self) -> Option<(Command, Instant)> {
        self.commands.borrow_mut().pop_front()
    }

    /// What only a window can do is handed back.
    fn carry_out(self: &Rc<Self>, effect: Effect) -> Option<Cue> {
        match effect {
            Effect::Cue(cue) => return Some(cue),
            Effect::Sound(sound) => self.services.sounds.play(sound),
            Effect::Store(request) => {
                let (answer, send) = (
                    self.services.store().ask(request),
                    self.sender(Command::Stored),
                );
                let stopwatch = Stopwatch::start("store");
                tasks::spawn(async move {
                    answer.await.into_iter().for_each(send);
                    drop(stopwatch);
                });
            }
            Effect::LoadArtwork(request) => {
                let (pack, zoom) = (request.pack.clone(), request.zoom);
                let answer =
                    self.sender(move |loaded| Command::ArtworkLoaded(request.clone(), loaded));
                self.loading
                    .replace(Some(self.pictures.artwork(&pack, zoom, answer)));
            }
            Effect::Solve(board) => {
                let solve = |board| {
                    Search::solve(
                        board,
                        self.sender(move |found| Command::Solved(board, found)),
                    )
                };
                self.search.replace(board.map(solve));
            }
            Effect::FindPars(ids) if ids.is_empty() => {}
            Effect::FindPars(ids) => tasks::spawn(self.clone().find_pars(ids)),
            Effect::Trash(removal) => self.trash(removal),
            Effect::Rejoin(mark) => tasks::spawn(self.clone().rejoin(mark)),
        }
        None
    }

    async fn find_pars(self: Rc<Self>, ids: Vec<GameId>) {
        let records = self.records(ids).await;
        let find = move |cancel: &Cancel, report: &mut dyn FnMut(Box<Record>)| {
            for record in records {
                if let Some(solution) = solver::quick(&record.game.progress.deal, cancel) {
                    report(Box::new(Record {
                        par: Some(solution.moves.len()),
                        ..record
                    }));
                }
            }
        };
        self.finding_pars
            .replace(Some(Search::start(find, self.sender(Command::ParFound))));
    }

    /// Nothing wakes an idle game but midnight.
    fn set_timers(self: &Rc<Self>) {
        let (tick, beat) = (
            self.sender(|()| Command::Tick),
            self.sender(|()| Command::Beat),
        );
        // Each wait is to the next tick of the game's own clock, so it is set anew every time.
        self.clock.stop();
        self.clock.repeat(
            self.play().until_next_tick(Instant::now()),
            move || tick(()),
        );
        self.beat.repeat(
            self.play().current().and_then(CurrentGame::beat),
            move || beat(()),
        );
        let new_day = self.sender(|()| Command::Tick);
        self.midnight.stop();
        self.midnight
            .repeat(Day::until_tomorrow(), move || new_day(()));
        let retry = self.sender(|()| Command::TryAgain);
        self.retry
            .repeat(self.play().until_next_try(), move || retry(()));
    }

    fn tell_observers(&self, cues: &[Cue]) {
        let observers = self.observers.borrow().clone();
        for observer in observers {
            if !observer(&self.play(), cues) {
                self.observers
                    .borrow_mut()
                    .retain(|other| !Rc::ptr_eq(other, &observer));
            }
        }
    }

    /// A callback that does not keep the app alive.
    fn sender<T, F: Fn(T) -> Command>(self: &Rc<Self>, command: F) -> impl Fn(T) + use<T, F> {
        let app = Rc::downgrade(self);
        move |answer| {
            if let Some(app) = app.upgrade() {
                app.send(command(answer));
            }
        }
    }

    fn take_in_packs(self: &Rc<Self>) {
        self.send(Command::PacksFound(
            self.library.packs(),
            self.library.problems(),
        ));
    }

    /// The library knows a pack as it was found, without the player's name and frame for it.
    fn report(&self, broken: &Pack, problem: &Problem) {
        let is_it = |pack: &Rc<Pack>| pack.id == broken.id && pack.stamp == broken.stamp;
        if let Some(pack) = self.library.packs().into_iter().find(is_it) {
            self.library.report_undecodable(pack, problem.clone());
        }
    }
}
