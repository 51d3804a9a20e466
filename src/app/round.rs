//! One round of a drill, or one try at a game again. It touches neither the saved game nor Records.

use std::time::{Duration, Instant};

use super::input::Input;
use super::sound::Sound;
use crate::board::{Board, Cell, Direction};
use crate::game::splits::{self, Line, Split};
use crate::game::{Game, Progress, Provenance};

/// From one move of a way that is shown to the next.
const BEAT: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub moves: usize,
    pub time: Option<Duration>,
}

/// What a goal of a try took in the game itself.
pub struct Original {
    /// With none, the goal is the end.
    pub line: Option<Line>,
    /// `None` if the game never got there.
    pub figures: Option<Figures>,
}

pub struct Round {
    game: Game<()>,
    /// The tiles of each goal, in the order in which they are expected. The last ends the round.
    goals: Vec<Vec<Cell>>,
    /// When each goal was first reached.
    reached: Vec<Option<Figures>>,
    /// The moves still to be shown, the next one last.
    showing: Option<Vec<Direction>>,
    is_first_try: bool,
}

impl Round {
    /// The clock waits for the first move.
    pub fn new(start: Board, goals: Vec<Vec<Cell>>) -> Option<Self> {
        let mut game = Game::start(
            Progress::new(start, Provenance::Given),
            drop,
            Instant::now(),
        )?;
        game.wait_for_first_move();
        Some(Self {
            game,
            reached: vec![None; goals.len()],
            goals,
            showing: None,
            is_first_try: true,
        })
    }

    /// From after so many of a game's moves, to the end of that stage and on to the end of the game.
    pub fn trying(game: &Progress, moves: usize) -> Option<(Self, Vec<Original>)> {
        let (size, trail) = (game.deal.size(), game.deal.trail(&game.moves));
        let until = |end: usize| Figures {
            moves: end - moves,
            time: splits::time_of(game, moves..end),
        };
        let is_in_hand = |split: &Split| split.moves.contains(&moves) && split.inward.is_some();
        let stage = splits::stages(game)
            .into_iter()
            .map(|(_, split)| split)
            .find(is_in_hand)
            .map(|split| {
                let tiles = size.cells().filter(|&cell| match split.line {
                    Line::Row(row) => size.row(cell) == row,
                    line => line == Line::Column(size.column(cell)),
                });
                (
                    tiles.collect(),
                    Original {
                        line: Some(split.line),
                        figures: Some(until(split.moves.end)),
                    },
                )
            });
        let all = size
            .cells()
            .filter(|&cell| cell != game.deal.missing())
            .collect();
        let end = Original {
            line: None,
            figures: trail.last()?.is_solved().then(|| until(trail.len() - 1)),
        };
        let (goals, originals) = stage.into_iter().chain([(all, end)]).unzip();
        Some((Self::new(*trail.get(moves)?, goals)?, originals))
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// For each goal.
    pub fn reached(&self) -> &[Option<Figures>] {
        &self.reached
    }

    pub fn is_done(&self) -> bool {
        self.reached.last().is_some_and(Option::is_some)
    }

    pub fn is_shown(&self) -> bool {
        self.showing.is_some()
    }

    /// Only such a round counts towards an average.
    pub fn is_first_try(&self) -> bool {
        self.is_first_try
    }

    /// What is to be heard of it.
    pub fn take_input(&mut self, input: Input, slides_rows: bool, at: Instant) -> Option<Sound> {
        if self.is_done() || self.is_shown() {
            return None;
        }
        let Some(slide) = input.slide(self.board(), slides_rows) else {
            return input.is_deliberate(self.board()).then_some(Sound::Refused);
        };
        for _ in 0..slide.tiles {
            self.game.slide(slide.direction, at);
            let figures = Figures {
                moves: self.game.moves().len(),
                time: Some(self.game.time(at)),
            };
            for (goal, reached) in self.goals.iter().zip(&mut self.reached) {
                *reached = reached.or(self.game.board().are_home(goal).then_some(figures));
            }
        }
        Some(if self.is_done() {
            Sound::Win
        } else {
            Sound::Slide
        })
    }

    pub fn retry(&mut self) {
        if let Some(again) = Self::new(self.game.deal(), self.goals.clone()) {
            *self = Self {
                is_first_try: false,
                ..again
            };
        }
    }

    /// From the start. What the player had reached stays on record.
    pub fn show(&mut self, way: &[Direction]) {
        let reached = std::mem::take(&mut self.reached);
        self.retry();
        (self.reached, self.showing) = (reached, Some(way.iter().rev().copied().collect()));
    }

    pub fn beat(&self) -> Option<Duration> {
        self.showing
            .as_ref()
            .filter(|moves| !moves.is_empty())
            .map(|_| BEAT)
    }

    pub fn play_next_beat(&mut self, now: Instant) {
        if let Some(next) = self.showing.as_mut().and_then(Vec::pop) {
            self.game.slide(next, now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Direction::{Left, Up};

    #[test]
    fn a_round_is_timed_from_its_first_move_to_each_goal_and_counts_only_the_first_time() {
        let start: Board = "1 0 3/4 2 5/7 8 6".parse().unwrap();
        let goals = [3, 8].map(|count| start.size().cells().take(count).collect());
        let (mut round, now) = (Round::new(start, goals.into()).unwrap(), Instant::now());
        for (second, way) in (10..).zip([Up, Left, Up]) {
            assert!(
                round
                    .take_input(Input::Key(way), false, now + Duration::from_secs(second))
                    .is_some()
            );
        }
        let reached = [(1, 0), (3, 2)].map(|(moves, time)| {
            Some(Figures {
                moves,
                time: Some(Duration::from_secs(time)),
            })
        });
        assert!(round.reached() == reached && round.is_first_try());
        round.show(&[Up]);
        round.play_next_beat(now);
        assert_eq!(
            (round.beat(), round.board(), round.reached()),
            (None, &start.moved(Up).unwrap(), &reached[..])
        );
        round.retry();
        assert!(*round.board() == start && !round.is_first_try() && !round.is_done());
    }
}
