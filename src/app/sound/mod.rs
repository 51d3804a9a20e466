//! The three sounds, synthesised and mixed.

mod pulse;

use std::cell::OnceCell;
use std::f32::consts::TAU;
use std::sync::mpsc;
use std::thread;

use self::pulse::Stream;

const RATE: usize = 44_100;
/// Ten milliseconds. A new sound joins the mix at the next block.
const BLOCK: usize = RATE / 100;
/// The stream stays open between quick moves, and is closed when they stop.
const QUIET_BLOCKS: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    Refused,
    Win,
}

/// A struck bar: when (s), its pitch (Hz), its loudness, and its time to fade by 1/e (s).
struct Strike(f32, f32, f32, f32);

impl Sound {
    fn strikes(self) -> &'static [Strike] {
        match self {
            Self::Slide => &[
                Strike(0.0, 820.0, 0.10, 0.008),
                Strike(0.004, 410.0, 0.20, 0.016),
            ],
            Self::Refused => &[
                Strike(0.0, 165.0, 0.24, 0.028),
                Strike(0.075, 139.0, 0.20, 0.034),
            ],
            Self::Win => &[
                Strike(0.05, 523.3, 0.15, 0.16),
                Strike(0.15, 659.3, 0.15, 0.16),
                Strike(0.25, 784.0, 0.15, 0.18),
                Strike(0.38, 1046.5, 0.16, 0.24),
                Strike(0.38, 523.3, 0.08, 0.24),
            ],
        }
    }

    /// In samples, until it is too faint to hear.
    fn length(self) -> usize {
        let ends = self
            .strikes()
            .iter()
            .map(|Strike(start, _, _, fade)| start + 7.0 * fade);
        (ends.fold(0.0, f32::max) * RATE as f32) as usize
    }

    fn sample(self, index: usize) -> f32 {
        let ring = |Strike(start, pitch, loudness, fade): &Strike| {
            let age = (index as f32 / RATE as f32 - start).max(0.0);
            let partial =
                |ratio: f32| (TAU * pitch * ratio * age).sin() * (-age * ratio / fade).exp();
            // The soft onset keeps it from clicking.
            loudness * (age / 0.001).min(1.0) * (partial(1.0) + 0.3 * partial(3.9))
        };
        self.strikes().iter().map(ring).sum()
    }
}

/// PulseAudio's calls block, so they have a thread, which starts with the first sound.
#[derive(Default)]
pub struct SoundPlayer(OnceCell<mpsc::SyncSender<Sound>>);

impl SoundPlayer {
    pub fn play(&self, sound: Sound) {
        let sounds = self.0.get_or_init(|| {
            let (sounds, queue) = mpsc::sync_channel(8);
            // With no server, or one that has gone, the game is silent.
            thread::spawn(move || {
                for first in &queue {
                    mix(first, &queue);
                }
            });
            sounds
        });
        let _ = sounds.try_send(sound);
    }
}

fn mix(first: Sound, queue: &mpsc::Receiver<Sound>) -> Option<()> {
    // The server's own buffer would delay each sound by two seconds.
    let stream = Stream::open(&crate::base::i18n::gettext("Sound"), RATE, 4 * BLOCK)?;
    let mut voices = vec![(first, 0)];
    let mut quiet = 0;
    while quiet < QUIET_BLOCKS {
        for sound in queue.try_iter() {
            // Twins that start together would only be louder.
            if !voices.contains(&(sound, 0)) {
                voices.push((sound, 0));
            }
        }
        quiet = if voices.is_empty() { quiet + 1 } else { 0 };
        let level = |index| {
            voices
                .iter()
                .map(|(sound, at)| sound.sample(at + index))
                .sum::<f32>()
        };
        let block = (0..BLOCK).map(|index| (level(index) * 32_767.0) as i16);
        stream.write(block)?;
        voices.retain_mut(|(sound, at)| {
            *at += BLOCK;
            *at < sound.length()
        });
    }
    Some(())
}
