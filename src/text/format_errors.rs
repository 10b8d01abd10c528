//! The words for what is wrong with a link, a file or pasted text.

use super::catalogue::{text, worded};
use crate::formats::fumen::{Flaw, FumenError, MAX_FUMEN_BYTES, MAX_PAGES};
use crate::formats::link::{LinkError, MAX_LINK_BYTES, Part};
use crate::formats::pattern::{MAX_PATTERN_BYTES, MAX_PIECES, MAX_QUEUES, PatternError};
use crate::formats::puyo::{MAX_FIELD_BYTES, ReadError};
use crate::formats::replay::{MAX_REPLAY_BYTES, ReplayError};
use crate::formats::text::quoted;
use crate::formats::ttc::TtcError;
use crate::formats::{NotationError, PgnFault, SiteError, WordFault, fen, pgn};
use crate::rules::chess::{self, SetupFault, Side};
use crate::rules::{puyo, tetris};

fn too_long(bytes: usize) -> String {
    text!("error-too-long", bytes = bytes)
}

fn letter(letter: char) -> String {
    quoted(&letter.to_string())
}

fn side(side: Side) -> &'static str {
    if side == Side::White { text!("chess-white") } else { text!("chess-black") }
}

worded!(LinkError {
    Self::TooLong => too_long(MAX_LINK_BYTES),
    Self::Unknown(part, name, known) => text!(unknown(*part), name = name, known = known.join(text!("comma"))),
    Self::NotANumber(option, value, range) =>
        text!("error-not-a-number", option = option, value = value, first = range.start(), last = range.end()),
    Self::MisplacedFumen => text!("error-misplaced-fumen"),
    Self::MisplacedField => text!("error-misplaced-field"),
    Self::MisplacedRival => text!("error-misplaced-rival"),
    Self::NotCells(moves) => text!("error-not-cells", moves = moves),
    Self::NotAValue(rule, value, range, names) => {
        let numbers = (!range.is_empty()).then(|| text!("error-range", least = *range.start(), most = *range.end()));
        let allowed = Vec::from_iter(numbers.as_deref().into_iter().chain(names.iter().copied()));
        text!("error-not-a-value", rule = *rule, value = value, allowed = allowed.join(text!("comma")))
    },
    Self::NoDrill => text!("error-no-drill"),
    Self::NothingToBuild => text!("error-nothing-to-build"),
    Self::NotPlaces(places, most) => text!("error-not-places", places = places, most = most),
    Self::TwoGoals => text!("error-two-goals"),
    Self::MistypedCode => text!("error-mistyped-code"),
    Self::NotABroker(address) => text!("error-not-a-broker", address = address),
    Self::Fumen(cause) => text!("error-in-fumen", cause = cause.to_string()),
    Self::Field(cause) => text!("error-in-field", cause = cause.to_string()),
    Self::Chess(cause) => cause.to_string(),
    Self::Replay(cause) => cause.to_string(),
});

fn unknown(part: Part) -> &'static str {
    match part {
        Part::Game => "error-unknown-game",
        Part::Mode => "error-unknown-mode",
        Part::Option => "error-unknown-option",
        Part::Rival => "error-unknown-rival",
        Part::Lesson => "error-unknown-lesson",
        Part::Opener => "error-unknown-opener",
        Part::Side => "error-unknown-side",
    }
}

worded!(ReplayError {
    Self::Missing => text!("error-no-replay"),
    Self::CutShort(0) => text!("error-replay-cut"),
    Self::CutShort(count) => text!("error-replay-cut-by", count = count),
    Self::Altered => text!("error-replay-altered"),
    Self::Newer(version) => text!("error-replay-newer", version = version),
    Self::TooLong => text!("error-replay-long"),
    Self::TooLarge => text!("error-replay-large", megabytes = MAX_REPLAY_BYTES >> 20),
    Self::Impossible => text!("error-replay-impossible"),
});

worded!(FumenError {
    Self::TooLong => too_long(MAX_FUMEN_BYTES),
    Self::TooManyPages => text!("error-fumen-pages", most = MAX_PAGES),
    Self::NoPrefix => text!("error-fumen-prefix"),
    Self::Version(version) => text!("error-fumen-version", version = version),
    Self::Stray(place, stray) => text!("error-fumen-stray", place = place, letter = letter(*stray)),
    Self::Page(page, Flaw::CutShort) => text!("error-page-cut", page = page),
    Self::Page(page, Flaw::Field) => text!("error-page-field", page = page),
    Self::Page(page, Flaw::Piece) => text!("error-page-piece", page = page),
    Self::Page(page, Flaw::Comment) => text!("error-page-comment", page = page),
});

worded!(PatternError {
    Self::TooLong => too_long(MAX_PATTERN_BYTES),
    Self::Empty => text!("error-pattern-empty"),
    Self::Stray(stray) => text!("error-pattern-stray", letter = letter(*stray)),
    Self::Unclosed => text!("error-pattern-unclosed"),
    Self::Repeated(kind) => text!("error-pattern-repeated", piece = kind.letter().to_string()),
    Self::EmptySet => text!("error-pattern-empty-set"),
    Self::BadCount(most) => text!("error-pattern-count", most = *most),
    Self::Uneven(first, other) => text!("error-pattern-uneven", first = *first, other = *other),
    Self::TooManyPieces => text!("error-pattern-pieces", most = MAX_PIECES),
    Self::TooManyQueues => text!("error-pattern-queues", most = MAX_QUEUES),
});

worded!(tetris::FieldError {
    Self::TooTall => text!("error-tetris-tall", most = tetris::Field::HEIGHT),
    Self::WrongWidth { row } => text!("error-tetris-width", row = row, width = tetris::Field::WIDTH),
    Self::UnknownLetter { row, letter } => text!("error-tetris-letter", row = row, letter = letter.to_string()),
});

worded!(puyo::FieldError {
    Self::TooTall { rows } => text!("error-puyo-tall", rows = rows, most = puyo::Field::HEIGHT),
    Self::WrongWidth { row, width } => text!("error-puyo-width", row = row, width = width, right = puyo::Field::WIDTH),
    Self::UnknownLetter { row, letter } =>
        text!("error-puyo-letter", row = row, letter = letter.to_string().replace(char::is_control, "?")),
});

worded!(SiteError {
    Self::NoField => text!("error-puyop-path"),
    Self::NotAMove(number) => text!("error-puyop-move", number = number),
    Self::OtherWidth => text!("error-puyop-width"),
    Self::NotADigit(row, digit) => text!("error-puyop-digit", row = row, letter = letter(*digit)),
    Self::NotAPuyo(row, digit) => text!("error-puyop-cell", row = row, letter = letter(*digit)),
    Self::Rows(cause) => cause.to_string(),
});

worded!(ReadError {
    Self::TooLong => too_long(MAX_FIELD_BYTES),
    Self::Empty => text!("error-empty"),
    Self::AfterLink(more) => text!("error-after-link", more = more),
    Self::NoField => text!("error-no-field"),
    Self::Rows(cause) => cause.to_string(),
    Self::Site(cause) => cause.to_string(),
    Self::Link(cause) => cause.to_string(),
});

worded!(NotationError {
    Self::Word(word, fault) => text!(word_fault(*fault), word = word),
    Self::Impossible(whose, fault) => text!(setup_fault(*fault), side = side(*whose)),
    Self::Pgn(fault) => fault.to_string(),
    Self::OnlyAnAddress => text!("error-only-an-address"),
    Self::LongFen => text!("error-fen-long", bytes = fen::MAX_FEN_BYTES),
    Self::Variant(name) => text!("error-variant", name = name),
    Self::InFen(cause) => text!("error-in-fen", cause = cause.to_string()),
    Self::AtMove(whose, number, cause) =>
        text!("error-at-move", side = side(*whose), number = number, cause = cause.to_string()),
});

worded!(PgnFault {
    Self::NoGame => text!("error-no-chess"),
    Self::TooLarge => text!("error-pgn-large", megabytes = pgn::MAX_PGN_BYTES >> 20),
    Self::TooManyGames => text!("error-pgn-games", most = pgn::MAX_GAMES),
    Self::TooManyTags => text!("error-pgn-tags", most = pgn::MAX_TAGS),
    Self::TooManyPlies => text!("error-pgn-plies", most = chess::Game::MAX_PLIES),
    Self::TooManyVariations => text!("error-pgn-variations", most = pgn::MAX_TREE_PLIES),
    Self::LongComments => text!("error-pgn-comments", megabytes = pgn::MAX_COMMENT_BYTES >> 20),
    Self::TooDeep => text!("error-pgn-deep", most = pgn::MAX_NESTING),
    Self::UnclosedTag => text!("error-pgn-tag", bytes = pgn::MAX_TAG_BYTES),
    Self::UnclosedComment => text!("error-pgn-comment"),
    Self::UnclosedVariation => text!("error-pgn-unclosed"),
    Self::UnknownLanguage => text!("error-pgn-language"),
    Self::UnopenedComment => text!("error-pgn-brace"),
});

fn word_fault(fault: WordFault) -> &'static str {
    match fault {
        WordFault::NotASide => "error-not-a-side",
        WordFault::AfterLastField => "error-after-fen",
        WordFault::NotABoard => "error-not-a-board",
        WordFault::NotAPiece => "error-not-a-piece",
        WordFault::NotARank => "error-not-a-rank",
        WordFault::NotCastling => "error-not-castling",
        WordFault::NotEnPassant => "error-not-en-passant",
        WordFault::NotACount => "error-not-a-count",

        WordFault::NotAMove => "error-not-a-move",
        WordFault::Illegal => "error-illegal-move",
        WordFault::Ambiguous => "error-ambiguous-move",
        WordFault::NoPromotion => "error-no-promotion",
        WordFault::TagAmongMoves => "error-tag-among-moves",
    }
}

fn setup_fault(fault: SetupFault) -> &'static str {
    match fault {
        SetupFault::NoKing => "error-no-king",
        SetupFault::ManyKings => "error-many-kings",
        SetupFault::PawnOnEdge => "error-pawn-on-edge",
        SetupFault::TooManyPieces => "error-many-pieces",
        SetupFault::CheckOutOfTurn => "error-check-out-of-turn",
        SetupFault::TooManyChecks => "error-many-checks",
    }
}

worded!(TtcError {
    Self::Empty => text!("error-ttc-empty"),
    Self::Damaged(line) => text!("error-ttc-json", line = *line),
    Self::OutOfRange(name, least, most) => text!("error-ttc-value", name = *name, least = least, most = most),
    Self::UnknownStyle(style) => text!("error-ttc-style", style = style),
});
