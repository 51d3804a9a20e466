//! Solves boards in a new process, so that the tables count towards its time and memory.

use std::ffi::c_long;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Result;
use crate::board::Board;
use crate::solver::{self, Cancel};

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
}

impl Call {
    pub const ALL: [Self; 2] = [Self::Best, Self::Quick];
    const FLAG: &str = "--answer";

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Quick => "quick",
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
}

/// Starts this program again, to [`answer`].
pub fn run(call: Call, boards: &[Board]) -> Result<Run> {
    let mut child = Command::new(std::env::current_exe()?)
        .args([Call::FLAG, call.name()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().ok_or("no pipe to the child")?;
    boards
        .iter()
        .try_for_each(|board| writeln!(input, "{board}"))?;
    drop(input);
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    let numbers = output.split_whitespace().map(|word| Ok(word.parse()?));
    let numbers: Vec<u64> = numbers.collect::<Result<_>>()?;
    let answers = numbers.chunks_exact(3);
    let &[micros, peak_bytes] = answers.remainder() else {
        return Err("the child did not finish".into());
    };
    let answer = |fields: &[u64]| Answer {
        moves: fields[0] as usize,
        optimal: fields[1] == 1,
        cpu_time: Duration::from_micros(fields[2]),
    };
    Ok(Run {
        answers: answers.map(answer).collect(),
        cpu_time: Duration::from_micros(micros),
        peak_bytes,
    })
}

/// Prints three numbers for each board on standard input, and then two for the whole process.
pub fn answer(call: Call) -> Result<()> {
    let cancel = Cancel::default();
    for line in io::read_to_string(io::stdin())?.lines() {
        let board: Board = line.parse().map_err(|error| format!("{error:?}"))?;
        let start = cpu_time();
        let solution = match call {
            Call::Best => solver::best(&board, &cancel, &mut |_| ()),
            Call::Quick => solver::quick(&board, &cancel),
        };
        let micros = (cpu_time() - start).as_micros();
        let solution = solution.ok_or("cancelled")?;
        if !board
            .after(&solution.moves)
            .is_some_and(|end| end.is_solved())
        {
            return Err(format!("a wrong solution for {board}").into());
        }
        println!(
            "{} {} {micros}",
            solution.moves.len(),
            u8::from(solution.optimal)
        );
    }
    println!("{} {}", cpu_time().as_micros(), peak_bytes()?);
    Ok(())
}

fn peak_bytes() -> Result<u64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.ok_or("no peak memory")?.trim_end_matches("kB").trim();
    Ok(kibibytes.parse::<u64>()? * 1024)
}
