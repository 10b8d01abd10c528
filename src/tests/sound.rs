use crate::audio::{Music, Sound, Tune, Volumes};
use crate::rig::Rig;

#[test]
fn each_action_has_its_sound() {
    let mut rig = Rig::new();
    rig.tap("ArrowDown ArrowUp Enter Enter");
    rig.count_down();
    rig.tap("KeyA KeyW KeyC Space");
    use Sound::*;
    assert_eq!(
        rig.app.take_cues().sounds,
        [
            MenuMove, MenuMove, MenuChoose, MenuChoose, Count, Count, Count, Go, Move, Turn, Hold,
            Drop
        ]
    );
    rig.lose();
    let sounds = rig.app.take_cues().sounds;
    assert_eq!(
        (sounds.iter().filter(|&&sound| sound == Danger).count(), sounds.last()),
        (1, Some(&GameOver))
    );

    rig.win_marathon();
    let sounds = rig.app.take_cues().sounds;
    for sound in [Clear(1), Clear(2), Combo(1), Combo(2), LevelUp, Win] {
        assert!(sounds.contains(&sound), "{sound:?}");
    }
}

#[test]
fn music_plays_only_while_the_game_does() {
    let mut rig = Rig::playing("tetris/marathon");
    assert_eq!(rig.app.take_cues().music, Music::Playing(Tune::Korobeiniki));
    rig.tap("KeyP");
    assert_eq!(rig.app.take_cues().music, Music::Paused);
    rig.tap("KeyP");
    rig.lose();
    assert_eq!(rig.app.take_cues().music, Music::Off);
}

#[test]
fn music_and_effects_have_their_own_buttons_and_volumes_and_m_mutes_both() {
    let mut rig = Rig::playing("tetris/marathon");
    let volumes = |rig: &mut Rig| {
        let Volumes { music, effects } = rig.app.take_cues().volumes;
        (music, effects)
    };
    assert_eq!(volumes(&mut rig), (6, 7));
    rig.tap("KeyP");
    rig.focus("Settings");
    rig.tap("ArrowRight Enter KeyP");
    assert_eq!(volumes(&mut rig), (0, 7));
    rig.tap("KeyM");
    assert_eq!(volumes(&mut rig), (0, 0));
    rig.tap("KeyM");
    rig.tap("KeyP");
    rig.focus("Settings");
    rig.tap("ArrowRight ArrowRight Enter");
    assert_eq!(volumes(&mut rig), (6, 0));
    rig.click("Settings");
    rig.tap("ArrowDown ArrowRight ArrowDown ArrowRight");
    assert_eq!(volumes(&mut Rig::with(rig.storage)), (7, 1));
}

#[test]
fn each_place_has_its_tune() {
    for (link, tune) in [
        ("", Tune::Menu),
        ("today", Tune::Menu),
        ("tetris/marathon?level=6", Tune::Drive),
        ("tetris/marathon?level=11", Tune::Night),
        ("tetris/computer", Tune::Duel),
        ("tetris/practice", Tune::Study),
        ("puyo/endless", Tune::Puyo),
        ("chess/two-players", Tune::Chess),
        ("tictactoe/two-players", Tune::TicTacToe),
    ] {
        assert_eq!(Rig::playing(link).app.take_cues().music, Music::Playing(tune), "{link}");
    }
}

#[test]
fn effects_follow_the_piece_and_the_music_grows_with_danger() {
    let mut rig = Rig::playing("tetris/marathon?seed=7");
    rig.tap("KeyA KeyA KeyA");
    let cues = rig.app.take_cues();
    assert!(cues.pan < -20 && cues.intensity == 0, "{cues:?}");
    let mut most = 0;
    while !rig.app.status().contains("Game over") {
        most = most.max(rig.app.take_cues().intensity);
        rig.tap("Space");
        rig.wait(300.0);
    }
    assert_eq!(most, 2);
}
