//! The figures beside the field, after a game and over the weeks.

use super::fit::check;
use super::replays::sprint;
use crate::platform::Input;
use crate::rig::Rig;
use crate::rules::tetris::Totals;

fn pieces(rig: &Rig) -> u32 {
    Rig::with(rig.storage.clone())
        .app
        .context
        .store
        .training()
        .weeks(false)
        .values()
        .map(|it| it.pieces)
        .sum()
}

#[test]
fn a_newcomer_sees_no_jargon_and_a_figure_explains_itself_when_chosen() {
    let mut rig = Rig::playing("tetris/sprint");
    assert!(["PPS", "KPP", "FAULTS", "APM"].iter().all(|label| rig.find(label).is_none()));
    rig.tap("KeyP");
    rig.click("Settings");
    rig.click("Figures beside the field");
    rig.tap("ArrowDown Enter");
    rig.expect("KPP Always. KPP is keys a piece");
    rig.tap("Escape Escape KeyP");
    assert!(rig.find("KPP").is_some() && rig.find("PPS").is_none());
}

#[test]
fn a_match_shows_each_seats_figures_in_play_and_in_its_result() {
    let mut rig = Rig::playing("tetris/computer?rounds=1&level=8&seed=7");
    assert_eq!(rig.written().iter().filter(|(line, _)| line.starts_with("APM")).count(), 2);
    while !rig.app.status().contains("Game over") {
        rig.wait(1000.0);
    }
    rig.expect("You, APM 0.0, APP 0.00, VS 0.0, Dug 0. Zenith, APM ");
    assert!(!rig.app.status().contains("Zenith, APM 0.0"));
}

#[test]
fn the_figures_name_each_fault_with_its_best_keys_and_where_the_time_went() {
    let mut rig = Rig::playing("tetris/sprint?seed=7");
    rig.wait(3010.0);
    rig.tap("KeyA KeyA KeyA");
    rig.wait(1000.0);
    rig.tap("Space Space KeyP");
    rig.click("Figures");
    rig.expect("Before a key 0:03, 75%. Steering 0:01, 25%. Slowest: piece 1 0:04.00");
    rig.expect("Faults, with the best keys: #1 Z, column 1 3 keys. Wall ←. Back");
}

#[test]
fn the_pace_is_charted_against_the_best_other_game() {
    let mut rig = sprint(50.0);
    rig.click("Figures");
    assert!(rig.find("Pace in PPS").is_some());
    rig.tap("Escape");
    rig.click("Race best");
    rig.count_down();
    rig.finish_tetris(100.0);
    rig.click("Figures");
    rig.expect("10.00, 10.00");
    assert!(rig.find("Pace, best game dim").is_some());
}

#[test]
fn each_piece_is_counted_once_over_pauses_reloads_restarts_and_imports() {
    let mut rig = Rig::playing("tetris/marathon?seed=7");
    rig.tap("Space Space KeyP KeyP Space");
    rig.reload();
    rig.tap("KeyP Space KeyR");
    assert_eq!(pieces(&rig), 4);

    let (mut other, backup) = (Rig::playing("tetris/ultra"), rig.app.context.store.export());
    other.tap("Space KeyP");
    (0..2).for_each(|_| other.send([Input::Paste(backup.clone())]));
    assert_eq!(pieces(&other), 5);
}

#[test]
fn progress_shows_each_week_and_the_lifetime() {
    let mut rig = Rig::new();
    // A Sunday, and the Monday and Tuesday after it.
    for (day, pieces) in [(20_457, 60), (20_458, 100), (20_459, 140)] {
        let totals = Totals { ticks: 3600, pieces, faults: 6, attack: 30, ..Totals::default() };
        rig.app.context.store.count_training(totals, day == 20_459, 86_400 * day);
    }
    rig.click("Tetris");
    rig.click("Progress");
    rig.expect("Pieces a second, latest first: 2.00, 1.00. Faults in 100 pieces, latest first: 5.00, 10.00. Versus APM, latest first: 30.00");
    rig.expect("Time 3:00. Pieces 300.");
    check(&mut rig, true);
}
