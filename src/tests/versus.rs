use crate::rig::Rig;

fn wait_for(rig: &mut Rig, words: &str) {
    for _ in 0..600 {
        if rig.app.status().contains(words) || rig.app.board().contains(words) {
            return;
        }
        rig.wait(200.0);
    }
    panic!("no {words:?} in {}", rig.app.status());
}

#[test]
fn the_computer_sends_garbage_and_wins_two_rounds_against_an_idle_player() {
    let mut rig = Rig::playing("tetris/computer?level=6&seed=7");
    wait_for(&mut rig, "#");
    rig.lose();
    rig.expect("Ember wins, 2 to 0");
    assert_eq!(rig.app.context.store.results().tally("tetris/computer?level=6").counts, [0, 0, 1]);
}

#[test]
fn two_players_have_their_own_keys() {
    let mut rig = Rig::playing("tetris/two-players?seed=7");
    let board = rig.app.board();
    rig.tap("Period ArrowLeft Enter");
    assert_eq!(rig.app.board(), board);
    rig.tap("KeyC");
    assert_ne!(rig.app.board(), board);
    rig.tap(&"Enter ".repeat(20));
    rig.wait(50.0);
    rig.expect("Player 1 wins the round");
}

#[test]
fn each_game_attacks_the_other() {
    let mut rig = Rig::playing("puyo/computer?rival=tetris&level=4&seed=7");
    wait_for(&mut rig, "#");
    assert_eq!(rig.app.board().lines().count(), 12);
    let mut rig = Rig::playing("tetris/computer?rival=puyo&level=4&seed=7");
    wait_for(&mut rig, "#");
    assert_eq!(rig.app.board().lines().count(), 20);
}
