//! Tetris in the menu and on its help page.

use crate::audio::Tune;
use crate::rules::{Button, Turn};
use crate::shell::{Group, Lesson, Listing, MenuOption, ModeListing, Records, Values};
use crate::ui::Icon;

const SCORES: Records = Records::Scores { counted: "lines" };
const LEVEL: MenuOption =
    MenuOption { name: "level", label: "option-level", values: Values::Range(1, 20), usual: "1" };
const RIVAL: MenuOption = MenuOption {
    name: "rival",
    label: "option-rival",
    values: Values::Named(&[("tetris", "tetris-title"), ("puyo", "puyo-title")]),
    usual: "tetris",
};

const RULES: MenuOption = MenuOption {
    name: "rules",
    label: "rule-rules",
    values: Values::Named(&[("guideline", "value-guideline"), ("league", "value-league")]),
    usual: "guideline",
};
const LINES: MenuOption = MenuOption {
    name: "lines",
    label: "lines",
    values: Values::Numbers(&[20, 40, 100, 1000]),
    usual: "40",
};
const ROWS: MenuOption = MenuOption {
    name: "lines",
    label: "option-rows",
    values: Values::Named(&[
        ("10", "dig-10"),
        ("18", "dig-18"),
        ("100", "dig-100"),
        ("endless", "value-endless"),
    ]),
    usual: "10",
};
const SECONDS: MenuOption = MenuOption {
    name: "seconds",
    label: "option-length",
    values: Values::Named(&[("60", "ultra-60"), ("120", "ultra-120"), ("180", "ultra-180")]),
    usual: "120",
};

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "tetris",
    title: "tetris-title",
    groups: &[
        Group {
            modes: &[
                ModeListing { name: "marathon", title: "tetris-marathon", summary: "tetris-marathon-summary", icon: Icon::FLAG, records: SCORES, options: &[LEVEL] },
                ModeListing { name: "sprint", title: "tetris-sprint", summary: "tetris-sprint-summary", icon: Icon::STOPWATCH, records: SCORES, options: &[LINES] },
                ModeListing { name: "ultra", title: "tetris-ultra", summary: "tetris-ultra-summary", icon: Icon::BOLT, records: SCORES, options: &[SECONDS] },
                ModeListing { name: "dig", title: "tetris-dig", summary: "tetris-dig-summary", icon: Icon::SHOVEL, records: SCORES, options: &[ROWS] },
            ],
            options: &[RULES],
            ..Group::PLAY
        },
        Group {
            options: &[RIVAL, RULES, MenuOption::ROUNDS],
            modes: &[
                ModeListing { records: Records::Tallies { levels: 8 }, options: &[MenuOption::computer_level(8, "1")], ..ModeListing::COMPUTER },
                ModeListing::TWO_PLAYERS,
                ModeListing::ONLINE,
            ],
            ..Group::VERSUS
        },
        Group {
            name: "endurance",
            title: "group-endurance",
            options: &[RULES],
            modes: &[
                ModeListing { name: "zen", title: "tetris-zen", summary: "tetris-zen-summary", icon: Icon::ENDLESS, records: Records::None, options: &[] },
                ModeListing { name: "survival", title: "tetris-survival", summary: "tetris-survival-summary", icon: Icon::ROCK, records: SCORES, options: &[] },
                ModeListing { name: "master", title: "tetris-master", summary: "tetris-master-summary", icon: Icon::CROWN, records: SCORES, options: &[] },
            ],
        },
        Group {
            name: "own-rules",
            title: "group-own-rules",
            options: &[],
            modes: &[
                ModeListing { name: "daily", title: "tetris-daily", summary: "tetris-daily-summary", icon: Icon::CALENDAR, records: SCORES, options: &[] },
                ModeListing { name: "classic", title: "tetris-classic", summary: "tetris-classic-summary", icon: Icon::HANDHELD, records: SCORES, options: &[] },
                ModeListing { name: "custom", title: "tetris-custom", summary: "tetris-custom-summary", icon: Icon::MENU, records: SCORES, options: &[] },
            ],
        },
        Group {
            modes: &[
                ModeListing::LEARN,
                ModeListing::PUZZLES,
                ModeListing::DRILLS,
                ModeListing { name: "openers", title: "mode-openers", summary: "mode-openers-summary", icon: Icon::STAR, ..ModeListing::LEARN },
                ModeListing { name: "finesse", title: "mode-finesse", summary: "mode-finesse-summary", icon: Icon::TICK, ..ModeListing::LEARN },
                ModeListing { options: &[RULES], ..ModeListing::PRACTICE },
            ],
            ..Group::LEARN
        },
    ],
    posters: &[
        ".......... .......... .........I .........I .........I .........I .......... .......... ..........
         J......... J......... JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi",
        ".......... .........I .........I .........I .........I .......... J......... J.........
         JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi",
        ".........I .........I .........I J........I J......... JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi",
    ],
    tunes: &[Tune::Korobeiniki, Tune::Drive, Tune::Night],
    lessons: LESSONS,
    diagram: |painter, picture, area| painter.diagram(picture, area),
    // Hold is last, for the mode that has none.
    opens_files: false,
    buttons: &[
        Button::Left, Button::Right, Button::SoftDrop, Button::HardDrop, Button::Turn(Turn::Clockwise),
        Button::Turn(Turn::Anticlockwise), Button::Turn(Turn::Half), Button::Hold,
    ],
};

#[rustfmt::skip]
const LESSONS: &[Lesson] = &[
    Lesson { title: "tetris-lesson-fill-rows", text: "tetris-lesson-fill-rows-text", picture: "...OO.. ...OO.. ....... ....... ....... J..oo.L JJJooLL" },
    Lesson { title: "tetris-lesson-drop", text: "tetris-lesson-drop-text", picture: "...T... ..TTT.. ....... ....... ...t... SSttt.Z LLL.JJJ" },
    Lesson { title: "tetris-lesson-hold", text: "tetris-lesson-hold-text", picture: "IIII... ....... ...ZZ.. ....ZZ. ....... JOOzz.L JOOSzz." },
    Lesson { title: "tetris-lesson-four-at-once", text: "tetris-lesson-four-at-once-text", picture: "......I ......I ......I LLLSSJI LOOZSJi TOOZZJi TTLLZJi" },
    Lesson { title: "tetris-lesson-t-spin", text: "tetris-lesson-t-spin-text", picture: "....... ....... ....... LL..... LLL.... JJTTTSS JJJTSSO" },
    Lesson { title: "tetris-lesson-keep-it-going", text: "tetris-lesson-keep-it-going-text", picture: "..OO... ..OO... ....... JJ..LOO JZ..LOO ZZooLLI ZTooSSI" },
    Lesson { title: "tetris-lesson-versus", text: "tetris-lesson-versus-text", picture: "....... ..T.... .TTT... JJ..SS. ####.## ####.## #.#####" },
    Lesson { title: "tetris-lesson-finesse", text: "tetris-lesson-finesse-text", picture: "...T... ..TTT.. ....... ....... ....... .t..... ttt...." },
    Lesson { title: "tetris-lesson-classic", text: "tetris-lesson-classic-text", picture: "...L... ...L... ..ZLL.. .ZZOO.. .ZTOO.S JTTT.SS JJJ.IS." },
];
