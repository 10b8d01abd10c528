//! Comments, variations, marks and clocks, into PGN and out again.

use quadcade::formats::link::{AnalysisLink, Link};
use quadcade::formats::pgn::{self, MAX_COMMENT_BYTES, MAX_NESTING, MAX_TREE_PLIES, Record, Tree};

use crate::assert_refused;

/// What is written after the tags, on one line. Writing it a second time must change nothing.
#[track_caller]
fn written(record: &Record) -> String {
    let text = pgn::write(record);
    assert_eq!(pgn::index(&text).unwrap().len(), 1, "{text}");
    assert_eq!(pgn::write(&pgn::read(&text).unwrap()), text);
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[track_caller]
fn again(text: &str) -> String {
    written(&pgn::read(text).unwrap())
}

#[test]
fn a_tidy_game_comes_back_as_it_went_in() {
    let text = "{ Intro } 1. e4 $1 $14 { [%eval 0.2] [%clk 0:04:57] Best. } ({ Or } 1. d4 d5 (1... f5 2. g3) \
                2. c4) (1. c4) { And now } 1... e5 2. Nf3 (2. f4 $5 { é } 2... exf4) 2... Nc6 1-0";
    assert_eq!(again(&format!("[White \"Ada\"]\n\n{text}")), text);
    assert_eq!(again(text), text);
}

#[test]
fn annotations_in_other_forms_are_kept_too() {
    for (text, kept) in [
        (
            "1. e4!! e5?! 2. Nf3 !? Nc6 ± 3. Bb5+- *",
            "1. e4 $3 e5 $6 2. Nf3 $5 Nc6 $16 3. Bb5 $18 *",
        ),
        ("1. e4 f5 2. Qh5+! g6N", "1. e4 f5 2. Qh5+ $1 g6 $146 *"),
        ("1. e4 ; one\n{two\r\n three} [%clk 1:00:00]", "1. e4 { one two three [%clk 1:00:00] } *"),
        ("1. e4 1-0 {Black left}\nSent from my phone", "1. e4 { Black left } 1-0"),
        (
            "1. e4 e5 2. Sf3 (2. Lc4 Sf6) Sc6 3. Lb5 Dh4",
            "1. e4 e5 2. Nf3 (2. Bc4 Nf6) 2... Nc6 3. Bb5 Qh4 *",
        ),
        ("1. e4 (1. d4 (1. c4) -- 2. c4) *", "1. e4 (1. d4 -- 2. c4) (1. c4) *"),
    ] {
        assert_eq!(again(text), kept, "{text}");
    }
}

#[test]
fn each_game_of_a_file_has_its_own_comments() {
    let text = "[Event \"a\"]\n1. e4 {one}\n\n[Event \"b\"]\n{two} 1. d4 *\n\n{three} 1. c4 {four}";
    let games = pgn::index(text).unwrap().into_iter().map(|game| again(&text[game.range]));
    assert_eq!(
        Vec::from_iter(games),
        ["1. e4 { one } *", "{ two } 1. d4 *", "{ three } 1. c4 { four } *"]
    );
}

#[test]
fn what_cannot_be_played_in_brackets_is_kept_as_a_comment() {
    assert_eq!(again("1. e4 (see page 4) e5"), "1. e4 { see page 4 } 1... e5 *");
    assert_eq!(
        again("1. e4 (1. d4 Ke3 (or {not}) Nf6) e5"),
        "1. e4 (1. d4 { Ke3 (or not ) Nf6 }) 1... e5 *"
    );
}

#[test]
fn any_words_in_a_comment_stay_words() {
    for words in [
        "a } 2. d4 { b",
        "}",
        "\" ; ) ( 1-0 * $1",
        "[Event \"x\"] {",
        "% 1. e4 [",
        "} [Event \"x\"]",
    ] {
        for padding in 0..80 {
            let (mut record, words) = (
                pgn::read("1. e4 {[%clk 0:01:00]} e5 *").unwrap(),
                format!("{} {words} end", "x".repeat(padding + 1)),
            );
            let node = record.tree.children(Tree::ROOT)[0];
            record.tree.note_mut(node).set_words(&words.replace(" end", "\n\0end"));
            written(&record);
            let read = pgn::read(&pgn::write(&record)).unwrap();
            assert_eq!((read.tree.note(node).words(), &read.game), (words, &record.game));
            assert_eq!(read.tree.note(node).command("clk"), Some("0:01:00"));
        }
    }
}

#[test]
fn long_comments_are_wrapped_but_commands_are_not() {
    let text =
        format!("1. e4 {{{}}} e5 ; {}\n*", "word [%clk 0:04:57] ".repeat(30), "a } ".repeat(60));
    let text = pgn::write(&pgn::read(&text).unwrap());
    assert!(text.lines().all(|line| line.len() < 80 && !line.starts_with("[%")), "{text}");
    assert_eq!(text.matches("[%clk 0:04:57]").count(), 30);
}

#[test]
fn a_game_that_is_played_another_way_keeps_the_old_line_as_a_variation() {
    let mut record = pgn::read("1. e4 {one} e5 {two} 2. Nf3 *").unwrap();
    record.game = pgn::read("1. e4 c5").unwrap().game;
    assert_eq!(written(&record), "1. e4 { one } 1... c5 (1... e5 { two } 2. Nf3) *");
    record.game.undo();
    assert_eq!(written(&record), "1. e4 { one } *");
}

#[test]
fn the_limits_on_annotations_are_as_stated() {
    // Each variation goes back to where it began, so that the next can lie within it.
    let nested = "Nf3 (Nh3 Nf6 Ng1 Ng8 ".repeat(MAX_NESTING) + &")".repeat(MAX_NESTING);
    assert_eq!(again(&nested).matches('(').count(), MAX_NESTING);
    let wide = |count| format!("1. e4 {}", "(d4)".repeat(count));
    assert!(pgn::read(&wide(MAX_TREE_PLIES - 1)).is_ok());
    assert_refused(pgn::read(&wide(MAX_TREE_PLIES)), "more than 100000 plies");
    let said = |bytes| format!("1. e4 {{{}}}", "a".repeat(bytes));
    assert!(pgn::read(&said(MAX_COMMENT_BYTES)).is_ok());
    assert_refused(pgn::read(&said(MAX_COMMENT_BYTES + 1)), "1 MB of comments");
}

#[test]
fn an_analysis_link_carries_the_whole_game_or_names_its_fault() {
    let record = pgn::read("[White \"A&B #1\"]\n1. e4 {100% = +} (1. d4) *").unwrap();
    let Ok(Link::Analysis(link)) = AnalysisLink::new(record.clone()).write().parse() else {
        panic!()
    };
    assert_eq!(pgn::write(&link.record), pgn::write(&record));
    for (link, cause) in [
        ("chess/analysis?moves=e4,e4", "\"e4\" is not a legal move"),
        ("chess/analysis?pgn=1.e4{", "never closed"),
        ("chess/analysis?level=3", "no option \"level\""),
        ("chess/analyse", "analysis"),
        ("chess?clock=5+181", "from 0 to 180"),
    ] {
        assert_refused(link.parse::<Link>(), cause);
    }
}
