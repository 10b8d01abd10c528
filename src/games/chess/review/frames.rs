//! How the review shows a move: both arrows on its position, and then each line a move at a time.

use crate::bots::chess::Verdict;
use crate::bots::review::chess::{Ply, opening};
use crate::bots::review::{Remark, Review, accuracy};
use crate::formats::san;
use crate::formats::task;
use crate::games::chess::board_view::BoardView;
use crate::games::chess::hand::Hand;
use crate::games::chess::layout::BoardPlace;
use crate::games::chess::{arrows, wording};
use crate::games::review::{Frame, Shown};
use crate::rules::chess::{Move, Position, Side, Square};
use crate::rules::exercise;
use crate::rules::exercise::chess::{Goal, Task};
use crate::text::text;
use crate::ui::{Painter, Rect};

/// Of the line that was played, and of the better one.
const MOST_PLIES: [usize; 2] = [4, 6];

/// `14... Nf6`
fn numbered(before: &Position, m: Move) -> String {
    let dots = if before.side_to_move() == Side::White { "." } else { "..." };
    format!("{}{dots} {}", before.fullmove_number(), wording::notation(before, m))
}

struct Picture {
    position: Position,
    is_flipped: bool,
    last_move: Option<Move>,
    /// The move that was played and the better one, before either is made.
    arrows: [Option<Move>; 2],
}

impl Picture {
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let side = (area.w.min(area.h) - 2 * painter.metrics.unit).max(8) / 8 * 8;
        let rect = Rect { y: area.y + painter.metrics.unit, ..area.centered(side, side) };
        let view = BoardView {
            place: BoardPlace { rect, is_flipped: self.is_flipped, margin: 0 },
            position: &self.position,
            hand: &Hand::new(Square::from_index(0)),
            last_move: self.last_move,
            slide: 1.0,
            hint: None,
            shows_focus: false,
        };
        view.draw(painter);
        for (m, color) in self.arrows.into_iter().zip([painter.theme.danger, painter.theme.accent])
        {
            m.into_iter().for_each(|m| arrows::draw(painter, view.place, m, color.faded(0.85)));
        }
    }

    fn frame(self, caption: String) -> Frame {
        let board = wording::board(&self.position);
        Frame { caption, board, draw: Box::new(move |painter, area| self.draw(painter, area)) }
    }
}

impl Shown for Ply {
    const DRIFT: f32 = 100.0;
    const IS_NARROW: bool = false;

    fn name(&self) -> String {
        numbered(self.before(), self.played)
    }

    fn lines(&self, verdict: &Verdict, remark: &Remark) -> [Vec<Frame>; 2] {
        let (start, is_flipped) = (*self.before(), self.before().side_to_move() == Side::Black);
        let follow = |moves: &[Move], most| {
            let frame = |position: &mut Position, &m: &Move| {
                let caption = numbered(position, m);
                *position = position.after(m);
                Some(
                    Picture {
                        position: *position,
                        is_flipped,
                        last_move: Some(m),
                        arrows: [None; 2],
                    }
                    .frame(caption),
                )
            };
            Vec::from_iter(moves.iter().take(most).scan(start, frame))
        };
        let better = if remark.is_fault() { &verdict.best.moves[..] } else { &[] };
        let played = Some(self.played).filter(|&it| it != Move::NULL);
        let arrows =
            if better.is_empty() { [None, played] } else { [played, better.first().copied()] };
        let first = Picture { position: start, is_flipped, last_move: self.last_move(), arrows };
        let mut frames = vec![first.frame(self.name())];
        frames.extend(follow(&verdict.played.moves, played.map_or(0, |_| MOST_PLIES[0])));
        [frames, follow(better, MOST_PLIES[1])]
    }

    fn drill(&self, verdict: &Verdict) -> Option<String> {
        let (position, better) =
            (*self.before(), *verdict.best.moves.first().filter(|&&it| it != self.played)?);
        let task = Task { position, goal: Goal::Sound, solution: vec![better] };
        let lines = task::write(&exercise::Task::Chess(task));
        Some(format!("played {}\n{lines}", san::write(&position, self.played)))
    }

    fn about(review: &Review<Ply>) -> Vec<String> {
        let [white, black] =
            [0, 1].map(|seat| accuracy(&review.remarks, seat).map(|it| it.round() as i32));
        let accuracies = white
            .zip(black)
            .map(|(white, black)| text!("review-accuracy", white = white, black = black));
        let name = review
            .moves
            .first()
            .and_then(|first| opening(&first.game))
            .map(|id| text!(id).to_owned());
        [accuracies, name, Some(text!("review-chance").to_owned())].into_iter().flatten().collect()
    }
}
