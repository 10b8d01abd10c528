//! Tic-tac-toe in the menu and on its help page.

use crate::screens::catalogue::{Dial, Listing, ModeListing, Records};
use crate::screens::help::Lesson;
use crate::screens::titles;

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "tictactoe",
    title: titles::TIC_TAC_TOE,
    modes: &[
        ModeListing { name: "computer", title: "Computer", summary: "Level 3 never loses", records: Records::Tallies { levels: 3 } },
        ModeListing { name: "two-players", title: "Two players", summary: "Take turns on one screen", records: Records::Tallies { levels: 0 } },
    ],
    dials: &[Dial { label: "Computer level", option: "level", modes: &["computer"], values: "1 2 3", usual: 1 }],
    posters: &["xO. Ox. .Ox"],
    tune: None,
    lessons: &[
        Lesson {
            title: "Three in a row",
            text: "Take turns to mark a cell. Three of your marks in a row, a column or a diagonal win. The first move alternates between rounds.",
            picture: "OO. xxx ...",
        },
        Lesson {
            title: "Two threats",
            text: "Make two lines of two at once, and only one can be blocked. A full board with no line is a draw.",
            picture: "X.X .O. O.X",
        },
        Lesson {
            title: "Keys",
            text: "1 to 9 mark the cells in reading order. Or move with the arrows and mark with Enter. P pauses, R restarts and Escape goes back.",
            picture: "... .X. ...",
        },
    ],
    diagram: |painter, picture, area| painter.marks_diagram(picture, area),
    buttons: &[],
};
