//! Turns and spins on random fields, attacks, and public fumens.

use nanoserde::DeJson;
use quadcade::formats::fumen;
use quadcade::rules::tetris::{Field, Kind, Mode, Piece, Rules, Spin, Turn};

#[derive(DeJson)]
struct TurnCase {
    field: Vec<String>,
    piece: String,
    state: String,
    turn: String,
    before: Vec<(i32, i32)>,
    turned: bool,
    after: Vec<(i32, i32)>,
    #[nserde(default)]
    spin: String,
    #[nserde(default)]
    stuck: bool,
}

impl TurnCase {
    fn field(&self) -> Field {
        Field::from_rows(&self.field.iter().map(String::as_str).collect::<Vec<_>>()).unwrap()
    }

    fn piece(&self) -> Piece {
        let kind = self.piece.chars().next().and_then(Kind::from_letter).unwrap();
        let quarter_turns = "0R2L".find(&self.state).unwrap();
        let piece = (0..quarter_turns).fold(Piece::spawn(kind), |it, _| it.turned(Turn::Clockwise));
        let (from, to) = (sorted(&piece.cells())[0], sorted(&self.before)[0]);
        piece.moved(to.0 - from.0, to.1 - from.1)
    }

    fn turn(&self) -> Turn {
        match self.turn.as_str() {
            "cw" => Turn::Clockwise,
            "ccw" => Turn::Anticlockwise,
            "half" => Turn::Half,
            other => panic!("unknown turn {other}"),
        }
    }
}

fn spin(name: &str) -> Spin {
    match name {
        "none" => Spin::None,
        "mini" => Spin::Mini,
        "full" => Spin::Full,
        other => panic!("unknown spin {other}"),
    }
}

fn sorted(cells: &[(i32, i32)]) -> Vec<(i32, i32)> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn turns_end_on_the_same_cells_with_the_same_spin() {
    for (line, case) in crate::cases::<TurnCase>("tetris/turns.jsonl") {
        let piece = case.piece();
        assert_eq!(sorted(&piece.cells()), sorted(&case.before), "line {line}");
        let turned = case.field().turn(piece, case.turn());
        assert_eq!(
            turned.map(|turned| (sorted(&turned.piece.cells()), turned.spin)),
            case.turned.then(|| (sorted(&case.after), spin(&case.spin))),
            "line {line}"
        );
    }
}

fn league() -> Rules {
    Rules::of(Mode::TwoPlayers).in_family(Rules::LEAGUE)
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn the_leagues_turns_end_on_the_same_cells_and_as_stuck() {
    for (line, case) in crate::cases::<TurnCase>("tetris/turns-srs-plus.jsonl") {
        let turned = case.field().turn_by(league().kicks(), case.piece(), case.turn());
        assert_eq!(
            turned.map(|it| (sorted(&it.piece.cells()), case.field().is_stuck(it.piece))),
            case.turned.then(|| (sorted(&case.after), case.stuck)),
            "line {line}"
        );
    }
}

#[derive(DeJson)]
struct AttackCase {
    lines: usize,
    spin: String,
    back_to_back: bool,
    by_combo: Vec<u32>,
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn the_leagues_clears_send_the_same_rows() {
    for (line, case) in crate::cases::<AttackCase>("tetris/attack-league.jsonl") {
        let attack =
            |combo| league().attack(case.lines, spin(&case.spin), case.back_to_back, combo);
        assert_eq!(
            Vec::from_iter((0..case.by_combo.len() as u32).map(attack)),
            case.by_combo,
            "line {line}"
        );
    }
}

#[derive(DeJson)]
struct FumenCase {
    fumen: String,
    /// Left out if it must be refused.
    #[nserde(default)]
    pages: Vec<Vec<String>>,
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn fumens_have_the_same_fields_and_survive_being_written() {
    let rows = |page: &fumen::Page| {
        Vec::from_iter(page.field.to_rows().iter().map(|row| row.replace('#', "X")))
    };
    for (line, case) in crate::cases::<FumenCase>("tetris/fumen.jsonl") {
        let pages = fumen::read(&case.fumen);
        let fields = pages.as_ref().map(|pages| Vec::from_iter(pages.iter().map(rows)));
        let expected = Some(&case.pages).filter(|pages| !pages.is_empty());
        assert_eq!(fields.as_ref().ok(), expected, "line {line}: {fields:?}");
        if let Ok(pages) = pages {
            assert_eq!(fumen::read(&fumen::write(&pages)), Ok(pages), "line {line}");
        }
    }
}
