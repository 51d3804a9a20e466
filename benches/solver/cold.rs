//! Solves boards in a new process, so that the tables count towards its time and memory.

use std::ffi::c_long;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Result;
use crate::board::{Board, notation};
use crate::solver::{self, Cancel, Solution};

// The standard library has only wall clocks, which count the time given to other programs too.
// This function takes nothing and touches no memory of ours.
unsafe extern "C" {
    safe fn clock() -> c_long;
}

/// The processor time of all threads since the process began.
pub fn cpu_time() -> Duration {
    // POSIX fixes the unit.
    Duration::from_micros(clock() as u64)
}

#[derive(Clone, Copy)]
pub enum Call {
    Best,
    Quick,
    /// Takes a tab and a game's moves after each position.
    Review,
}

impl Call {
    const ALL: [Self; 3] = [Self::Best, Self::Quick, Self::Review];
    const FLAG: &str = "--answer";

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Quick => "quick",
            Self::Review => "review",
        }
    }

    pub fn asked_for(arguments: &[&str]) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|call| arguments == [Self::FLAG, call.name()])
    }
}

pub struct Answer {
    pub moves: usize,
    pub optimal: bool,
    pub cpu_time: Duration,
}

pub struct Run {
    pub answers: Vec<Answer>,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
    /// What the process still held after its last answer.
    kept_bytes: u64,
}

impl Display for Run {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [peak, kept] = [self.peak_bytes, self.kept_bytes].map(|bytes| bytes as f64 / 1e6);
        write!(
            formatter,
            "{:.2?}, {peak:.1} MB, {kept:.1} MB afterwards",
            self.cpu_time
        )
    }
}

/// Starts this program again, to [`answer`].
pub fn run(call: Call, lines: impl IntoIterator<Item = impl Display>) -> Result<Run> {
    let mut child = Command::new(std::env::current_exe()?)
        .args([Call::FLAG, call.name()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().ok_or("no pipe to the child")?;
    lines
        .into_iter()
        .try_for_each(|line| writeln!(input, "{line}"))?;
    drop(input);
    let output = child.wait_with_output()?;
    let text = String::from_utf8(output.stdout)?;
    let numbers = text.split_whitespace().map(|word| Ok(word.parse()?));
    let numbers: Vec<u64> = numbers.collect::<Result<_>>()?;
    let finished = numbers
        .split_last_chunk()
        .filter(|_| output.status.success());
    let (answers, &[micros, peak_bytes, kept_bytes]) =
        finished.ok_or("the child did not finish")?;
    let answer = |fields: &[u64]| Answer {
        moves: fields[0] as usize,
        optimal: fields[1] == 1,
        cpu_time: Duration::from_micros(fields[2]),
    };
    Ok(Run {
        answers: answers.chunks(3).map(answer).collect(),
        cpu_time: Duration::from_micros(micros),
        peak_bytes,
        kept_bytes,
    })
}

/// Prints three numbers for each line of standard input, and then three for the whole process.
pub fn answer(call: Call) -> Result<()> {
    let cancel = Cancel::default();
    for line in io::read_to_string(io::stdin())?.lines() {
        let (position, game) = line.split_once('\t').unwrap_or((line, ""));
        let board: Board = position.parse().map_err(|error| format!("{error:?}"))?;
        let start = cpu_time();
        let solution = match call {
            Call::Best => solver::best(&board, &cancel, &mut |_| ()),
            Call::Quick => solver::quick(&board, &cancel),
            Call::Review => reviewed(&board, game),
        };
        let micros = (cpu_time() - start).as_micros();
        let Solution { moves, optimal } = solution.ok_or("no answer")?;
        if !board.after(&moves).is_some_and(|end| end.is_solved()) {
            return Err(format!("a wrong solution for {board}").into());
        }
        println!("{} {} {micros}", moves.len(), u8::from(optimal));
    }
    let micros = cpu_time().as_micros();
    println!("{micros} {} {}", memory("VmHWM:")?, memory("VmRSS:")?);
    Ok(())
}

/// The game's own moves, once every position in it has been given a distance.
fn reviewed(deal: &Board, game: &str) -> Option<Solution> {
    let moves = notation::read_moves(game)?;
    let mut reports = 0;
    solver::distances(deal, &moves, &Cancel::default(), &mut |_, _| reports += 1);
    (reports == moves.len() + 1).then_some(Solution {
        moves,
        optimal: false,
    })
}

/// In bytes.
fn memory(field: &str) -> Result<u64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    let kibibytes = line
        .ok_or("no memory figure")?
        .trim_end_matches("kB")
        .trim();
    Ok(kibibytes.parse::<u64>()? * 1024)
}
