//! Tetris in the menu and on its help page.

use crate::audio::Tune;
use crate::rules::{Button, Turn};
use crate::screens::catalogue::{Dial, Listing, ModeListing, Records};
use crate::screens::help::Lesson;
use crate::screens::titles;

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "tetris",
    title: titles::TETRIS,
    modes: &[
        ModeListing { name: "marathon", title: "Marathon", summary: "Clear 150 lines to win", records: Records::Scores { counted: "Lines" } },
        ModeListing { name: "sprint", title: "Sprint", summary: "40 lines against the clock", records: Records::Scores { counted: "Lines" } },
        ModeListing { name: "ultra", title: "Ultra", summary: "Two minutes to score", records: Records::Scores { counted: "Lines" } },
        ModeListing { name: "dig", title: "Dig", summary: "Clear ten rows of garbage", records: Records::Scores { counted: "Lines" } },
        ModeListing { name: "daily", title: "Daily", summary: "Today's pieces, 50 lines", records: Records::Scores { counted: "Lines" } },
        ModeListing { name: "classic", title: "Classic", summary: "1988 scoring, no hold", records: Records::Scores { counted: "Lines" } },
        ModeListing { name: "computer", title: "Computer", summary: "First to two rounds", records: Records::Tallies { levels: 8 } },
        ModeListing { name: "two-players", title: "Two players", summary: "One keyboard, or gamepads", records: Records::None },
        ModeListing { name: "practice", title: "Practice", summary: "No hurry, undo and hints", records: Records::None },
    ],
    dials: &[
        Dial { label: "Marathon level", option: "level", modes: &["marathon"], values: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", usual: 0 },
        Dial { label: "Computer level", option: "level", modes: &["computer"], values: "1 2 3 4 5 6 7 8", usual: 0 },
        Dial { label: "Rival plays", option: "rival", modes: &["computer", "two-players"], values: "tetris puyo", usual: 0 },
    ],
    posters: &[
        ".......... .......... .........I .........I .........I .........I .......... .......... ..........
         J......... J......... JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi",
        ".......... .........I .........I .........I .........I .......... J......... J.........
         JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi",
        ".........I .........I .........I J........I J......... JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi",
    ],
    tune: Some(Tune::Korobeiniki),
    lessons: LESSONS,
    diagram: |painter, picture, area| painter.diagram(picture, area),
    // Hold is last, for the mode that has none.
    buttons: &[
        Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop, Button::Turn(Turn::Clockwise),
        Button::Turn(Turn::Anticlockwise), Button::Turn(Turn::Half), Button::Hold,
    ],
};

const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Fill rows",
        text: "Move and turn each falling piece. A full row clears. If the stack reaches the top, the game is over.",
        picture: "...OO.. ...OO.. ....... ....... ....... J..oo.L JJJooLL",
    },
    Lesson {
        title: "Drop",
        text: "The outline shows where a piece will land. Soft drop hurries it. Hard drop locks it there at once.",
        picture: "...T... ..TTT.. ....... ....... ...t... SSttt.Z LLL.JJJ",
    },
    Lesson {
        title: "Hold",
        text: "Put a piece aside and swap it back when it fits. You can do that once for each piece.",
        picture: "IIII... ....... ...ZZ.. ....ZZ. ....... JOOzz.L JOOSzz.",
    },
    Lesson {
        title: "Four at once",
        text: "In Marathon, 1, 2, 3 or 4 rows score 100, 300, 500 or 800, times the level. Every 10 rows is a faster level.",
        picture: "......I ......I ......I LLLSSJI LOOZSJi TOOZZJi TTLLZJi",
    },
    Lesson {
        title: "T-spin",
        text: "Turn a T into a slot with three corners filled: 800, 1200 or 1600 for 1, 2 or 3 rows.",
        picture: "....... ....... ....... LL..... LLL.... JJTTTSS JJJTSSO",
    },
    Lesson {
        title: "Keep it going",
        text: "Clear with piece after piece for a combo. Fours and T-spins back to back earn half as much again.",
        picture: "..OO... ..OO... ....... JJ..LOO JZ..LOO ZZooLLI ZTooSSI",
    },
    Lesson {
        title: "Versus",
        text: "Doubles, triples, quads, T-spins and combos send rows to your rival. The meter shows rows that wait for you: attack to cancel them.",
        picture: "....... ..T.... .TTT... JJ..SS. ####.## ####.## #.#####",
    },
    Lesson {
        title: "Finesse",
        text: "Hold a key to reach the wall, and turn the short way. A piece that takes more presses than it needs is a fault. PPS is pieces a second, and KPP keys a piece.",
        picture: "...T... ..TTT.. ....... ....... ....... .t..... ttt....",
    },
    Lesson {
        title: "Classic",
        text: "Classic pays 100, 400, 900 or 2000 a clear, more at high levels. It has no hold or spins, and ends when a block stays in the top row.",
        picture: "...L... ...L... ..ZLL.. .ZZOO.. .ZTOO.S JTTT.SS JJJ.IS.",
    },
];
