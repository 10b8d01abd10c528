//! Fumen. Data that is spelled out here was written by npm's `tetris-fumen` 1.1.3.

use quadcade::formats::fumen::{self, MAX_FUMEN_BYTES, MAX_PAGES, Page, Quiz};
use quadcade::rules::random::{Random, Seed};
use quadcade::rules::tetris::{Block, Facing, Field, Kind, Piece, Turn};

use crate::assert_refused;

const QUIZ: &str = "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATz5L?EuoBAATtB1wB3kBAAA";
const COMMENTS: &str =
    "v115@vhCAgWuAUYHDBQDxRA1dE6B0XHDBQpjRASom2AwngH?BFbcRAF2DfEkUL6Bl/K+BQYAAAAAAAAPAA";

/// The pages of `data`, which must be written back letter for letter.
#[track_caller]
fn read(data: &str) -> Vec<Page> {
    let pages = fumen::read(data).unwrap();
    assert_eq!(fumen::write(&pages), data);
    pages
}

fn comments(data: &str) -> Vec<String> {
    read(data).into_iter().map(|page| page.comment).collect()
}

#[test]
fn every_piece_in_every_facing_is_where_other_programs_put_it() {
    // Each turns about (4, 2). These are its cells when it faces up, counted from there.
    for (data, kind, mut cells) in [
        ("v115@vhDRGnJmfhlfZhf", Kind::I, [(-1, 0), (0, 0), (1, 0), (2, 0)]),
        ("v115@vhDTBnLmfjlf7gf", Kind::O, [(0, 0), (1, 0), (0, 1), (1, 1)]),
        ("v115@vhDVGnNmfFmfdmf", Kind::T, [(-1, 0), (0, 0), (1, 0), (0, 1)]),
        ("v115@vhDXBnvmfHmffmf", Kind::S, [(-1, 0), (0, 0), (0, 1), (1, 1)]),
        ("v115@vhDUBnMmfEmf8lf", Kind::Z, [(0, 0), (1, 0), (-1, 1), (0, 1)]),
        ("v115@vhDWGnOmfGmfemf", Kind::J, [(-1, 0), (0, 0), (1, 0), (-1, 1)]),
        ("v115@vhDSGnKmfCmfamf", Kind::L, [(-1, 0), (0, 0), (1, 0), (1, 1)]),
    ] {
        for (page, facing) in read(data).into_iter().zip(Facing::ALL) {
            let piece = page.piece.unwrap();
            cells.sort_by_key(|&(x, y)| (y, x));
            let expected = (kind, facing, cells.map(|(x, y)| (4 + x, 2 + y)));
            assert_eq!((piece.kind(), piece.facing(), piece.cells()), expected);
            assert_eq!((page.locks, page.field.height()), (false, 0));
            cells = cells.map(|(x, y)| (y, -x));
        }
    }
}

#[test]
fn a_locked_piece_clears_its_row() {
    let pages = read("v115@Rhg0IeF8NexRJvhAAAA");
    assert_eq!(pages[0].field.to_rows(), ["J.........", "######...."]);
    assert_eq!(pages[1].field.to_rows(), ["J........."]);
}

#[test]
fn garbage_rises_before_the_field_is_mirrored() {
    let pages = read("v115@bhhlHeI8AeAINvhAAAA");
    assert_eq!((pages[0].garbage[8], pages[0].garbage[9]), (Some(Block::Garbage), None));
    assert_eq!(pages[1].field.to_rows(), ["........LL", ".#########"]);
    assert_eq!(pages[1].garbage, [None; 10]);
}

#[test]
fn a_comment_is_any_text_and_stays_until_it_is_replaced() {
    assert_eq!(comments(COMMENTS), ["Tスピン 100% é😀", "Tスピン 100% é😀", ""]);
}

#[test]
fn a_comment_that_is_too_long_loses_whole_characters() {
    let mut page = Page::new(Field::default());
    page.comment = "😀".repeat(400);
    assert_eq!(comments(&fumen::write(&[page])), ["😀".repeat(4095 / 12)]);
}

#[test]
fn a_quiz_moves_on_with_each_piece_by_way_of_the_hold() {
    let expected =
        ["#Q=[](T)IOS;Done", "#Q=[T](O)S;Done", "#Q=[T](S);Done", "#Q=[](S);Done", "Done"];
    assert_eq!(comments(QUIZ), expected);
}

#[test]
fn a_quiz_gives_the_hold_and_the_queue() {
    let parts = |comment| Quiz::read(comment).map(|quiz| (quiz.held, quiz.queue));
    assert_eq!(parts("#Q=[i] (T) s z"), Some((Some(Kind::I), vec![Kind::T, Kind::S, Kind::Z])));
    assert_eq!(parts("#Q=[I]()O"), Some((None, vec![Kind::I, Kind::O])));
    assert_eq!(["#Q=[II](T)", "#Q=[](X)", "#Q=TIO", "TIO"].map(parts), [const { None }; 4]);
}

#[test]
fn it_reads_the_same_however_it_arrives() {
    let encoded = COMMENTS.replace('@', "%40").replace('?', "%3F").replace('+', "%2b");
    let mut texts = vec![
        format!("https://fumen.zui.jp/?{COMMENTS}#english.js"),
        format!("https://harddrop.com/fumen/?{}", COMMENTS.replacen('v', "m", 1)),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d={COMMENTS}&lng=en"),
        format!("https://example.org/#tetris/practice?fumen={encoded}"),
        format!("https://example.org/out?to={}", encoded.replace('%', "%25")),
        format!("  Try this (<{COMMENTS}>).\r\n"),
        format!("「{}」。", COMMENTS.replacen('v', "D", 1)),
        COMMENTS.replace('?', ""),
    ];
    for at in 0..COMMENTS.len() {
        let (before, after) = COMMENTS.split_at(at);
        texts.extend(["\r\n", " ", "\u{200b}"].map(|gap| [before, gap, after].concat()));
    }
    for text in texts {
        assert!(fumen::is_meant(&text), "{text}");
        assert_eq!(fumen::read(&text), Ok(read(COMMENTS)), "{text}");
    }
}

#[test]
fn a_bad_fumen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "it has no v115@"),
        ("vhAAgH", "it has no v115@"),
        ("v105@7eAA4G", "it is v105, and only v115 and v110 are read"),
        ("v116@vhAAgH", "it is v116"),
        ("v115@", "page 1 is cut short"),
        ("v115@vhBAgH", "page 2 is cut short"),
        ("https://example.org/?v115@vh-AAgH", "character 8 is \"-\""),
        ("v115@AAuhAgH", "page 1 has a damaged field"),
        ("v115@vhARgH", "page 1 has a damaged piece"),
        ("v115@vhAAA/", "page 1 has a damaged piece"),
        ("v115@vhAAgWBAfBAAA", "page 1 has a damaged comment"),
    ] {
        assert_refused(fumen::read(text), cause);
    }
    for end in "v115@".len()..QUIZ.len() {
        assert_refused(fumen::read(&QUIZ[..end]), "is cut short");
    }
}

#[test]
fn the_limits_are_as_stated() {
    let blank = |pages| fumen::write(&vec![Page::new(Field::default()); pages]);
    assert_eq!(read(&blank(MAX_PAGES)).len(), MAX_PAGES);
    assert_refused(fumen::read(&blank(MAX_PAGES + 1)), "more than 5000 pages");
    assert_refused(fumen::read(&"A".repeat(MAX_FUMEN_BYTES + 1)), "longer than 1048576 bytes");
}

#[test]
fn what_is_above_the_top_row_is_left_out() {
    let mut pages = [Page::new(Field::default())];
    pages[0].field.set(0, fumen::ROWS, Some(Block::Garbage));
    pages[0].piece = Some(Piece::spawn(Kind::T).moved(0, 9));
    assert_eq!(fumen::write(&pages), "v115@vhAAgH");
}

fn random_page(random: &mut Random, previous: Option<&Page>) -> Page {
    let mut below = |bound: usize| random.below(bound as u32) as usize;
    let mut page = previous.cloned().unwrap_or(Page::new(Field::default()));
    for _ in 0..[0, 0, 3, 400][below(4)] {
        let block = Kind::ALL.get(below(8)).map_or(Block::Garbage, |&kind| Block::Piece(kind));
        let block = (below(9) > 0).then_some(block);
        match (below(10), below(24)) {
            (x, 23) => page.garbage[x] = block,
            (x, y) => page.field.set(x as i32, y as i32, block),
        }
    }
    let piece = Piece::spawn(Kind::ALL[below(7)]).moved(below(11) as i32 - 5, -(below(22) as i32));
    let piece = (0..below(4)).fold(piece, |piece, _| piece.turned(Turn::Clockwise));
    page.piece = Some(piece).filter(|&piece| below(2) > 0 && Field::default().fits(piece));
    (page.locks, page.rises, page.mirrors) = (below(4) > 0, below(4) == 0, below(4) == 0);
    if let Some(comment) = ["", "%41 %u3042 ü\n", "#Q=[](T)IOSZ;#Q=[J](L)", "#Q=["].get(below(8)) {
        page.comment = (*comment).to_owned();
    }
    page
}

#[test]
fn any_pages_survive_being_written() {
    for seed in 0..300 {
        let (mut random, mut pages) = (Random::new(Seed(seed)), Vec::new());
        for _ in 0..=seed % 20 {
            pages.push(random_page(&mut random, pages.last()));
        }
        assert_eq!(fumen::read(&fumen::write(&pages)), Ok(pages), "seed {seed}");
    }
}
