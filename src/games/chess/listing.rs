//! Chess in the menu and on its help page.

use crate::shell::{Group, Lesson, Listing, MenuOption, ModeListing, Records, Values};

const CLOCK: MenuOption = MenuOption {
    name: "clock",
    label: "option-clock",
    values: Values::Numbers(&[0, 1, 3, 5, 10, 15, 30]),
    usual: "0",
};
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
                ModeListing { summary: "chess-computer-summary", records: Records::Tallies { levels: 8 }, options: &[MenuOption::computer_level(8, "2"), SIDE], ..ModeListing::COMPUTER },
                ModeListing { summary: "chess-two-summary", ..ModeListing::TWO_PLAYERS },
                ModeListing::ONLINE,
            ],
            ..Group::VERSUS
        },
        Group::LEARN,
    ],
    posters: &["q.rk .ppp .... ..N. .B.. .... .PPP Q.RK", "q.rk .ppp ..N. .B.. .PPP Q.RK", "q.rk .ppp .BN. Q..K"],
    tune: None,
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
];
