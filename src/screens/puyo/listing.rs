//! Puyo in the menu and on its help page.

use crate::audio::Tune;
use crate::rules::{Button, Turn};
use crate::screens::catalogue::{Dial, Listing, ModeListing, Records};
use crate::screens::help::Lesson;
use crate::screens::titles;

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "puyo",
    title: titles::PUYO,
    modes: &[
        ModeListing { name: "endless", title: "Endless", summary: "It quickens as you play", records: Records::Scores { counted: "Chain" } },
        ModeListing { name: "rocks", title: "Rocks", summary: "Rocks keep dropping in", records: Records::Scores { counted: "Chain" } },
        ModeListing { name: "computer", title: "Computer", summary: "First to two rounds", records: Records::Tallies { levels: 5 } },
        ModeListing { name: "two-players", title: "Two players", summary: "One keyboard, or gamepads", records: Records::None },
        ModeListing { name: "practice", title: "Practice", summary: "No hurry, undo and hints", records: Records::None },
    ],
    dials: &[
        Dial { label: "Computer level", option: "level", modes: &["computer"], values: "1 2 3 4 5", usual: 0 },
        Dial { label: "Rival plays", option: "rival", modes: &["computer", "two-players"], values: "puyo tetris", usual: 0 },
        Dial { label: "Colours", option: "colours", modes: &["endless", "rocks", "computer", "two-players", "practice"], values: "3 4 5", usual: 1 },
    ],
    posters: &[
        "..Y... ..R... ...... ...... ...... G....# GB..YY RGB#PY RRGBPP GGBBYY",
        "..Y... ..R... ...... G....# GB..YY RGB#PY RRGBPP GGBBYY",
        "..YR.. G....# GB..YY RGB#PY RRGBPP GGBBYY",
    ],
    tune: Some(Tune::Puyo),
    lessons: LESSONS,
    diagram: |painter, picture, area| painter.puyo_diagram(picture, area),
    buttons: &[
        Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop,
        Button::Turn(Turn::Clockwise), Button::Turn(Turn::Anticlockwise),
    ],
};

const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Pop four",
        text: "Four or more of a colour that touch will pop. If the marked cell at the top fills, the game is over.",
        picture: "...... ...... ...... ..r... .Brr.Y BBGrGY",
    },
    Lesson {
        title: "A chain: 1",
        text: "Stack three reds. Stack three greens beside them, and put a fourth green on top of the reds.",
        picture: "...... ...... .G.... .RG... .RG... .RG...",
    },
    Lesson {
        title: "A chain: 2",
        text: "Drop one more red against the reds. They pop, and the green on top falls.",
        picture: "...... ...... .G.... .rG... .rG... rrG...",
    },
    Lesson {
        title: "A chain: 3",
        text: "It lands by the other greens, and they pop too. That is a chain of two: 360 points, not 80.",
        picture: "...... ...... ...... ..g... ..g... .gg...",
    },
    Lesson {
        title: "Longer",
        text: "Add more steps the same way. Three links score 1,000 and five score 4,840. Try it in Practice.",
        picture: "...... ...... .GBYR. .RGBYR .RGBYR .RGBYR",
    },
    Lesson {
        title: "Rocks",
        text: "A rock goes only when a puyo beside it pops. Your chains send rocks to a rival, and cancel those that wait above your field.",
        picture: "...... ...... ...... #.#..# #bb#.# Y#bbG#",
    },
];
