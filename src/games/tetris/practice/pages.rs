//! Fumen in and out: a page as a position to play, and the pieces played as pages.

use std::rc::Rc;

use crate::formats::fumen::{MAX_PAGES, Page, Quiz};
use crate::formats::link::TetrisLink;
use crate::rules::tetris::{Game, Mode, Piece, Rule, Rules, Setup};
use crate::shell::History;

/// A quiz is started afresh before it outgrows a comment.
const LONGEST_QUIZ: usize = 500;

/// The place in a fumen that a position came from.
#[derive(Clone)]
pub struct Bookmark {
    pub pages: Rc<Vec<Page>>,
    pub index: usize,
    /// Whether the field is still the page's.
    pub is_on_page: bool,
}

impl Bookmark {
    /// At the last page, if there are too few.
    pub fn new(pages: Vec<Page>, index: usize) -> Bookmark {
        Bookmark { index: index.min(pages.len() - 1), pages: Rc::new(pages), is_on_page: true }
    }

    fn page(&self) -> &Page {
        &self.pages[self.index]
    }

    /// The page's field, with its quiz's pieces or else those that the pages go on to place.
    pub fn game(&self, setup: Setup) -> Game {
        let quiz = Quiz::read(&self.page().comment).unwrap_or_else(|| {
            let locked = self.pages[self.index..].iter().filter(|page| page.locks);
            let queue = locked.filter_map(|page| Some(page.piece?.kind())).collect();
            Quiz { queue, ..Quiz::default() }
        });
        let mut game = Game::on_field(setup, self.page().field.clone());
        if !quiz.queue.is_empty() {
            game.set_queue(&quiz.queue);
        }
        game.set_held(quiz.held);
        game
    }

    /// Where the page puts its piece.
    pub fn goal(&self) -> Option<Piece> {
        self.page().piece.filter(|_| self.is_on_page)
    }

    /// The page's comment, less any quiz, which shows as the hold and the queue.
    pub fn comment(&self) -> String {
        let mut comment = self.page().comment.clone();
        while let Some(quiz) = Quiz::read(&comment) {
            comment = quiz.remark;
        }
        comment.chars().map(|letter| if letter < ' ' { ' ' } else { letter }).collect()
    }

    /// A piece that makes the next page's field turns the page.
    pub fn after(&self, placed: Option<Piece>, game: &Game) -> Bookmark {
        let next = self.pages.get(self.index + 1).filter(|_| placed.is_some());
        let turns = next.is_some_and(|page| page.field == *game.field());
        Bookmark { index: self.index + usize::from(turns), is_on_page: turns, ..self.clone() }
    }
}

#[derive(Clone)]
pub struct Step {
    /// As a piece enters, with no button down.
    pub game: Game,
    /// The step that it was played or edited from. A new game or a fumen's page has none.
    pub parent: Option<usize>,
    /// The piece whose lock led here.
    pub placed: Option<Piece>,
    pub bookmark: Option<Bookmark>,
    /// What is left of a perfect clear that is being followed.
    pub plan: Vec<Piece>,
}

impl Step {
    pub fn start(game: Game, bookmark: Option<Bookmark>) -> Step {
        Step { game, parent: None, placed: None, bookmark, plan: Vec::new() }
    }
}

/// The current step, the one that it came from, and so on back to a start.
pub fn ancestry(history: &History<Step>) -> impl Iterator<Item = &Step> {
    std::iter::successors(Some(history.current()), |step| history.taken().get(step.parent?))
}

/// Up to `most` pages that lead to `game`: any that came before play began, one for each piece
/// placed, and the position itself.
fn played(history: &History<Step>, game: &Game, most: usize) -> Vec<Page> {
    let mut quiz = Quiz::default();
    let mut page_of = |game: &Game, piece: Option<Piece>, mark: Option<&Bookmark>| {
        let remark = mark.filter(|mark| mark.is_on_page).map(Bookmark::comment).unwrap_or_default();
        let own = Quiz { held: game.held(), queue: game.known_queue(), remark };
        quiz = joined(own, piece, &quiz);
        let mut page = Page::new(game.field().clone());
        (page.piece, page.comment) = (piece, quiz.comment());
        page
    };
    let (mut pages, mut placed) = (vec![page_of(game, None, None)], None);
    for step in ancestry(history).take(most) {
        if placed.is_some() {
            pages.push(page_of(&step.game, placed, step.bookmark.as_ref()));
        }
        placed = step.placed;
        if let (None, Some(mark)) = (step.parent, &step.bookmark) {
            pages.extend(mark.pages[..mark.index].iter().rev().take(most).cloned());
        }
    }
    pages.truncate(most);
    pages.reverse();
    pages
}

/// `quiz`, with the later pieces of `next` if playing `piece` leads there. One comment then serves
/// for many pages.
fn joined(mut quiz: Quiz, piece: Option<Piece>, next: &Quiz) -> Quiz {
    let Some(piece) = piece else { return quiz };
    let mut after = quiz.clone();
    after.play(piece.kind());
    if after.held == next.held
        && next.queue.len() < LONGEST_QUIZ
        && let Some(later) = next.queue.strip_prefix(&after.queue[..])
    {
        quiz.queue.extend_from_slice(later);
    }
    quiz
}

/// The pages to pass on, and the position's among them, from 1. A fumen that has only been followed
/// goes whole.
pub fn shared(history: &History<Step>, game: &Game) -> (Vec<Page>, usize) {
    match &history.current().bookmark {
        Some(mark) if mark.is_on_page => (mark.pages.to_vec(), mark.index + 1),
        _ => {
            let pages = played(history, game, MAX_PAGES);
            let last = pages.len();
            (pages, last)
        }
    }
}

/// A link that opens on the position.
pub fn link(history: &History<Step>, game: &Game) -> String {
    let (pages, page) = shared(history, game);
    let rules = Rules::of(Mode::Practice).in_family(game.rules()[Rule::Family]);
    TetrisLink {
        rules,
        fumen: Some(pages),
        page: Some(page as u32),
        ..TetrisLink::new(Mode::Practice)
    }
    .write()
}
