use crate::platform::{Input, TextField};
use crate::rig::Rig;
use crate::shell::{Request, Route};
use crate::text::Language;

/// What the system was last told of the text that is being typed.
fn told_field(rig: &mut Rig) -> Option<String> {
    let field = |request| if let Request::Field(field) = request { Some(field) } else { None };
    let last = rig.take_requests().into_iter().filter_map(field).next_back();
    last.expect("nothing was told").map(|TextField { text, .. }| text)
}

#[test]
fn the_language_is_the_systems_until_the_settings_name_one() {
    let mut rig = Rig::new();
    rig.speak("fi-FI ja-JP");
    rig.expect("メニュー。");
    assert_eq!(rig.language, "ja");
    rig.click("設定");
    rig.expect("（日本語）");
    rig.tap("ArrowRight ArrowRight");
    rig.expect("Ajustes. Español.");
    assert_eq!(rig.language, "es");

    rig.reload();
    rig.speak("ko");
    rig.expect("Ajustes.");
    rig.tap("ArrowLeft ArrowLeft");
    rig.expect("한국어");
}

#[test]
fn the_screens_under_the_settings_change_language_with_them() {
    let mut rig = Rig::new();
    rig.start("tetris/learn");
    rig.tap("Enter");
    rig.count_down();
    rig.tap("Escape");
    rig.click("Settings");
    rig.tap("ArrowLeft");
    while rig.path.len() > 1 {
        rig.go_back();
        let is_english = |line: &&(String, _)| line.0.contains(['a', 'o']);
        assert_eq!(rig.written().iter().find(is_english), None, "in {:?}", rig.path);
        rig.tap("KeyP");
        rig.count_down();
        assert_eq!(rig.written().iter().find(is_english), None, "in {:?}", rig.path);
    }
}

#[test]
fn a_screen_reader_hears_no_last_words_in_the_old_language() {
    let mut rig = Rig::playing("tetris/marathon");
    rig.tap("Space");
    rig.speak("es");
    assert!(rig.app.status().contains("Puntos"), "{}", rig.app.status());
}

#[test]
fn what_is_stored_and_shared_is_the_same_in_every_language() {
    let played = |language: Language| {
        // Each thread has the same luck.
        let play = move || {
            let mut rig = Rig::new();
            rig.speak(language.tag());
            rig.start("chess/two-players?moves=f3,e5,g4");
            rig.start("tetris/sprint?seed=3&lines=20");
            rig.finish_tetris(40.0);
            rig.start("puyo/endless?seed=3");
            rig.tap("Space KeyP");
            let stored = rig.storage.documents.borrow().clone();
            let timeless =
                |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().replace(char::is_numeric, "");
            (
                rig.address.clone(),
                Vec::from_iter(
                    stored.into_iter().filter(|it| it.0 != "replays").map(|it| timeless(it.1)),
                ),
            )
        };
        std::thread::spawn(play).join().unwrap()
    };
    let english = played(Language::ENGLISH);
    assert!(english.1.len() >= 3);
    Language::all().skip(1).for_each(|language| assert_eq!(played(language), english));
}

#[test]
fn a_name_is_typed_with_an_input_method() {
    let mut rig = Rig::new();
    rig.go_to(&[Route::Home, Route::Name], "");
    assert_eq!(told_field(&mut rig).as_deref(), Some(""));
    rig.send(["ㄱ", "김", "김민"].map(|text| Input::Edited(text.to_owned())));
    rig.click("a");
    assert_eq!(told_field(&mut rig).as_deref(), Some("김민a"));
    for _ in 0..2 {
        rig.send([Input::Edited("桜".repeat(17))]);
        assert_eq!(told_field(&mut rig), Some("桜".repeat(16)));
    }
    rig.tap("Enter");
    assert_eq!((told_field(&mut rig), &rig.app.context.settings().name), (None, &"桜".repeat(16)));
}

#[test]
fn a_comment_is_typed_with_an_input_method_and_wraps_by_its_rules() {
    let mut rig = Rig::playing("chess/analysis?moves=e4");
    rig.resize(320, 568, 1.0);
    rig.tap("End KeyN");
    let comment = "这是最常见的第一步棋，白方控制中心。";
    rig.send([Input::Edited(comment.to_owned()), Input::Edited("長".repeat(2001))]);
    rig.wait(10_000.0);
    assert_eq!(told_field(&mut rig).as_deref(), Some(comment));
    assert!(rig.find("这是最常见的第一步棋，白方控").is_some(), "{:?}", rig.written());
    rig.tap("Enter");
    rig.reload();
    rig.expect(comment);
    assert!(rig.written().iter().any(|line| line.0.ends_with("中心。")), "{:?}", rig.written());
}

#[test]
fn moves_are_shown_with_the_languages_letters_and_shared_with_the_usual_ones() {
    let mut rig = Rig::new();
    rig.speak("es");
    rig.start("chess/two-players?moves=Nf3,e5,Rg1,Ke7");
    assert!(["Cf3", "Tg1", "Re7"].iter().all(|it| rig.find(it).is_some()), "{:?}", rig.written());
    rig.send([Input::Copy]);
    let is_usual = |it: &Request| matches!(it, Request::Copy(pgn) if pgn.contains("2. Rg1 Ke7"));
    assert!(rig.take_requests().iter().any(is_usual));
}
