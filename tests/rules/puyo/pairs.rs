//! The list that the pairs come from.

use std::collections::BTreeSet;

use quadcade::rules::puyo::Queue;

use super::helpers::*;

fn puyos(queue: &Queue, pairs: std::ops::Range<u32>) -> Vec<Colour> {
    pairs.map(|index| queue.pair(index)).flat_map(|pair| [pair.pivot, pair.partner]).collect()
}

#[test]
fn the_list_loops_after_128_pairs_with_the_colours_as_equal_as_can_be() {
    for (colours, counts) in
        [(3, [86, 85, 85, 0, 0]), (4, [64, 64, 64, 64, 0]), (5, [52, 51, 51, 51, 51])]
    {
        let queue = Queue::new(Seed(7), colours);
        let list = puyos(&queue, 0..128);
        assert_eq!(
            Colour::ALL.map(|colour| list.iter().filter(|&&it| it == colour).count()),
            counts
        );
        assert_eq!(puyos(&queue, 128..256), list);
    }
}

#[test]
fn the_first_two_pairs_show_at_most_three_colours() {
    for colours in [4, 5] {
        let shown = |seed| BTreeSet::from_iter(puyos(&Queue::new(Seed(seed), colours), 0..2)).len();
        assert_eq!(BTreeSet::from_iter((0..1000).map(shown)), BTreeSet::from([1, 2, 3]));
    }
}

#[test]
fn each_seed_has_its_own_list() {
    let lists = (0..100).map(|seed| puyos(&Queue::new(Seed(seed), 4), 0..16));
    assert_eq!(BTreeSet::from_iter(lists).len(), 100);
}

#[test]
fn the_two_previews_are_the_pairs_that_come() {
    let mut game = game_on(Mode::Endless, Field::default());
    for pair in game.previews() {
        game.finish_turn();
        assert_eq!(game.falling().pair, pair);
    }
}

#[test]
fn neither_pace_nor_rocks_change_the_pairs() {
    let [mut quick, mut slow] = [(); 2].map(|()| game_on(Mode::TwoPlayers, Field::default()));
    for turn in 0..12 {
        assert_eq!(quick.falling().pair, slow.falling().pair);
        slow.hover(37);
        slow.receive(1);
        quick.put("RG", turn % 6);
        slow.put(["RG", "BY"][turn as usize % 2], turn % 6);
    }
    assert_eq!((rocks_on(quick.field()), rocks_on(slow.field())), (0, 12));
}
