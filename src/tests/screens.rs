//! The way to each screen, for tests that visit them all.

use crate::platform::Input;
use crate::rig::Rig;
use crate::shell::Route;
use crate::text::text;
use crate::ui::keys::Tool;

pub const REPLAYS: [&str; 2] = [
    include_str!("../../tests/fixtures/replays-v1/tetris-dig.txt"),
    include_str!("../../tests/fixtures/replays-v1/puyo-computer.txt"),
];
const LINKS: &str = "tetris/marathon?level=20 tetris/sprint tetris/ultra tetris/dig tetris/daily tetris/classic tetris/practice \
    tetris/zen tetris/survival?rules=league tetris/master tetris/dig?lines=endless tetris/custom?entry=9&stack=fading&garbage=99 \
    tetris/computer?level=3 tetris/two-players?rival=puyo puyo/endless puyo/rocks puyo/practice puyo/computer?rival=tetris \
    puyo/two-players chess/computer chess/two-players?clock=1 \
    chess/computer?clock=1+2 chess/analysis?pgn=1.e4{a}(1.d4!%20d5(1...f5))e5 tictactoe/computer tictactoe/two-players nonsense \
    tetris/learn puyo/learn?lesson=key chess/learn?lesson=ladder tetris/learn?lesson=first-steps tetris/puzzles puyo/puzzles \
    chess/puzzles?level=1 tetris/openers tetris/openers?opener=tki tetris/finesse drills today";
/// Screens that no link opens: a link, and the messages on the buttons to press there.
const BEHIND_BUTTONS: [(&str, &[&str]); 6] = [
    ("", &["tetris-title", "tetris-custom"]),
    ("", &["tetris-title", "progress"]),
    (REPLAYS[0], &["review"]),
    (REPLAYS[1], &["review"]),
    (REPLAYS[0], &["race"]),
    (REPLAYS[1], &[]),
];
/// A link, and a page of its tools.
const PANELS: [(&str, Tool); 8] = [
    ("tetris/practice", Tool::Edit),
    ("tetris/practice", Tool::More),
    ("tetris/practice", Tool::Solve),
    ("puyo/practice", Tool::Edit),
    ("puyo/practice?field=pg0ra09i0", Tool::Steps),
    ("chess/analysis", Tool::Edit),
    ("chess/analysis?moves=e4", Tool::New),
    ("chess/analysis", Tool::More),
];

/// Every page that the shell opens by itself.
fn pages() -> Vec<Route> {
    use Route::*;
    let own = [Home, Seed, Name, Code, Brokers, Games, Drills, Today, Trophies, Settings(None)];
    let of_settings = [Keys, Gamepad, TouchButtons, Handling, Figures, CustomName];
    let named = [
        (Modes as fn(String) -> Route, "puyo"),
        (Help, "chess"),
        (PastGames, "chess"),
        (Ladder, "tetris"),
        (Scores, ""),
        (PadSetup, "pad"),
    ];
    own.into_iter()
        .chain(of_settings)
        .chain(named.map(|(route, name)| route(name.into())))
        .collect()
}

/// Leads from the menu to one screen.
pub type Opening = Box<dyn Fn(&mut Rig)>;

pub fn openings() -> Vec<Opening> {
    let mut all: Vec<Opening> = Vec::new();
    for (link, buttons) in
        LINKS.split_whitespace().map(|link| (link, &[][..])).chain(BEHIND_BUTTONS)
    {
        all.push(Box::new(move |rig| {
            rig.send([Input::Link(link.to_owned())]);
            buttons.iter().for_each(|&button| rig.click(text!(button)));
        }));
    }
    for (link, tool) in PANELS {
        all.push(Box::new(move |rig| {
            rig.start(link);
            rig.go_to(&[&rig.path[..], &[Route::Panel(tool)]].concat(), link);
            assert_eq!(rig.path.last(), Some(&Route::Panel(tool)), "in {link}");
        }));
    }
    for page in pages() {
        all.push(Box::new(move |rig| {
            rig.go_to(&[Route::Home, page.clone()], "");
            assert_eq!(rig.path.last(), Some(&page));
        }));
    }
    all
}
