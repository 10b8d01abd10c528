//! A room in words.

use crate::formats::link::{RoomGame, RoomOptions};
use crate::games::falling::rule_words;
use crate::net::{Client, Contest, Member, PHRASES, Reason, Room, Standing, State};
use crate::rules::highest_first;
use crate::rules::live::Clock;
use crate::rules::tetris::Mode;
use crate::rules::versus::Outcome;
use crate::text::text;
use crate::ui::words::rounds;

/// The silence after which a member is said to be reconnecting. In a match they speak more often.
const SILENT_IN_MATCH_MS: f64 = 2000.0;
const SILENT_IN_LOBBY_MS: f64 = 5000.0;

pub fn list(names: &[&str]) -> String {
    let join = |first, second| text!("one-and-another", first = first, second = second);
    names.iter().map(|&name| name.to_owned()).reduce(join).unwrap_or_default()
}

pub fn game(game: RoomGame) -> &'static str {
    text!(
        ["tetris-title", "puyo-title", "room-race", "chess-title", "tictactoe-title"]
            [game as usize]
    )
}

pub fn phrase(index: u8) -> &'static str {
    let phrases: [_; PHRASES as usize] = [
        "phrase-hello",
        "phrase-luck",
        "phrase-nice",
        "phrase-oops",
        "phrase-good-game",
        "phrase-again",
    ];
    text!(phrases[usize::from(index)])
}

pub fn clock(clock: Option<Clock>) -> String {
    clock.map_or(text!("off").to_owned(), |it| format!("{}+{}", it.minutes, it.increment))
}

/// Those that are not the usual ones.
pub fn tetris_rules(options: &RoomOptions) -> String {
    let has_tetris = !options.game.is_on_a_board();
    if has_tetris {
        rule_words::changes(Mode::Custom, &options.tetris_rules())
    } else {
        String::new()
    }
}

pub fn rules(options: &RoomOptions) -> String {
    let parts = [
        Some(text!("first-to", rounds = options.rounds)),
        options
            .level
            .filter(|_| options.game.is_versus())
            .map(|level| text!("at-level", level = level)),
        Some(tetris_rules(options)).filter(|words| !words.is_empty()),
        options.clock.filter(|_| options.game == RoomGame::Chess).map(|it| clock(Some(it))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(text!("comma"))
}

/// `2 players`, and how many watch.
pub fn attendance(state: &State) -> String {
    let players = state.seated().len();
    text!("attendance", players = players, watchers = state.members.len() - players)
}

/// What keeps this machine out of the room, and what to do about it.
pub fn trouble(client: &Client) -> String {
    match client.standing() {
        Standing::NoBroker => {
            return text!("room-no-server", hosts = list(&client.link.hosts_besides(&[])));
        }
        Standing::In if client.other_version.is_some() => text!("room-stranger"),
        Standing::In => "",
        Standing::Connecting => text!("room-connecting"),
        Standing::Nobody => text!("room-nobody"),
        Standing::Full => text!("room-full"),
        Standing::OtherVersion { is_newer: true } => text!("room-newer"),
        Standing::OtherVersion { is_newer: false } => text!("room-older"),
        Standing::Removed => text!("room-removed"),
        Standing::Closed if client.room.is_host() => text!("room-closed-by-you"),
        Standing::Closed => text!("room-closed"),
        Standing::Elsewhere => text!("room-elsewhere"),
    }
    .to_owned()
}

fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Resigned => text!("out-resigned"),
        Reason::Left => text!("out-left"),
        Reason::Absent => text!("out-absent"),
        Reason::Removed => text!("out-removed"),
        Reason::BrokeTheRules => text!("out-rules"),
        Reason::RanAhead => text!("out-fast"),
        Reason::Stalled => text!("out-stalled"),
    }
}

/// For each seat, why it is out, that it is reconnecting, what it has just said, or nothing.
pub fn notes(room: &Room, contest: &Contest) -> Vec<&'static str> {
    let (game, is_running) = (&contest.game, contest.game.outcome().is_none());
    let note = |seat: usize| {
        let (id, author) = (game.seats[seat].member.id, game.seats[seat].author);
        let longest =
            if game.is_between_rounds() { SILENT_IN_LOBBY_MS } else { SILENT_IN_MATCH_MS };
        let is_away = room.silence_ms(author) > longest
            || !room.is_online() && contest.seat.is_none_or(|own| own == seat);
        match (room.phrase_of(id), game.forfeit(seat)) {
            (Some(said), _) => phrase(said),
            (_, Some(forfeit)) => reason(forfeit.reason),
            _ if is_away && is_running => text!("reconnecting"),
            _ if !is_running && id == author && room.is_ready(id) => text!("member-ready"),
            _ => "",
        }
    };
    (0..game.seats.len()).map(note).collect()
}

/// Who has forfeited last, and why.
pub fn forfeit(contest: &Contest) -> Option<String> {
    let forfeit = contest.game.forfeits.last()?;
    Some(text!(
        "seat-note",
        name = contest.name(forfeit.seat.into()),
        note = reason(forfeit.reason)
    ))
}

pub fn verdict(outcome: Outcome, contest: &Contest) -> String {
    let mut wins = contest.game.wins();
    highest_first(&mut wins, |&wins| wins.into());
    match outcome {
        Outcome::Draw => text!("match-drawn").to_owned(),
        Outcome::Winner(seat)
            if contest.game.options.rounds > 1 && contest.game.forfeits.is_empty() =>
        {
            text!("wins-match", name = contest.name(seat), rounds = rounds(&wins[..2]))
        }
        Outcome::Winner(seat) => text!("wins", name = contest.name(seat)),
    }
}

/// How a member stands, their game, their delay and their handicap.
pub fn details(member: &Member, room: &Room, state: &State) -> String {
    let is_seated = state.seated().contains(&member);
    let standing = match room.phrase_of(member.id) {
        Some(said) => return text!("says", phrase = phrase(said)),
        _ if member.computer.is_none() && room.silence_ms(member.id) > SILENT_IN_LOBBY_MS => {
            text!("reconnecting")
        }
        _ if state
            .running()
            .is_some_and(|game| game.seats.iter().any(|seat| seat.member.id == member.id)) =>
        {
            text!("playing")
        }
        _ if !is_seated => text!("watching"),
        _ if room.is_ready(member.id) => text!("member-ready"),
        _ => text!("not-ready"),
    };
    let own_game = member.game(state.options.game);
    let parts = [
        Some(standing.to_owned()),
        (is_seated && own_game != state.options.game).then(|| game(own_game).to_owned()),
        room.presence_of(member.id).map(|it| text!("delay", ms = it.delay_ms)),
        (member.handicap > 0).then(|| text!("with-handicap", steps = member.handicap)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(text!("comma"))
}
