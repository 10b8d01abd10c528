//! A bot in another process, spoken to over the Tetris Bot Protocol.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::Fault;
use crate::bots::tetris::{Placement, Situation, place};
use crate::cli::bench::meter::Meter;
use crate::cli::lines;
use crate::cli::tbp::messages::{Letter, Randomizer, Start, ToBot, Whole, from_json, to_json};
use crate::cli::tbp::moves;
use crate::formats::text::quoted;
use crate::rules::tetris::{Block, Event, Game, Kind};
use crate::rules::versus::Contender;

/// A bot that was stopped before its first thought has no move yet, so it is asked again.
const TURNS_TO_FIND_A_MOVE: u32 = 3;

/// The same for every bot in a run.
#[derive(Clone, Copy)]
pub struct Terms {
    /// CPU time for each piece.
    pub turn: Duration,
    /// How long an answer may take by the clock.
    pub patience: Duration,
    pub has_combos: bool,
}

pub struct Guest {
    pub name: String,
    pub terms: Terms,
    process: Child,
    meter: Meter,
    /// A thread does the writing, so that a bot which stops reading can't block the benchmark.
    input: Sender<String>,
    output: Receiver<Result<String, String>>,
    used_before_play: Duration,
}

impl Guest {
    pub(super) fn own(terms: Terms) -> Result<Guest, Fault> {
        let program = std::env::current_exe()
            .map_err(|error| Fault::Failed(format!("can't find this program: {error}")))?;
        let rules = (!terms.has_combos).then_some("tetris/custom?combos=off");
        Guest::seat(Command::new(program).arg("tbp").args(rules), terms)
    }

    pub(super) fn seat(command: &mut Command, terms: Terms) -> Result<Guest, Fault> {
        let name = command.get_program().to_string_lossy().into_owned();
        let mut process = (command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn())
            .map_err(|error| Fault::Failed(format!("can't start {name:?}: {error}")))?;
        let meter = Meter::new(process.id()).map_err(|error| {
            _ = process.kill();
            Fault::Failed(format!("can't measure CPU time: {error}"))
        })?;
        let (mut pipe, output) = process.stdin.take().zip(process.stdout.take()).expect("piped");
        let (input, outbox) = channel::<String>();
        thread::spawn(move || outbox.iter().try_for_each(|line| pipe.write_all(line.as_bytes())));
        let (output, used_before_play) = (lines::read(output), Duration::ZERO);
        let mut guest = Guest { name, terms, process, meter, input, output, used_before_play };

        let info = guest.wait_for("info")?;
        if let Some(name) = info["name"].as_str().filter(|name| !name.is_empty()) {
            guest.name = name.replace(char::is_control, " ");
        }
        guest.send(&ToBot::Rules { randomizer: "seven_bag" });
        guest.wait_for("ready")?;
        guest.pause()?;
        guest.meter.reset();
        guest.used_before_play = guest.meter.used();
        Ok(guest)
    }

    /// The CPU time that it has used since it was ready.
    pub fn used(&self) -> Duration {
        self.meter.used().saturating_sub(self.used_before_play)
    }

    /// Tells it the whole position.
    pub fn start(&self, game: &Game) {
        let cell = |block: &Option<Block>| match (*block)? {
            Block::Garbage => Some("G".to_owned()),
            Block::Piece(kind) => Some(kind.letter().to_string()),
        };
        let letters = |kinds: &[Kind]| kinds.iter().copied().map(Letter).collect();
        let Situation { queue, bag, held, streak, difficult, .. } = Situation::of(game);
        let bag_state = letters(if bag.is_empty() { &Kind::ALL } else { &bag });
        self.send(&ToBot::Start(Start {
            hold: held.map(Letter),
            queue: letters(&queue),
            combo: Some(Whole(if self.terms.has_combos { streak.into() } else { 0 })),
            back_to_back: Some(difficult > 0),
            randomizer: Some(Randomizer::SevenBag { bag_state }),
            board: game.field().rows().iter().map(|row| row.iter().map(cell).collect()).collect(),
        }));
    }

    pub fn stop(&self) {
        self.send(&ToBot::Stop);
    }

    /// Lets it think and place a piece. Says whether it is still in the game.
    pub(super) fn take_turn(&mut self, game: &mut Game) -> Result<bool, Fault> {
        let wishes = self.suggestions()?;
        let dealt = game.pieces_dealt();
        let Some(&played) =
            wishes.iter().find(|&&wish| place(game, wish.counted_by(&game.setup().rules)))
        else {
            let illegal = |&wish| {
                self.fault(&format!("played an illegal move: {}", to_json(&moves::write(wish))))
            };
            return wishes.first().map(illegal).map_or(Ok(false), Err);
        };
        // The protocol has no message for garbage.
        if game.take_events().iter().any(|event| matches!(event, Event::Rose(_))) {
            self.stop();
            self.start(game);
        } else {
            self.send(&ToBot::Play { r#move: moves::write(played) });
            let known = game.rules().previews() - (game.pieces_dealt() - dealt) as usize;
            for kind in game.previews().skip(known) {
                self.send(&ToBot::NewPiece { piece: Letter(kind) });
            }
        }
        Ok(!game.has_lost())
    }

    fn suggestions(&mut self) -> Result<Vec<Placement>, Fault> {
        for _ in 0..TURNS_TO_FIND_A_MOVE {
            self.meter.run_for(self.terms.turn).map_err(|error| self.unmetered(&error))?;
            self.send(&ToBot::Suggest);
            let answer = self.wait_for("suggestion")?;
            self.pause()?;
            let wishes = answer["moves"].as_array();
            let wishes =
                wishes.ok_or_else(|| self.fault("sent a suggestion with no list of moves"))?;
            if !wishes.is_empty() {
                let wishes: Result<_, _> =
                    wishes.iter().map(|wish| moves::read(from_json(wish)?)).collect();
                return wishes.map_err(|cause| self.fault(&format!("sent a bad move: {cause}")));
            }
        }
        Ok(Vec::new())
    }

    fn pause(&self) -> Result<(), Fault> {
        self.meter.stop().map_err(|error| self.unmetered(&error))
    }

    /// If it has stopped, the next wait for an answer says so.
    fn send(&self, message: &ToBot) {
        _ = self.input.send(to_json(message) + "\n");
    }

    /// The next message of this type. The protocol has other types ignored.
    fn wait_for(&mut self, wanted: &str) -> Result<Value, Fault> {
        let deadline = Instant::now() + self.terms.patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.output.recv_timeout(left) {
                Ok(line) => line.map_err(|cause| self.fault(&format!("sent too much: {cause}")))?,
                Err(RecvTimeoutError::Disconnected) => return Err(self.death()),
                Err(RecvTimeoutError::Timeout) => break,
            };
            let not_json = |_| self.fault(&format!("sent {}, which is not JSON", quoted(&line)));
            let message: Value = serde_json::from_str(&line).map_err(not_json)?;
            match message["type"].as_str() {
                Some("error") => {
                    let reason = quoted(message["reason"].as_str().unwrap_or_default());
                    return Err(self.fault(&format!("gave the error {reason}")));
                }
                Some(sent) if sent == wanted => return Ok(message),
                _ => {}
            }
        }
        Err(self.fault(&format!("sent no {wanted} within {} s", self.terms.patience.as_secs())))
    }

    fn death(&mut self) -> Fault {
        // Its output closes a moment before its status can be had.
        thread::sleep(Duration::from_millis(100));
        match self.process.try_wait() {
            Ok(Some(status)) => self.fault(&format!("has stopped ({status})")),
            _ => self.fault("has stopped"),
        }
    }

    fn unmetered(&self, error: &std::io::Error) -> Fault {
        self.fault(&format!("can't be stopped and started: {error}"))
    }

    fn fault(&self, what: &str) -> Fault {
        Fault::Failed(format!("{} {what}", self.name))
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
