//! Chess in the menu and on its help page.

use crate::screens::catalogue::{Dial, Listing, ModeListing, Records};
use crate::screens::help::Lesson;
use crate::screens::titles;

#[rustfmt::skip]
pub const LISTING: Listing = Listing {
    name: "chess",
    title: titles::CHESS,
    modes: &[
        ModeListing { name: "computer", title: "Computer", summary: "From beginner to master", records: Records::Tallies { levels: 8 } },
        ModeListing { name: "two-players", title: "Two players", summary: "One screen, or by link", records: Records::None },
    ],
    dials: &[
        Dial { label: "Computer level", option: "level", modes: &["computer"], values: "1 2 3 4 5 6 7 8", usual: 1 },
        Dial { label: "You play", option: "side", modes: &["computer"], values: "White Black", usual: 0 },
        Dial { label: "Clock, minutes", option: "clock", modes: &["computer", "two-players"], values: "0 1 3 5 10 15 30", usual: 0 },
    ],
    posters: &["q.rk .ppp .... ..N. .B.. .... .PPP Q.RK", "q.rk .ppp ..N. .B.. .PPP Q.RK", "q.rk .ppp .BN. Q..K"],
    tune: None,
    lessons: LESSONS,
    diagram: |painter, picture, area| painter.chess_diagram(picture, area),
    buttons: &[],
};

const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Moving",
        text: "Choose a piece to see where it can go, then choose a square. Or drag it. Land on an enemy piece to take it.",
        picture: ".*.* *... ..N. *...",
    },
    Lesson {
        title: "Checkmate",
        text: "A king under attack is in check, and must get out of it. If it can't, that is checkmate and the game is over.",
        picture: "R..k ..pp .... ...K",
    },
    Lesson {
        title: "Castling",
        text: "Move the king two squares toward a rook, if neither has moved and the way is clear and safe. The rook hops over.",
        picture: ".... .... .PPP K.*R",
    },
    Lesson {
        title: "En passant",
        text: "A pawn that has just moved two squares can be taken as if it had moved one, on the very next move only.",
        picture: ".... ..*. .Pp. ....",
    },
    Lesson {
        title: "Promotion",
        text: "A pawn that reaches the far side becomes a queen, rook, bishop or knight, as you choose.",
        picture: ".*.. .P.. .... QRBN",
    },
    Lesson {
        title: "Draws",
        text: "No legal move but no check; the same position three times; fifty moves with no capture or pawn move; or too few pieces to mate.",
        picture: "...k .Q.. .... .K..",
    },
    Lesson {
        title: "Keys",
        text: "Arrows move and Enter chooses. U undoes, H hints, F flips, comma and full stop step through the moves. P or Escape pauses, and there you can resign or share. Paste or drop a PGN or FEN to open it.",
        picture: "rnbq pppp PPPP RNBQ",
    },
];
