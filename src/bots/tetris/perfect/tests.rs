//! Holds the solver to a search that has no tables and prunes nothing.

use std::collections::BTreeSet;

use super::*;
use crate::bots::tetris::placements::Placements;
use crate::bots::tetris::{Board, Conditions, Hold, Placement, Situation, place};
use crate::bots::thinking::{Thinking, decide};
use crate::formats::pattern;
use crate::rules::random::{Random, Seed};
use crate::rules::tetris::{Block, Field, Game, Kind, Mode, Setup};

type Tiling = BTreeSet<[(u8, u8); 4]>;

const OPENER: [&str; 4] = ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"];

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

fn situation(rows: &[&str], queue: &str, bag: &str) -> Situation {
    let board = Board::from(&Field::from_rows(rows).unwrap());
    Situation {
        board,
        queue: kinds(queue),
        bag: kinds(bag),
        hold: Hold::Now,
        ..Situation::default()
    }
}

fn survey(situation: &Situation) -> Findings {
    decide::<Survey>(Inquiry::new(situation.clone(), u32::MAX))
}

/// Every way to clear `rows`, which are the first field's numbers for the rows that are left.
fn brute_force(
    field: &Field,
    rows: &[u8],
    queue: &[Kind],
    hold: Hold,
    placements: &mut Placements,
) -> BTreeSet<Tiling> {
    if rows.is_empty() {
        return BTreeSet::from([Tiling::new()]);
    }
    let mut tilings = BTreeSet::new();
    for taken in 0..queue.len().min(if hold == Hold::Now { 2 } else { 1 }) {
        let (mut rest, mut pieces) = (queue.to_vec(), Vec::new());
        let found = placements.find(&Board::from(field), rest.remove(taken));
        found.for_each(|spot| pieces.push(Placement::from(spot).piece));
        for piece in pieces.into_iter().filter(|it| it.cells()[3].1 < rows.len() as i32) {
            let cells = piece.cells().map(|(x, y)| (x as u8, rows[y as usize]));
            let (mut field, mut rows) = (field.clone(), rows.to_vec());
            field.place(piece);
            field.clear_full_rows().iter().rev().for_each(|&(y, _)| _ = rows.remove(y as usize));
            let hold = if hold == Hold::Later { Hold::Now } else { hold };
            for mut tiling in brute_force(&field, &rows, &rest, hold, placements) {
                tiling.insert(cells);
                tilings.insert(tiling);
            }
        }
    }
    tilings
}

/// Full rows, with a ragged pit dug in them that takes `pieces`.
fn random_field(random: &mut Random, rows: i32, pieces: i32) -> Field {
    let mut field = Field::default();
    (0..rows * 10).for_each(|cell| field.set(cell % 10, cell / 10, Some(Block::Garbage)));
    let (width, mut gaps) = (4 * pieces / rows + 2, 0);
    let left = random.below((11 - width) as u32) as i32;
    while gaps < 4 * pieces {
        let (x, y) = (left + random.below(width as u32) as i32, random.below(rows as u32) as i32);
        let is_beside = field.is_free(x - 1, y) || field.is_free(x + 1, y);
        if !field.is_free(x, y) && (field.is_free(x, y + 1) || is_beside && random.below(4) == 0) {
            field.set(x, y, None);
            gaps += 1;
        }
    }
    field
}

#[test]
fn it_finds_just_the_solutions_that_a_brute_force_does() {
    let (mut random, mut solved, mut split) = (Random::new(Seed(1)), 0, 0);
    for case in 0..1500 {
        let rows = 2 + case % 7;
        let pieces = (2 + random.below(3) as i32).max(rows / 2);
        let field = random_field(&mut random, rows, pieces);
        let (board, hold) = (
            Board::from(&field),
            [Hold::Now, Hold::Now, Hold::Later, Hold::Never][case as usize % 4],
        );
        let queue = Vec::from_iter(
            (0..pieces as u32 + random.below(2)).map(|_| Kind::ALL[random.below(7) as usize]),
        );
        let conditions = Conditions { has_half_turns: case % 3 == 0, ..Conditions::default() };
        let numbers = Vec::from_iter(0..rows as u8);
        let expected =
            brute_force(&field, &numbers, &queue, hold, &mut Placements::new(conditions));

        let mut counter = Counter::new(conditions, hold, board, rows as u32, usize::MAX).unwrap();
        let case = format!("{queue:?} with {hold:?} on {:#?}", field.to_rows());
        assert_eq!(counter.clears(&queue), Ok(!expected.is_empty()), "{case}");
        let findings =
            survey(&Situation { conditions, board, queue, hold, ..Situation::default() });
        let tiling =
            |solution: &Solution| Tiling::from_iter(solution.iter().map(|laid| laid.cells));
        let mut found = Vec::from_iter(findings.solutions.iter().map(tiling));
        found.sort();
        assert!(findings.are_all && found.iter().eq(&expected), "{case}");
        solved += usize::from(!found.is_empty());
        let is_split = |cells: &[(u8, u8); 4]| cells.windows(2).any(|it| it[1].1 > it[0].1 + 1);
        split += usize::from(found.iter().flatten().any(is_split));
    }
    assert!(solved > 100 && split > 20, "{solved} solved, and {split} with a split piece");
}

#[test]
fn every_solution_can_be_played_with_the_games_own_buttons() {
    let mut start =
        Game::on_field(Setup::new(Mode::Computer, Seed(1)), Field::from_rows(&OPENER).unwrap());
    start.set_queue(&kinds("TJSZOL"));
    start.set_held(Some(Kind::I));
    let findings = survey(&Situation::of(&start));
    assert!(findings.solutions.len() > 1 && findings.rows == 4);
    for solution in findings.solutions {
        let mut game = start.clone();
        assert!(solution.iter().all(|laid| place(&mut game, laid.placement)));
        assert_eq!(game.field().height(), 0);
    }
}

#[test]
fn the_narrow_searches_of_a_long_hand_lose_no_solution() {
    let Situation { conditions, board, hold, .. } =
        situation(&["X.........", "X.........", "XX..X.....", "XXX......."], "", "");
    let mut counter = Counter::new(conditions, hold, board, 4, usize::MAX).unwrap();
    let queues = pattern::read("SZSZOO,*p3").unwrap().queues(9).unwrap();
    // As solution-finder counts them.
    assert_eq!(queues.filter(|queue| counter.clears(queue).unwrap()).count(), 44);
}

#[test]
fn the_chance_runs_through_the_rest_of_the_bag_and_on_into_the_next() {
    let mut position = situation(&OPENER, "TJ", "IO");
    let chance = decide::<Odds>(Inquiry::new(position.clone(), u32::MAX)).unwrap();
    let mut cleared = 0;
    for start in ["TJIO", "TJOI"] {
        for next in Kind::ALL {
            position.queue = [kinds(start), vec![next]].concat();
            cleared += u32::from(!survey(&position).solutions.is_empty());
        }
    }
    assert!((1..14).contains(&cleared));
    assert_eq!(chance, Chance { rows: 4, queues: 14, tried: 14, cleared });
    assert_eq!(decide::<Odds>(Inquiry::new(situation(&["X.X.X....."], "T", ""), u32::MAX)), None);
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let position = situation(&[], "SZSZSZSZSZS", "");
    let cut_short = decide::<Survey>(Inquiry::new(position.clone(), 1));
    assert!(!cut_short.are_all && cut_short.solutions.is_empty());
    assert!(survey(&position).are_all);

    let mut hurried = Odds::begin(Inquiry::new(situation(&[], "IOTSZJL", ""), u32::MAX));
    hurried.think();
    assert!(hurried.answer().is_some_and(|chance| chance.tried < chance.queues));
    // Four I pieces would clear it, but it is higher than the solver goes.
    assert!(!survey(&situation(&["XXXXXXXXX."; 16], "IIII", "")).are_all);
}

#[test]
fn a_counter_that_is_short_of_memory_forgets_or_gives_up_but_never_miscounts() {
    let board = situation(&OPENER, "", "").board;
    let count = |most_bytes| {
        let mut counter =
            Counter::new(Conditions::default(), Hold::Now, board, 4, most_bytes).unwrap();
        let queues = (0..7usize.pow(5))
            .step_by(5)
            .map(|it| [1, 7, 49, 343, 2401].map(|unit| Kind::ALL[it / unit % 7]));
        queues.map(|queue| counter.clears(&queue).map(u32::from)).sum::<Result<u32, _>>()
    };
    assert_eq!((count(100_000), count(100)), (Ok(count(usize::MAX).unwrap()), Err(TooHard)));
}
