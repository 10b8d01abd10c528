//! Holds the generator to the game's own rules, and perft to counts that can be made by eye.

use std::collections::{BTreeSet, HashSet};

use super::kinds;
use crate::bots::tetris::board::Board;
use crate::bots::tetris::placements::Placements;
use crate::bots::tetris::{Conditions, Placement, perft};
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Field, Kind, Piece, Rule, Spin, Turn};

/// The Guideline's, as perft has them.
fn counting(spins: bool) -> Conditions {
    let usual = Conditions::default();
    Conditions {
        rules: usual.rules.with(Rule::Spins, spins.into()),
        starts_below_spawn: true,
        ..usual
    }
}

fn listed(conditions: Conditions, board: &Board, kind: Kind) -> Vec<Placement> {
    let (mut placements, mut list) = (Placements::new(conditions), Vec::new());
    placements.find(board, kind).for_each(|spot| list.push(spot.into()));
    assert_eq!(placements.count() as usize, list.len());
    list
}

pub fn count(rows: &[&str], queue: &str, spins: bool) -> u64 {
    perft(&Field::from_rows(rows).unwrap(), &kinds(queue), spins, &mut |_, _| {})
}

/// The placements that trying every move, one position at a time, finds.
fn plain_flood_fill(
    field: &Field,
    kind: Kind,
    conditions: Conditions,
) -> Vec<([(i32, i32); 4], Spin)> {
    let (rules, mut seen) = (conditions.rules, HashSet::new());
    let mut resting = BTreeSet::new();
    let mut pending = vec![(Piece::spawn(kind).moved(0, -1), Spin::None)];
    while let Some((piece, spin)) = pending.pop() {
        // At instant gravity a piece is never in the air.
        let landed =
            if conditions.fall > 0 && field.fits(piece) { field.landing(piece) } else { piece };
        let (piece, spin) = (landed, if landed == piece { spin } else { Spin::None });
        if !field.fits(piece) || !seen.insert((piece, spin)) {
            continue;
        }
        if !field.fits(piece.moved(0, -1)) {
            resting.insert((piece.cells(), spin));
        }
        pending.extend([(-1, 0), (1, 0), (0, -1)].map(|(x, y)| (piece.moved(x, y), Spin::None)));
        for &turn in &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half]
            [..2 + usize::from(conditions.has_half_turns)]
        {
            let turned = field.turn_by(rules.kicks(), piece, turn).filter(|_| kind != Kind::O);
            pending.extend(turned.map(|turned| (turned.piece, rules.spin_of(turned, field))));
        }
    }
    resting.into_iter().collect()
}

/// Scattered blocks: a low stack, or one near the height where pieces start or well above it.
fn random_field(random: &mut Random) -> Field {
    let height = match random.below(4) {
        0 | 1 => random.below(15),
        2 => random.below(29),
        _ => 15 + random.below(7),
    };
    let percent_filled = 10 + random.below(50);
    let mut cell = || if random.below(100) < percent_filled { 'X' } else { '.' };
    let rows: Vec<String> = (0..height).map(|_| (0..10).map(|_| cell()).collect()).collect();
    Field::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>()).unwrap()
}

fn assert_agrees_with_the_rules(
    conditions: Conditions,
    field: &Field,
    kind: Kind,
) -> Vec<Placement> {
    let list = listed(conditions, &Board::from(field), kind);
    let mut found: Vec<_> = list.iter().map(|it| (it.piece.cells(), it.spin)).collect();
    found.sort();
    assert_eq!(
        found,
        plain_flood_fill(field, kind, conditions),
        "{kind:?} by {conditions:?} on {:#?}",
        field.to_rows()
    );
    list
}

#[test]
fn placements_are_those_of_a_plain_flood_fill_by_any_rules() {
    let (mut random, mut spins_seen) = (Random::new(Seed(1)), BTreeSet::new());
    for _ in 0..1500 {
        let (field, mut conditions) = (random_field(&mut random), counting(true));
        conditions.rules =
            conditions.rules.with(Rule::Kicks, random.below(3)).with(Rule::Spins, random.below(3));
        conditions.has_half_turns = random.below(2) == 0;
        for kind in Kind::ALL {
            let list = assert_agrees_with_the_rules(conditions, &field, kind);
            spins_seen.extend(list.iter().map(|placement| (kind, placement.spin)));
        }
    }
    assert_eq!(
        spins_seen.len(),
        7 + 6 + 1,
        "every piece but the O must be a mini, and the T a full spin"
    );
}

#[test]
fn at_instant_gravity_a_piece_reaches_only_what_it_can_climb_to() {
    let (mut random, conditions) =
        (Random::new(Seed(2)), Conditions { fall: 40, ..counting(false) });
    for _ in 0..300 {
        let field = random_field(&mut random);
        Kind::ALL
            .into_iter()
            .for_each(|kind| _ = assert_agrees_with_the_rules(conditions, &field, kind));
    }
    let wall = Board::from(&Field::from_rows(&["..X......."; 8]).unwrap());
    assert_eq!(listed(conditions, &wall, Kind::O).len(), 6);
}

#[test]
fn a_t_wedged_where_it_starts_locks_without_a_spin() {
    let mut rows = vec!["XXXX.XXXXX", "XXX...XXXX"];
    rows.extend(["XXXXXXXXX."; 19]);
    assert_agrees_with_the_rules(counting(true), &Field::from_rows(&rows).unwrap(), Kind::T);
}

#[test]
fn a_board_clears_the_rows_that_a_field_does() {
    let rows = ["XX.X.....X", "XXXX.XXXXX", "X.XX.XXXXX", "XXXX.XXXXX", "XXXX.XXXXX"];
    let field = Field::from_rows(&rows).unwrap();
    let board = Board::from(&field);
    let mut lines_seen = BTreeSet::new();
    for kind in Kind::ALL {
        for placement in listed(counting(false), &board, kind) {
            let mut after = field.clone();
            after.place(placement.piece);
            lines_seen.insert(after.clear_full_rows().len());
            assert_eq!(board.after(placement.into()), Board::from(&after), "{placement:?}");
        }
    }
    assert_eq!(lines_seen, BTreeSet::from([0, 1, 3]));
}

#[test]
fn facings_with_the_same_cells_count_once() {
    let counts = ["I", "O", "T", "S", "Z", "J", "L"].map(|queue| count(&[], queue, false));
    assert_eq!(counts, [17, 9, 34, 17, 17, 34, 34]);
}

#[test]
fn counts_multiply_along_the_queue() {
    assert_eq!(count(&[], "", false), 1);
    assert_eq!(count(&[], "OO", false), 9 * 9);
    assert_eq!(count(&[], "IO", false), 17 * 9);
}

#[test]
fn a_piece_slides_under_a_roof_but_not_into_a_closed_room() {
    assert_eq!(count(&["XXX.......", "..........", ".........."], "O", false), 9 + 3);
    assert_eq!(count(&["XXX.......", "..X.......", "..X......."], "O", false), 9);
}

#[test]
fn a_piece_that_cannot_start_has_no_placements() {
    assert_eq!(count(&["....X....."; 20], "TO", false), 0);
}

#[test]
fn spins_count_apart_only_on_request() {
    // The slot takes a T in each of its four facings.
    let slot = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let board = Board::from(&Field::from_rows(&slot).unwrap());
    let spins = |wanted| {
        let placements = listed(counting(wanted), &board, Kind::T);
        placements.iter().filter(|placement| placement.spin != Spin::None).count()
    };
    assert_eq!(spins(false), 0);
    assert_eq!(spins(true), 4);
    assert!(count(&slot, "T", true) > count(&slot, "T", false));
    assert_eq!(count(&slot, "L", true), count(&slot, "L", false));
}

#[test]
fn progress_counts_up_to_its_total() {
    let mut reports = Vec::new();
    perft(&Field::default(), &kinds("OOT"), false, &mut |done, total| reports.push((done, total)));
    assert_eq!(reports, (1..=81).map(|done| (done, 81)).collect::<Vec<_>>());
}
