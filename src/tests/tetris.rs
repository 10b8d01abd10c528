use crate::platform::{Input, MemoryStorage, TimedInput};
use crate::rig::{FRAME_MS, Rig, down, up};
use crate::rules::random::{Random, Seed};

const SEEDED: &str = "tetris/marathon?seed=7";

#[test]
fn the_board_lists_the_piece_only_while_it_obeys_the_keys() {
    let mut rig = Rig::new();
    rig.send([Input::Link(SEEDED.to_owned())]);
    assert_eq!(rig.app.board(), [".........."; 20].join("\n"));
    rig.count_down();
    assert!(rig.app.board().starts_with("....zz....\n"));
    rig.tap("KeyP");
    assert_eq!(rig.column(), None);
    rig.tap("Escape Space");
    assert!(rig.app.board().ends_with("\n...ZZ.....\n....ZZ...."));
}

#[test]
fn a_key_shows_in_the_next_frame_even_with_no_tick_between() {
    for key in "KeyA KeyS KeyD ArrowLeft ArrowDown ArrowRight KeyW ArrowUp KeyX KeyQ KeyZ KeyE Space KeyC ShiftLeft".split(' ') {
        let mut rig = Rig::playing(SEEDED);
        let before = (rig.app.board(), rig.picture());
        rig.send([down(key)]);
        assert!(rig.app.board() != before.0 && rig.picture() != before.1, "{key}");
    }
}

#[test]
fn keys_inside_one_frame_act_in_the_order_pressed() {
    let last_row = |keys| {
        let mut rig = Rig::playing(SEEDED);
        rig.tap(keys);
        rig.app.board().lines().last().unwrap().to_owned()
    };
    assert_eq!(last_row("Space KeyA"), "....ZZ....");
    assert_eq!(last_row("KeyA Space"), "...ZZ.....");
    assert_eq!(last_row("KeyA KeyA Space"), "..ZZ......");
}

#[test]
fn the_same_timed_keys_give_the_same_game_at_any_frame_rate() {
    let mut random = Random::new(Seed(3));
    let mut inputs = vec![TimedInput {
        time: 0.0,
        input: Input::Link("tetris/marathon?seed=7&level=6".to_owned()),
    }];
    let mut time = 1400.0;
    while time < 14_000.0 {
        let key = ["KeyA", "KeyD", "KeyS", "KeyW", "KeyQ", "KeyA", "KeyD", "Space"]
            [random.below(8) as usize];
        for input in [down(key), up(key)] {
            time += f64::from(random.below(3000)) / 10.0;
            inputs.push(TimedInput { time, input });
        }
    }
    let play_at = |rate: u32, handling: &str| {
        let settings = MemoryStorage::holding("settings", format!(r#"{{"version":1,{handling}}}"#));
        let (mut rig, mut rest) = (Rig::with(settings), inputs.as_slice());
        for frame in 1..=15 * rate {
            let now = f64::from(frame) * 1000.0 / f64::from(rate);
            let arrived;
            (arrived, rest) = rest.split_at(rest.partition_point(|input| input.time <= now));
            rig.app.update(now, arrived, rig.metrics);
        }
        (rig.app.board(), rig.app.status(), rig.written())
    };
    let handlings =
        [r#""das":10"#, r#""das":4.7,"arr":0.3,"dcd":1.1,"irs":"hold""#, r#""das":4.7,"arr":0.86"#];
    let games = handlings.map(|handling| {
        let at_60 = play_at(60, handling);
        assert!(at_60.0.matches(char::is_uppercase).count() >= 16, "{}", at_60.0);
        for rate in [30, 144, 240] {
            assert_eq!(play_at(rate, handling), at_60, "at {rate} frames a second");
        }
        at_60
    });
    assert_ne!(games[1], games[2]);
}

#[test]
fn losing_focus_pauses_adds_no_time_and_lets_every_key_up() {
    let mut rig = Rig::playing(SEEDED);
    rig.send([down("KeyD"), down("KeyS"), Input::FocusLost]);
    rig.now += 60_000.0;
    rig.send([]);
    rig.expect("Paused");
    assert!(!rig.app.is_moving());
    rig.tap("KeyP");
    let board = rig.app.board();
    rig.wait(900.0);
    assert_eq!(rig.app.board(), board);
    assert!(rig.find("0:00").is_some());
}

#[test]
fn a_stalled_frame_is_not_played_out_unseen() {
    let mut rig = Rig::playing(SEEDED);
    let board = rig.app.board();
    rig.now += 60_000.0;
    rig.send([]);
    assert_eq!(rig.app.board(), board);
}

#[test]
fn a_direction_is_held_while_either_of_its_keys_is_and_from_the_countdown() {
    let mut rig = Rig::new();
    rig.send([Input::Link(SEEDED.to_owned()), down("KeyA"), down("ArrowLeft"), down("Space")]);
    rig.wait(1500.0 + FRAME_MS);
    rig.send([up("KeyA")]);
    rig.wait(1200.0);
    assert_eq!(rig.column(), Some(0));
    assert!(!rig.app.board().contains(char::is_uppercase));
}

#[test]
fn the_result_stays_while_hard_drop_is_hammered_and_nothing_moves() {
    let mut rig = Rig::playing(SEEDED);
    rig.lose();
    let (board, status) = (rig.app.board(), rig.app.status());
    for _ in 0..30 {
        rig.wait(300.0);
        rig.tap("Space");
        assert_eq!((rig.app.board(), rig.app.status()), (board.clone(), status.clone()));
    }
    rig.wait(1000.0);
    rig.tap("Space");
    rig.expect("Get ready");
}

#[test]
fn pause_and_restart_have_buttons_and_a_seed_gives_the_same_pieces_again() {
    let mut rig = Rig::playing(SEEDED);
    let fresh = rig.app.board();
    rig.tap("Space");
    rig.click_at(1260, 20);
    rig.expect("Paused");
    rig.click("Resume");
    rig.click_at(1205, 20);
    rig.count_down();
    assert_eq!(rig.app.board(), fresh);
    rig.tap("Space KeyR");
    rig.count_down();
    assert_eq!(rig.app.board(), fresh);
}

#[test]
fn a_result_is_marked_in_its_table_and_is_there_after_a_restart() {
    let mut rig = Rig::playing("tetris/classic?seed=7");
    rig.lose();
    let status = rig.app.status();
    let score = status.split("Score ").nth(1).unwrap().split('.').next().unwrap();
    rig.confirm("High scores");
    rig.expect(&format!("Tetris Classic. 1: {score}, lines 0, level 0, 20"));
    rig.expect(", new.");

    let mut rig = Rig::with(rig.storage);
    rig.click("High scores");
    rig.tap("ArrowLeft");
    rig.expect("Tetris Daily. None yet");
    rig.tap("ArrowRight");
    rig.expect(&format!("Tetris Classic. 1: {score},"));
    assert!(!rig.app.status().contains("new"));
}

#[test]
fn marathon_is_won_at_150_lines_and_playing_on_improves_the_same_entry() {
    let mut rig = Rig::new();
    rig.win_marathon();
    rig.expect("Lines 15");
    rig.expect("Play on");
    assert!(!rig.app.status().contains("Game over"));
    let entries = |rig: &Rig| rig.app.context.store.scores().table("tetris/marathon").to_vec();
    let won = entries(&rig);
    rig.tap("Escape Enter");
    rig.count_down();
    rig.place_tetris_piece();
    rig.send([Input::FocusLost]);
    assert!(entries(&rig)[0].score > won[0].score, "leaving must not lose what came since the win");
    rig.tap("KeyP");
    (0..30).for_each(|_| rig.place_tetris_piece());
    rig.lose();
    let ended = entries(&rig);
    assert!(
        won.len() == 1 && ended.len() == 1 && ended[0].lines > won[0].lines,
        "{won:?} {ended:?}"
    );
}

#[test]
fn a_direction_held_on_resuming_acts_at_once() {
    let mut rig = Rig::playing(SEEDED);
    rig.tap("KeyP");
    rig.send([down("KeyA")]);
    rig.tap("KeyP");
    rig.wait(1200.0);
    assert_eq!(rig.column(), Some(0));
}

#[test]
fn the_countdown_runs_only_while_it_is_seen() {
    let mut rig = Rig::new();
    rig.send([Input::Link(SEEDED.to_owned())]);
    rig.now += 60_000.0;
    rig.tap("KeyP KeyP");
    rig.expect("Get ready");
}

#[test]
fn a_gamepad_works_the_menu_and_the_game_and_has_its_own_legend() {
    let mut rig = Rig::new();
    rig.tap("Pad1South Pad1Down Pad1Down Pad1South");
    rig.expect("Sprint");
    assert!(rig.find("Y").is_some() && rig.find("Space").is_none());
    rig.count_down();
    let column = rig.column().unwrap();
    rig.tap("Pad2Left Pad1StickUp");
    assert_eq!(rig.column(), Some(column - 1));
    rig.tap("Pad1Up Pad1Start");
    rig.expect("Paused");
    assert_eq!(rig.app.board().matches(char::is_uppercase).count(), 4);
}

#[test]
fn the_frames_that_are_passed_over_would_have_shown_nothing_new() {
    for link in ["marathon?level=3", "marathon?level=12", "sprint?", "ultra?", "classic?"] {
        let mut rig = Rig::playing(&format!("tetris/{link}&seed=1"));
        let (mut random, mut passed_over) = (Random::new(Seed(1)), 0.0);
        for _ in 0..600 {
            match random.below(40) {
                0 if rig.column().is_some() => rig.place_tetris_piece(),
                1 => rig.send([down(["KeyA", "KeyD", "KeyS"][random.below(3) as usize])]),
                2..5 => rig.send(["KeyA", "KeyD", "KeyS"].map(up)),
                _ => rig.wait(FRAME_MS),
            }
            let (picture, still) = (rig.picture(), rig.app.still_for());
            rig.wait(still - 0.01);
            assert!(rig.picture() == picture, "{link} changed by {}", rig.now);
            passed_over += still;
        }
        assert!(passed_over > 0.0, "{link}");
    }
}

#[test]
fn a_clears_words_stand_still_for_a_while_and_need_no_frames_then() {
    let mut rig = Rig::playing("tetris/marathon?seed=1");
    while rig.find("+100").is_none() {
        rig.place_tetris_piece();
    }
    let mut passed_over = 0.0;
    while rig.find("+100").is_some() {
        let (picture, still) = (rig.picture(), rig.app.still_for());
        rig.wait(still - 0.01);
        assert!(rig.picture() == picture, "it changed by {}", rig.now);
        passed_over += still;
        rig.wait(FRAME_MS);
    }
    assert!(passed_over > 300.0, "{passed_over}");
}
