//! Puyo in the menu and on its help page.

use crate::audio::Tune;
use crate::rules::{Button, Turn};
use crate::shell::{Group, Lesson, Listing, MenuOption, ModeListing, Records, Values};
use crate::ui::Icon;

const SCORES: Records = Records::Scores { counted: "chain" };
const LEVEL: MenuOption =
    MenuOption { name: "level", label: "option-level", values: Values::Range(1, 15), usual: "1" };
const COLOURS: MenuOption = MenuOption {
    name: "colours",
    label: "option-colours",
    values: Values::Range(3, 5),
    usual: "4",
};
const RIVAL: MenuOption = MenuOption {
    name: "rival",
    label: "option-rival",
    values: Values::Named(&[("puyo", "puyo-title"), ("tetris", "tetris-title")]),
    usual: "puyo",
};

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "puyo",
    title: "puyo-title",
    groups: &[
        Group {
            options: &[LEVEL, COLOURS],
            modes: &[
                ModeListing { name: "endless", title: "puyo-endless", summary: "puyo-endless-summary", icon: Icon::ENDLESS, records: SCORES, options: &[] },
                ModeListing { name: "rocks", title: "puyo-rocks", summary: "puyo-rocks-summary", icon: Icon::ROCK, records: SCORES, options: &[] },
            ],
            ..Group::PLAY
        },
        Group {
            options: &[RIVAL, COLOURS, MenuOption::ROUNDS],
            modes: &[
                ModeListing { records: Records::Tallies { levels: 5 }, options: &[MenuOption::computer_level(5, "1")], ..ModeListing::COMPUTER },
                ModeListing::TWO_PLAYERS,
                ModeListing::ONLINE,
            ],
            ..Group::VERSUS
        },
        Group { modes: &[ModeListing::LEARN, ModeListing::PUZZLES, ModeListing::DRILLS, ModeListing { options: &[COLOURS], ..ModeListing::PRACTICE }], ..Group::LEARN },
    ],
    posters: &[
        "..Y... ..R... ...... ...... ...... G....# GB..YY RGB#PY RRGBPP GGBBYY",
        "..Y... ..R... ...... G....# GB..YY RGB#PY RRGBPP GGBBYY",
        "..YR.. G....# GB..YY RGB#PY RRGBPP GGBBYY",
    ],
    tunes: &[Tune::Puyo, Tune::Night, Tune::Drive],
    lessons: LESSONS,
    diagram: |painter, picture, area| painter.puyo_diagram(picture, area),
    opens_files: false,
    buttons: &[
        Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop,
        Button::Turn(Turn::Clockwise), Button::Turn(Turn::Anticlockwise),
    ],
};

#[rustfmt::skip]
const LESSONS: &[Lesson] = &[
    Lesson { title: "puyo-lesson-pop-four", text: "puyo-lesson-pop-four-text", picture: "...... ...... ...... ..r... .Brr.Y BBGrGY" },
    Lesson { title: "puyo-lesson-a-chain-1", text: "puyo-lesson-a-chain-1-text", picture: "...... ...... .G.... .RG... .RG... .RG..." },
    Lesson { title: "puyo-lesson-a-chain-2", text: "puyo-lesson-a-chain-2-text", picture: "...... ...... .G.... .rG... .rG... rrG..." },
    Lesson { title: "puyo-lesson-a-chain-3", text: "puyo-lesson-a-chain-3-text", picture: "...... ...... ...... ..g... ..g... .gg..." },
    Lesson { title: "puyo-lesson-longer", text: "puyo-lesson-longer-text", picture: "...... ...... .GBYR. .RGBYR .RGBYR .RGBYR" },
    Lesson { title: "puyo-lesson-rocks", text: "puyo-lesson-rocks-text", picture: "...... ...... ...... #.#..# #bb#.# Y#bbG#" },
];
