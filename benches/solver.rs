//! Measures the solver: `cargo bench --bench solver [-- FILE]`. See `docs/solver.md`.

#[expect(
    unused,
    reason = "a benchmark compiles the helpers of its tests, but not the tests"
)]
#[path = "../src/board/mod.rs"]
pub mod board;
#[path = "solver/cold.rs"]
mod cold;
#[path = "../src/solver/mod.rs"]
pub mod solver;

use std::error::Error;
use std::time::Duration;

use board::deal::{Dealer, Missing};
use board::{Board, Size};
use cold::{Call, cpu_time};
use solver::Cancel;
use solver::deepening::Search;
use solver::effort::Effort;
use solver::exact::ExactSearch;
use solver::plain::PlainSearch;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SEED: u64 = 2026;
const EXACT_BOARDS: usize = 100;
const LARGE_BOARDS: usize = 40;
/// How many processes are started to time a first hint.
const FIRST_HINTS: usize = 21;
/// The plain search solves boards in order until it has used this many nodes.
const PLAIN_NODES: u64 = 200_000_000;

/// Boards of one size.
struct Set {
    name: String,
    boards: Vec<Board>,
    /// The sum of their optimal lengths, if all are known.
    optimal_moves: Option<usize>,
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    if let Some(call) = Call::asked_for(&arguments) {
        return cold::answer(call);
    }
    match arguments[..] {
        ["--bench"] => dealt_sets().try_for_each(|set| measure(&set)),
        [path, "--bench"] => measure(&read_set(path)?),
        [.., "--bench"] => Err("expected at most one file of positions".into()),
        // `cargo test --all-targets` runs benchmarks too, without that flag.
        _ => Ok(()),
    }
}

fn dealt_sets() -> impl Iterator<Item = Set> {
    Size::CLASSIC.into_iter().flat_map(|size| {
        let count = if solver::is_exact(size) {
            EXACT_BOARDS
        } else {
            LARGE_BOARDS
        };
        Missing::NAMES.map(|(name, missing)| {
            let mut dealer = Dealer::seeded(SEED);
            Set {
                name: format!("{size}, {name} tile missing"),
                boards: (0..count)
                    .map(|_| dealer.deal(size, missing, board::deal::Shuffle::Full))
                    .collect(),
                optimal_moves: None,
            }
        })
    })
}

/// Reads a position from each line. In tab-separated lines, fields before the position are
/// ignored and the one after it is the optimal length. The first line may be a heading.
fn read_set(path: &str) -> Result<Set> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let (mut boards, mut lengths) = (Vec::new(), Vec::new());
    for (index, line) in text.lines().enumerate() {
        let mut fields = line.split('\t');
        if let Some(board) = fields.find_map(|field| field.parse::<Board>().ok()) {
            boards.push(board);
            lengths.push(fields.next().and_then(|field| field.parse::<usize>().ok()));
        } else if index > 0 && !line.trim().is_empty() {
            return Err(format!("{path}:{}: no solvable position", index + 1).into());
        }
    }
    if boards
        .chunk_by(|one, next| one.size() == next.size())
        .count()
        != 1
    {
        return Err(format!("{path}: expected positions of one size").into());
    }
    Ok(Set {
        name: path.to_owned(),
        boards,
        optimal_moves: lengths.into_iter().sum(),
    })
}

fn measure(set: &Set) -> Result<()> {
    println!("{}: {} boards", set.name, set.boards.len());
    for call in Call::ALL {
        measure_process(set, call)?;
    }
    let first_hint = |board| Ok(cold::run(Call::Quick, board)?.cpu_time);
    let times = set.boards.chunks(1).take(FIRST_HINTS).map(first_hint);
    println!(
        "  first hint of a process: {}",
        spread(times.collect::<Result<_>>()?)
    );
    if solver::is_exact(set.boards[0].size()) {
        compare_searches(&set.boards)?;
    }
    Ok(())
}

fn measure_process(set: &Set, call: Call) -> Result<()> {
    let run = cold::run(call, &set.boards)?;
    let moves: usize = run.answers.iter().map(|answer| answer.moves).sum();
    let proven = run.answers.iter().filter(|answer| answer.optimal).count();
    let manhattan: usize = set.boards.iter().map(Board::manhattan_distance).sum();
    let name = call.name();
    print!(
        "  {name}: {moves} moves, {:.3} × Manhattan",
        moves as f64 / manhattan as f64
    );
    if let Some(optimal) = set.optimal_moves {
        print!(", {:.3} × optimal", moves as f64 / optimal as f64);
    }
    println!(", {proven} proven");
    println!(
        "    whole process {:.2?}, {:.1} MB; a board: {}",
        run.cpu_time,
        run.peak_bytes as f64 / 1e6,
        spread(run.answers.iter().map(|answer| answer.cpu_time).collect()),
    );
    match set.optimal_moves {
        Some(optimal) if proven == set.boards.len() && moves != optimal => {
            Err(format!("the optimal lengths should add up to {optimal}").into())
        }
        _ => Ok(()),
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    format!("median {median:.1?}, worst {worst:.1?}")
}

/// What one search took, with its tables already built.
struct Cost {
    nodes: u64,
    time: Duration,
}

impl Cost {
    /// `None` if the effort runs out.
    fn of(search: &mut impl Search, effort: &mut Effort) -> Option<Self> {
        let (nodes_left, start) = (effort.nodes_left, cpu_time());
        search.shortest(effort, &mut |_| ()).ok()?;
        Some(Self {
            nodes: nodes_left - effort.nodes_left,
            time: cpu_time() - start,
        })
    }

    /// Prints the mean cost and returns the total time.
    fn report(name: &str, costs: &[Self]) -> Duration {
        let time: Duration = costs.iter().map(|cost| cost.time).sum();
        let nodes: u64 = costs.iter().map(|cost| cost.nodes).sum();
        let count = costs.len();
        println!(
            "  {name}, mean of {count}: {} nodes in {:.2?}",
            nodes / count as u64,
            time / count as u32
        );
        time
    }
}

/// The ratio to a plain search in the same run depends far less on the machine than a time does.
fn compare_searches(boards: &[Board]) -> Result<()> {
    let cancel = Cancel::default();
    let exact_cost = |board| {
        let mut search = ExactSearch::new(board, &cancel).ok()?;
        Cost::of(&mut search, &mut Effort::unlimited(&cancel))
    };
    let exact: Vec<_> = boards
        .iter()
        .map(exact_cost)
        .collect::<Option<_>>()
        .ok_or("stopped")?;
    Cost::report("tables", &exact);

    let mut effort = Effort {
        cancel: &cancel,
        nodes_left: PLAIN_NODES,
    };
    let plain_cost = |board| Cost::of(&mut PlainSearch::new(board), &mut effort);
    let plain: Vec<_> = boards.iter().map_while(plain_cost).collect();
    if plain.is_empty() {
        println!("  plain IDA* solved nothing in {PLAIN_NODES} nodes");
    } else {
        let plain_time = Cost::report("plain IDA*", &plain);
        let exact_time = Cost::report("tables on the same boards", &exact[..plain.len()]);
        println!(
            "  plain IDA* takes {:.1} times as long",
            plain_time.div_duration_f64(exact_time)
        );
    }
    Ok(())
}
