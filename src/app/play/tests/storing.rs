use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Action::*;
use super::*;
use crate::game::daily::Daily;

fn win(table: &mut Table, health: Health) {
    table.store = Some(health);
    table.send(NewDeal);
    table.solve();
}

#[test]
fn every_failure_is_told_with_its_cause_until_a_try_succeeds() {
    let mut table = Table::new();
    for health in [Health::Locked, Health::Full, Health::Full] {
        win(&mut table, health);
        assert!(
            table
                .notice(Topic::Unstored)
                .unwrap()
                .contains(&format!("{health:?}"))
        );
        table.send(Command::Dismiss(Topic::Unstored));
        table.send(Command::TryAgain);
        assert_eq!(table.notice(Topic::Unstored), None);
    }
    win(&mut table, Health::Full);
    table.store = Some(Health::Sound);
    table.send(Command::TryAgain);
    assert_eq!(
        (table.notice(Topic::Unstored), table.outcomes()),
        (None, vec![Outcome::Won; 4])
    );
}

#[test]
fn quitting_asks_only_if_something_would_be_lost_and_closes_once_a_try_succeeds() {
    for (health, last_try, asks) in [
        (Health::Locked, Health::Locked, false),
        (Health::Full, Health::Sound, false),
        (Health::Full, Health::Full, true),
    ] {
        let mut table = Table::new();
        win(&mut table, health);
        table.store = Some(last_try);
        table.send(Command::Close);
        assert_eq!(
            table.cues.pop(),
            Some(if asks { Cue::AskToQuit } else { Cue::Close })
        );
        table.store = Some(Health::Sound);
        table.send(Command::TryAgain);
        assert_eq!(table.cues.last() == Some(&Cue::Close), asks);
        assert_eq!(table.outcomes(), [Outcome::Won]);
    }
}

#[test]
fn a_player_who_stays_is_not_closed_on_later() {
    let mut table = Table::new();
    win(&mut table, Health::Full);
    table.send(Command::Close);
    table.send(Command::StayOpen);
    table.store = Some(Health::Sound);
    table.send(Command::TryAgain);
    assert!(!table.cues.contains(&Cue::Close));
}

#[test]
fn whatever_the_store_does_no_win_is_lost_or_counted_twice_and_no_time_grows() {
    for seed in 0..150 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut table = Table::new();
        table.store = None;
        let (mut wins, mut late) = (0, None);
        // For how long each deal has been on the board, with its clock running or not.
        let mut shown = BTreeMap::<String, Duration>::new();
        for _ in 0..120 {
            table.now.wall += Duration::from_millis(1);
            let health = *[Health::Sound, Health::Locked, Health::Full]
                .choose(&mut random)
                .unwrap();
            let is_running = table.play.phase() == Some(Phase::Running);
            match random.random_range(0..12) {
                0..=2 => {
                    let actions = [
                        StartOrStop,
                        NewDeal,
                        Restart,
                        Reverse(Topic::Discarded),
                        ResumeSaved,
                        Pause,
                        Resume,
                        SpeedSolving,
                        NewSession,
                        Reverse(Topic::SessionEnded),
                    ];
                    table.send(*actions.choose(&mut random).unwrap());
                }
                3 if is_running => table.any_move(),
                4 if is_running => {
                    table.solve();
                    wins += 1;
                }
                5 => {
                    let time = random.random_range(0..5000);
                    if table.play.is_under_way() {
                        *shown.entry(table.progress().deal.to_string()).or_default() +=
                            Duration::from_millis(time);
                    }
                    table.wait(time);
                }
                6 => table.send(
                    [Command::TryAgain, Command::ReadAgain]
                        .choose(&mut random)
                        .unwrap()
                        .clone(),
                ),
                7 => table.send(Command::PlayDaily(Daily::both(table.now.today)[0])),
                8 => {
                    let ids = Vec::from_iter(
                        table
                            .play
                            .history()
                            .unfinished_games()
                            .map(|record| record.id),
                    );
                    ids.choose(&mut random)
                        .inspect(|&&id| table.send(Command::Continue(id)));
                }
                9 if random.random_ratio(1, 3) => {
                    late.take()
                        .inspect(|answer: &Answer| table.send(Command::Stored(answer.clone())));
                    table = close(table, health);
                }
                // The store does its work at one moment, and is heard at a later one.
                _ => match late.take() {
                    Some(answer) => table.send(Command::Stored(answer)),
                    None => {
                        late = table
                            .requests
                            .pop_front()
                            .map(|request| table.carry_out(&request, health))
                    }
                },
            }
            if table.play.keeper().is_read() {
                assert_eq!(
                    table
                        .play
                        .history()
                        .scores()
                        .filter(|score| score.is_win())
                        .count(),
                    wins,
                    "seed {seed}"
                );
            }
            for Record { game, .. } in table
                .wins
                .iter()
                .filter(|record| record.game.progress.is_ranked())
            {
                let shown = shown
                    .get(&game.progress.deal.to_string())
                    .copied()
                    .unwrap_or_default();
                assert!(game.progress.time <= shown, "seed {seed}");
            }
        }
        late.inspect(|answer| table.send(Command::Stored(answer.clone())));
        let table = close(table, Health::Full);
        assert_eq!(
            table
                .stored
                .history
                .scores()
                .filter(|score| score.is_win())
                .count(),
            wins,
            "seed {seed}"
        );
    }
}

/// A player who is asked waits for the store to recover. Returns the next launch, as yet unread.
fn close(mut table: Table, health: Health) -> Table {
    table.store = Some(health);
    table.send(Command::Close);
    if table.cues.contains(&Cue::AskToQuit) {
        table.store = Some(Health::Sound);
        table.send(Command::TryAgain);
    }
    assert!(table.cues.contains(&Cue::Close));
    table.send(Command::Quit);
    let (settings, games) = (
        table.play.settings().clone(),
        table.stored.history.scores().count(),
    );
    let mut next = Table {
        play: Play::new(
            settings.clone(),
            built_in(),
            Dealer::seeded(games as u64 + 8),
        ),
        now: table.now,
        ..Table::launching(settings, table.stored)
    };
    next.find(&[]);
    next
}
