//! Tic-tac-toe in the menu and on its help page.

use crate::audio::Tune;
use crate::shell::{Group, Lesson, Listing, MenuOption, ModeListing, Records};

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "tictactoe",
    title: "tictactoe-title",
    groups: &[
        Group {
            modes: &[
                ModeListing { summary: "tictactoe-computer-summary", records: Records::Tallies { levels: 3 }, options: &[MenuOption::computer_level(3, "2")], ..ModeListing::COMPUTER },
                ModeListing { summary: "tictactoe-two-summary", records: Records::Tallies { levels: 0 }, ..ModeListing::TWO_PLAYERS },
                ModeListing::ONLINE,
            ],
            ..Group::VERSUS
        },
        Group::LEARN,
    ],
    posters: &["xO. Ox. .Ox"],
    tunes: &[Tune::TicTacToe],
    lessons: &[
        Lesson { title: "tictactoe-lesson-three-in-a-row", text: "tictactoe-lesson-three-in-a-row-text", picture: "OO. xxx ..." },
        Lesson { title: "tictactoe-lesson-two-threats", text: "tictactoe-lesson-two-threats-text", picture: "X.X .O. O.X" },
        Lesson { title: "tictactoe-lesson-keys", text: "tictactoe-lesson-keys-text", picture: "... .X. ..." },
    ],
    diagram: |painter, picture, area| painter.marks_diagram(picture, area),
    opens_files: false,
    buttons: &[],
};
