//! One game of chess: its moves, players and clocks, the computer's thinking, and its log.

use super::board::{
    ChessBoard, Played, lines_of, material_lead, record_in, record_line, sounds_of,
};
use super::wording;
use crate::bots::chess::{LEVELS, Question, Search, rating};
use crate::bots::jobs::Job;
use crate::formats::link::{ChessLink, Link, at_level, chess_link};
use crate::formats::pgn::Record;
use crate::games::turns::Turns;
use crate::rules::chess::{Game, Mode, Move, Position, Side};
use crate::shell::{Context, Effects};
use crate::store::{Damage, Save, SaveHead, Verdict, id_of};
use crate::text::text;
use crate::ui::Rival;

const HINT_LEVEL: u32 = 8;
/// The line of the log that marks where a link brought the other side's move.
const ANSWER: &str = "answer";
/// The line that marks where the first hint was shown.
const HINT: &str = "hint";
/// The tallies of the games that were won or drawn with a hint or a take-back.
pub const HELPED_TABLE: &str = "chess/computer?help=1";

pub struct ChessSession {
    /// Its options. Its game is in `turns`.
    link: ChessLink,
    pub turns: Turns<ChessBoard>,
    /// The `key` and `record_until` of its save.
    pub head: SaveHead,
    /// The plies that it had when it last came by a link, for the side then to move to answer.
    received: Option<usize>,
    /// Whether it came as a PGN with moves, so that today need not be its date.
    is_imported: bool,
    /// Working out the computer's move, or a hint on a person's turn.
    job: Option<Job<Search>>,
    pub hint: Option<Move>,
    was_hinted: bool,
}

impl ChessSession {
    pub fn begin(link: ChessLink) -> ChessSession {
        let (text, mut session) = (link.write(), ChessSession::new(link, None));
        session.turns.note(&text);
        session
    }

    /// A game that came from outside, with its tags.
    pub fn of_record(record: Record) -> ChessSession {
        let (link, key) = (ChessLink::new(Mode::TwoPlayers), id_of(&chess_link(&record.game)));
        let opening = format!("{}\n{}", link.write(), record_line(&record));
        let mut session = ChessSession::new(link, Some(record));
        session.turns.note(&opening);
        session.head.key = key;
        session
    }

    /// The log has the link, perhaps a PGN that takes the place of the link's game, and the steps.
    pub fn restore(Save { head, log }: &Save) -> Result<ChessSession, Damage> {
        let mut lines = (1..).zip(log.lines()).peekable();
        let Some((_, Ok(Link::Chess(link)))) =
            lines.next().map(|(number, line)| (number, line.parse()))
        else {
            return Err(Damage::Log(1));
        };
        let record = lines
            .next_if(|(_, line)| line.starts_with("pgn "))
            .map(|(_, line)| record_in(line).ok_or(Damage::Log(2)));
        let mut session =
            ChessSession { head: head.clone(), ..ChessSession::new(link, record.transpose()?) };
        for (number, line) in lines {
            if line == ANSWER {
                session.received = Some(session.played().len());
            } else if line == HINT {
                session.was_hinted = true;
            } else if !session.turns.step(line) {
                return Err(Damage::Log(number));
            }
        }
        session.turns.mark_restored(head.is_listed);
        let left = head.state.split(' ').filter_map(|left| left.parse::<u32>().ok());
        session
            .turns
            .clocks
            .iter_mut()
            .flatten()
            .zip(left)
            .for_each(|(clock, left)| *clock = left.into());
        Ok(session)
    }

    fn new(mut link: ChessLink, record: Option<Record>) -> ChessSession {
        let (key, given) = (id_of(&link.write()), link.game.take());
        let is_received = given.is_some() && record.is_none() && link.mode == Mode::TwoPlayers;
        let game = given.map_or_else(|| Game::new(Position::start()), |game| *game);
        let is_imported = record.as_ref().is_some_and(|it| !it.game.moves().is_empty());
        let is_whole = game == Game::new(Position::start());
        let record = record.unwrap_or(Record::of(game));
        let computer = (link.mode == Mode::Computer).then(|| link.side.other() as usize);
        let (lines, received) =
            (lines_of(&record.game), is_received.then(|| record.game.moves().len()));
        let mut turns = Turns::new(ChessBoard::new(record), computer, lines);
        turns.clocks = (link.clock > 0).then(|| [60_000.0 * f64::from(link.clock); 2]);
        let record_until = (computer.is_some() && !is_whole).then_some(0);
        let head = SaveHead { key, record_until, ..SaveHead::default() };
        ChessSession {
            link,
            turns,
            head,
            received,
            is_imported,
            job: None,
            hint: None,
            was_hinted: false,
        }
    }

    /// The same players and starting position, but none of the moves.
    pub fn again(&self) -> ChessSession {
        let start =
            Some(self.game().start().to_owned()).filter(|start| *start != Position::start());
        ChessSession::begin(ChessLink {
            game: start.map(|start| Box::new(Game::new(start))),
            ..self.link.clone()
        })
    }

    /// The link to the game as it stands.
    pub fn link(&self) -> String {
        self.link.write_with(Some(self.game()))
    }

    /// The steps from this game to that of `link`, if it is this game or the next turn of it.
    pub fn steps_to(&self, link: &ChessLink) -> Option<Vec<String>> {
        let (ours, theirs) = (lines_of(self.game()), link.game.as_deref()?);
        let steps = lines_of(theirs).strip_prefix(&ours[..])?.to_vec();
        // Any more, and it is another game that opened alike.
        let is_one_turn = theirs.moves().len() <= self.played().len() + 2;
        let is_played_by_link = link.mode == Mode::TwoPlayers && !ours.is_empty() && is_one_turn;
        let is_same_game =
            self.link.write() == link.write_with(None) && self.game().start() == theirs.start();
        (is_same_game && (steps.is_empty() || is_played_by_link)).then_some(steps)
    }

    pub fn follow_link(&mut self, link: &ChessLink) {
        let steps = self.steps_to(link).unwrap_or_default();
        if !steps.is_empty() && steps.iter().all(|step| self.turns.step(step)) {
            self.turns.note(ANSWER);
            self.received = Some(self.played().len());
        }
    }

    pub fn clocks_text(&self) -> String {
        self.turns
            .clocks
            .map(|[white, black]| format!("{} {}", white.ceil(), black.ceil()))
            .unwrap_or_default()
    }

    /// Only a whole game against the computer counts.
    pub fn tally(&self) -> Option<(String, Verdict)> {
        let counts = self.computer().is_some()
            && self.head.record_until.is_none()
            && self.played().len() >= 2;
        let verdict = self.turns.verdict().filter(|_| counts)?;
        let table = if self.is_helped() { HELPED_TABLE } else { "chess/computer" };
        Some((at_level(table, self.link.level), verdict))
    }

    /// Whether the computer was held or beaten with a hint or a take-back. A loss is only a loss.
    pub fn is_helped(&self) -> bool {
        self.computer().is_some()
            && (self.was_hinted || self.turns.has_undone)
            && self.turns.verdict().is_some_and(|verdict| verdict != Verdict::Lost)
    }

    pub fn mode(&self) -> Mode {
        self.link.mode
    }

    pub fn record(&self) -> &Record {
        &self.turns.board().record
    }

    pub fn game(&self) -> &Game {
        &self.record().game
    }

    pub fn played(&self) -> &[Played] {
        &self.turns.board().played
    }

    pub fn computer(&self) -> Option<Side> {
        self.turns.computer.map(|seat| Side::ALL[seat])
    }

    /// The side that answers the link by which the game came.
    pub fn answering(&self) -> Option<Side> {
        self.received
            .filter(|&plies| plies <= self.played().len())
            .map(|plies| self.game().position_at(plies).side_to_move())
    }

    /// The one side that is played here, unless both are.
    pub fn player(&self) -> Option<Side> {
        let is_by_link =
            self.received.is_some_and(|plies| plies > 0 && self.played().len() < plies + 2);
        self.computer().map(Side::other).or(self.answering().filter(|_| is_by_link))
    }

    pub fn rival(&self) -> Rival {
        Rival::of(self.link.level, *LEVELS.end())
    }

    pub fn name(&self, side: Side) -> String {
        match self.computer() {
            Some(computer) if computer == side => {
                text!(
                    "computer-rated",
                    name = self.rival().name(),
                    rating = rating(self.link.level).to_string()
                )
            }
            Some(_) => text!("you").to_owned(),
            None => self
                .record()
                .tag(side.name())
                .filter(|name| *name != "?")
                .unwrap_or(wording::side(side))
                .to_owned(),
        }
    }

    /// The game for a file. One that was played here gets its date, players and clocks.
    pub fn export(&self, today: &str) -> Record {
        let mut record = self.record().clone();
        for (node, played) in record.tree.follow(record.game.moves()).into_iter().zip(self.played())
        {
            played.clock.into_iter().for_each(|left| record.tree.note_mut(node).add_clock(left));
        }
        let ChessLink { clock, increment, .. } = self.link;
        record.tags.extend(
            (clock > 0).then(|| ("TimeControl".to_owned(), format!("{}+{increment}", 60 * clock))),
        );
        let name = |side| match self.computer() == Some(side) {
            true => format!("Quadcade level {}", self.link.level),
            false => "?".to_owned(),
        };
        for (tag, value) in [
            (
                "Date",
                if self.is_imported { "????.??.??".to_owned() } else { today.replace('-', ".") },
            ),
            ("White", name(Side::White)),
            ("Black", name(Side::Black)),
        ] {
            if !record
                .tags
                .iter()
                .any(|(known, value)| known == tag && value.contains(|it| it != '?' && it != '.'))
            {
                record.tags.retain(|(known, _)| known != tag);
                record.tags.push((tag.to_owned(), value));
            }
        }
        record
    }

    pub fn is_thinking(&self) -> bool {
        self.turns.is_computers_turn() || self.job.is_some()
    }

    pub fn play(&mut self, m: Move, effects: &mut Effects) {
        effects.sounds.extend(sounds_of(self.game().position(), m));
        let (mut line, side) = (m.to_string(), self.game().position().side_to_move());
        if let Some(clocks) = &mut self.turns.clocks {
            clocks[side as usize] += 1000.0 * f64::from(self.link.increment);
            line += &format!(" {}", (clocks[side as usize] / 1000.0).ceil() as u32);
        }
        self.step(&line, effects);
    }

    /// See [`ChessBoard`] for the lines.
    pub fn step(&mut self, line: &str, effects: &mut Effects) {
        self.turns.play(line, effects);
        self.stop_thinking();
    }

    pub fn stop_thinking(&mut self) {
        (self.job, self.hint) = (None, None);
    }

    /// The computer agrees when it is behind, or level in a long game.
    pub fn agrees_to_draw(&self) -> bool {
        let position = self.game().position();
        self.computer().is_none_or(|side| {
            let lead = material_lead(position, side);
            lead < -2 || (lead <= 0 && position.fullmove_number() >= 30)
        })
    }

    pub fn ask_for_hint(&mut self, context: &Context) {
        if !self.is_thinking() && !self.turns.is_over() && self.hint.is_none() {
            self.ask(HINT_LEVEL, context);
        }
    }

    fn ask(&mut self, level: u32, context: &Context) {
        self.job = Some(context.jobs.ask(Question::new(self.game(), level, context.seed(None))));
    }

    /// Asks for the computer's move, and plays it or shows the hint once it has come.
    pub fn think(&mut self, context: &Context, effects: &mut Effects) {
        let (is_reply, side) =
            (self.turns.is_computers_turn(), self.game().position().side_to_move());
        if is_reply && self.job.is_none() {
            self.ask(self.link.level, context);
        }
        let Some(job) = &self.job else { return };
        let time_left = self.turns.clocks.map_or(f64::MAX, |clocks| clocks[side as usize]);
        let is_short_of_time = is_reply && self.turns.waited_ms > time_left / 30.0;
        match job.answer().flatten() {
            Some(m) if !is_reply => {
                (self.hint, self.job) = (Some(m), None);
                if !std::mem::replace(&mut self.was_hinted, true) {
                    self.turns.note(HINT);
                }
            }
            Some(m) if is_short_of_time || self.turns.may_reply() => self.play(m, effects),
            None if is_short_of_time => job.hurry(),
            _ => {}
        }
    }
}
