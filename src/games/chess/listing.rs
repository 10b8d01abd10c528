//! Chess in the menu and on its help page.

use crate::audio::Tune;
use crate::bots::chess::{LEVELS, rating};
use crate::formats::link::ANALYSIS;
use crate::shell::{Group, Lesson, Listing, MenuOption, ModeListing, Records, Values};
use crate::text::text;
use crate::ui::Icon;

fn clocks() -> Vec<(String, String)> {
    let shown = |clock| if clock == "0" { text!("off") } else { clock };
    let clocks = "0 1 2+1 3 3+2 5 5+3 10 10+5 15 15+10 30".split(' ');
    clocks.map(|clock| (clock.to_owned(), shown(clock).to_owned())).collect()
}

fn levels() -> Vec<(String, String)> {
    let shown = |level| text!("computer-rated", name = level, rating = rating(level).to_string());
    LEVELS.map(|level| (level.to_string(), shown(level))).collect()
}

const LEVEL: MenuOption =
    MenuOption { values: Values::Made(levels), ..MenuOption::computer_level(8, "2") };

const CLOCK: MenuOption =
    MenuOption { name: "clock", label: "option-clock", values: Values::Made(clocks), usual: "0" };
const SIDE: MenuOption = MenuOption {
    name: "side",
    label: "option-side",
    values: Values::Named(&[("white", "chess-white"), ("black", "chess-black")]),
    usual: "white",
};

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "chess",
    title: "chess-title",
    groups: &[
        Group {
            options: &[CLOCK],
            modes: &[
                ModeListing { summary: "chess-computer-summary", records: Records::Tallies { levels: 8 }, options: &[LEVEL, SIDE], ..ModeListing::COMPUTER },
                ModeListing { summary: "chess-two-summary", ..ModeListing::TWO_PLAYERS },
                ModeListing::ONLINE,
            ],
            ..Group::VERSUS
        },
        Group {
            modes: &[ModeListing::LEARN, ModeListing::PUZZLES, ModeListing::DRILLS, ModeListing { name: ANALYSIS, title: "analysis", summary: "analysis-summary", icon: Icon::CHART, ..ModeListing::COMPUTER }],
            ..Group::LEARN
        },
    ],
    posters: &["q.rk .ppp .... ..N. .B.. .... .PPP Q.RK", "q.rk .ppp ..N. .B.. .PPP Q.RK", "q.rk .ppp .BN. Q..K"],
    tunes: &[Tune::Chess],
    lessons: LESSONS,
    diagram: |painter, picture, area| painter.chess_diagram(picture, area),
    opens_files: true,
    buttons: &[],
};

#[rustfmt::skip]
const LESSONS: &[Lesson] = &[
    Lesson { title: "chess-lesson-moving", text: "chess-lesson-moving-text", picture: ".*.* *... ..N. *..." },
    Lesson { title: "chess-lesson-checkmate", text: "chess-lesson-checkmate-text", picture: "R..k ..pp .... ...K" },
    Lesson { title: "chess-lesson-castling", text: "chess-lesson-castling-text", picture: ".... .... .PPP K.*R" },
    Lesson { title: "chess-lesson-en-passant", text: "chess-lesson-en-passant-text", picture: ".... ..*. .Pp. ...." },
    Lesson { title: "chess-lesson-promotion", text: "chess-lesson-promotion-text", picture: ".*.. .P.. .... QRBN" },
    Lesson { title: "chess-lesson-draws", text: "chess-lesson-draws-text", picture: "...k .Q.. .... .K.." },
    Lesson { title: "chess-lesson-keys", text: "chess-lesson-keys-text", picture: "rnbq pppp PPPP RNBQ" },
    Lesson { title: "analysis", text: "chess-lesson-analysis-text", picture: "r..k .*pp N... ...K" },
];
