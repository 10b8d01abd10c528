use serde_json::Value;

use super::{Request, Terms, answer};
use crate::fuzz::reader::Reader;
use crate::platform::decode;

pub const READER: Reader = Reader { name: "tbp", samples, read };

fn samples() -> Vec<Vec<u8>> {
    let row = r#"[null,null,null,null,"G","G","G","G","G","G"]"#;
    let start = |hold: &str, rows: usize, more: &str| {
        let (board, queue) = (vec![row; rows].join(","), r#"["I","T","O","S"]"#);
        format!(r#"{{"type":"start","hold":{hold},"queue":{queue},{more},"board":[{board}]}}"#)
    };
    let play = r#"{"type":"play","move":{"spin":"none",
        "location":{"type":"I","orientation":"north","x":1,"y":0}}}"#
        .replace('\n', "");
    let (suggest, piece) = (r#"{"type":"suggest"}"#, r#"{"type":"new_piece","piece":"Z"}"#);
    let bags = r#""randomizer":{"type":"seven_bag","bag_state":["Z","J"]}"#;
    let talks: [&[&str]; 3] = [
        &[r#"{"type":"rules"}"#, &start("null", 1, bags), &play, piece, suggest],
        &[&start(r#""L""#, 20, r#""combo":3,"back_to_back":true"#), suggest, &play, suggest],
        &[r#"{"type":"stop"}"#, piece, r#"{"type":"quit"}"#],
    ];
    talks.map(|lines| lines.join("\n").into_bytes()).to_vec()
}

fn read(bytes: &[u8]) -> Result<(), String> {
    let terms = Terms::read(None).ok().expect("there is no link to be bad");
    let (mut table, mut outcome) = (None, Ok(()));
    // A line may ask for a search, so their number is held down. A fault doesn't end the talk.
    for line in decode(bytes).lines().take(12) {
        let request = Request::read(line);
        match request
            .and_then(|request| answer(request, &mut table, terms).map_err(|(_, cause)| cause))
        {
            Ok(None) => {}
            Ok(Some(message)) => assert!(serde_json::from_str::<Value>(&message).is_ok()),
            Err(cause) => outcome = Err(cause),
        }
    }
    outcome
}
