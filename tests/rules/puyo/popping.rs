//! Groups, chains and their scores.

use super::helpers::*;

/// The chain's length and score, and the field that is left.
fn resolved(rows: &[&str]) -> (u32, u64, Vec<String>) {
    let mut field = field(rows);
    let chain = field.resolve();
    (chain.links, chain.score, field.to_rows())
}

fn multiplier(rows: &[&str], link: u32) -> u32 {
    field(rows).link(link).unwrap().multiplier
}

#[test]
fn four_that_touch_pop_but_not_three_or_corners_or_rocks() {
    assert_eq!(resolved(&["R.....", "RRR..."]), (1, 40, vec![]));
    for rows in
        [["......", "RRR.R."], ["..RR..", "RRGG.."], ["R.....", "RR...R"], ["##....", "##...."]]
    {
        assert_eq!(field(&rows).link(1), None, "{rows:?}");
    }
}

#[test]
#[rustfmt::skip]
fn a_pop_takes_only_the_rocks_beside_it_and_they_score_nothing() {
    let (links, score, left) = resolved(&[
        "#.....",
        "##..#.",
        "RRRR##",
    ]);
    assert_eq!((links, score), (1, 40));
    assert_eq!(left, ["#...##"]);
}

#[test]
fn chain_power_goes_0_8_16_and_then_up_by_32() {
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 19].map(|link| multiplier(&["RRRR.."], link)),
        [1, 8, 16, 32, 64, 96, 512]
    );
}

#[test]
fn each_colour_in_a_link_adds_its_bonus() {
    let bonuses = ["R.....", "RG....", "RGB...", "RGBY..", "RGBYP.", "R.R..."]
        .map(|row| multiplier(&[row; 4], 2) - 8);
    assert_eq!(bonuses, [0, 3, 6, 12, 24, 0]);
}

#[test]
fn each_group_adds_the_bonus_of_its_size() {
    let bonuses = Vec::from_iter((4..=12).map(|size| multiplier(&vec!["R....."; size], 2) - 8));
    assert_eq!(bonuses, [0, 2, 3, 4, 5, 6, 7, 10, 10]);
    assert_eq!(resolved(&["RRRRR.", "GGGGGG"]).1, 10 * 11 * (3 + 2 + 3));
}

#[test]
fn chains_of_plain_fours_reach_the_known_totals() {
    for (links, total) in (1..).zip([40, 360, 1000, 2280, 4840]) {
        let mut game = stairs(links as usize);
        game.finish_turn();
        assert_eq!((game.best_chain(), game.score(), game.popped()), (links, total, 4 * links));
        assert_eq!(game.field().to_rows(), ["P....."]);
    }
    let four = field(&["RRRR.."]);
    assert_eq!((1..=19).map(|link| four.link(link).unwrap().score()).sum::<u64>(), 175_080);
}

#[test]
fn a_pop_takes_50_ticks_and_a_whole_link_70() {
    let mut game = stairs(2);
    game.ticks_until(|game| game.popping().is_some());
    assert_eq!(game.ticks_until(|game| game.popping().is_none()), 50);
    assert_eq!(game.ticks_until(|game| game.links() == 2), 20);
}

#[test]
fn a_red_in_the_hidden_row_joins_no_group() {
    let mut game = game_on(Mode::Endless, field(&raised(&["R....."; 3], "#.....", 12)));
    game.put("RG", 0);
    assert_eq!((game.score(), game.field().height(0), game.field().link(1)), (0, 13, None));
}

#[test]
fn it_joins_once_it_drops() {
    let rows = raised(&["R.....", "R.....", "R.....", "R.....", "GGGG.."], "####..", 13);
    let (links, score, _) = resolved(&rows);
    assert_eq!((links, score), (2, 360));
}

#[test]
fn a_rock_in_the_hidden_row_outlasts_a_pop_below_it() {
    let (_, _, left) = resolved(&raised(&["#.....", "RRRR.."], "####..", 13));
    assert_eq!(left, raised(&["#....."], "####..", 11));
}

#[test]
fn alone_an_all_clear_adds_2100_points_to_the_next_chain() {
    let mut game = game_on(Mode::Endless, field(&["RR...."]));
    assert!(game.put("RR", 2).contains(&Event::AllClear));
    game.put("GG", 0);
    assert_eq!((game.score(), game.has_all_clear()), (40, true));
    game.put("BY", 5);
    game.put("GG", 0);
    assert_eq!((game.score(), game.has_all_clear(), game.take_attack()), (2180, false, 0));
}

#[test]
fn a_rock_left_over_spoils_an_all_clear() {
    let mut game = game_on(Mode::Endless, field(&["RR...#"]));
    game.put("RR", 2);
    assert_eq!((game.score(), game.has_all_clear()), (40, false));
}

#[test]
fn a_starting_field_falls_at_once_but_pops_only_after_the_first_pair() {
    let mut game = game_on(Mode::Practice, field(&["RRRR..", "......"]));
    game.wait(5 * SECOND);
    assert_eq!(game.field().to_rows(), ["RRRR.."]);
    game.put("GB", 5);
    assert_eq!(game.score(), 40);
}
