use super::reader::{BUSY_FEN, Reader, goes_on_screen, refusal, texts};
use crate::formats::link::{ChessLink, Code, Link, RoomLink, chess_link};
use crate::formats::replay;
use crate::platform::{Input, decode};
use crate::rig::Rig;
use crate::rules::play::{Playback, Replay};

pub const LINKS: Reader = Reader { name: "links", samples: links, read: read_link };
pub const REPLAYS: Reader = Reader { name: "replays", samples: replays, read: read_replay };

const RECORDED: [&str; 5] = [
    include_str!("../../tests/fixtures/replays-v1/tetris-dig.txt"),
    include_str!("../../tests/fixtures/replays-v1/tetris-two-players.txt"),
    include_str!("../../tests/fixtures/replays-v1/tetris-computer-against-puyo.txt"),
    include_str!("../../tests/fixtures/replays-v1/puyo-rocks.txt"),
    include_str!("../../tests/fixtures/replays-v2/tetris-three-seats-against-puyo.txt"),
];
/// Mark a bare body of version 1 or 2, which is given a true checksum. No damaged one would pass
/// its own.
const BARE: [(u8, &str); 2] = [(1, "!01"), (2, "!02")];
/// A longer replay is sound, but would take all the time.
const MOST_TICKS: u32 = 5000;

fn links() -> Vec<Vec<u8>> {
    texts(&[
        "https://example.org/arcade/#tetris/marathon?level=5&seed=a%20b",
        "tetris/computer?level=2&rival=puyo&rounds=3&rules=league",
        "tetris/custom?dig=18&gravity=instant&lock=20&entry=6&hold=off&garbage=30&stack=fading",
        "tetris/practice?page=2&fumen=v115@vhDRGnJmfhlfZhf",
        "puyo/practice?colours=3&field=pg0ra09i0",
        "puyo/two-players?rival=tetris",
        &format!("chess?side=black&clock=5&fen={BUSY_FEN}&moves=b2a1qb7b8n,O-O%2B,1/2-1/2"),
        "chess/two-players?moves=e4,e5,Nf3",
        "chess/computer?clock=5%2B3",
        "chess/analysis?side=black&ply=1&pgn=1.e4%7Bbest%7D(1.d4!)e5",
        "tictactoe/computer?level=3",
        "tictactoe/two-players?moves=519",
        "chess/online?rounds=2&clock=3+2",
        "puyo/online?rival=tetris&level=3",
        &RoomLink::on(Code([7; 10]), &["wss://one.test:8084/mqtt".to_owned()]).write(),
        &RoomLink::on(Code([7; 10]), &[]).write(),
        "games",
        "chess/learn?lesson=fork",
        "puyo/puzzles?seed=7&level=2",
        "tetris/openers?opener=tki&seed=1",
        "tetris/openers?fumen=v115@vhDRGnJmfhlfZhf",
        "tetris/finesse?places=Ts3-In1",
    ])
}

fn read_link(bytes: &[u8]) -> Result<(), String> {
    let text = decode(bytes);
    if let Link::Chess(ChessLink { game: Some(game), .. }) = text.parse().map_err(refusal)?
        && !game.moves().is_empty()
    {
        let Ok(Link::Chess(again)) = chess_link(&game).parse() else {
            panic!("it can't be shared")
        };
        assert_eq!(again.game, Some(game));
    }
    if goes_on_screen(bytes) {
        open(text);
    }
    Ok(())
}

fn replays() -> Vec<Vec<u8>> {
    let (head, check) = (12, 8);
    let data = RECORDED.map(|link| &link.trim()["replay/".len()..]);
    let bare = data.map(|data| format!("!{}{}", &data[..2], &data[head..data.len() - check]));
    let whole = format!("See <https://example.org/#{}>.", RECORDED[0].trim());
    bare.into_iter().chain([whole]).map(String::into_bytes).collect()
}

fn read_replay(bytes: &[u8]) -> Result<(), String> {
    let mut text = decode(bytes);
    for (version, mark) in BARE {
        if let Some(body) = text.strip_prefix(mark) {
            text = format!("replay/{}", replay::seal(version, body));
        }
    }
    replay::is_meant(&text);
    let recorded: Replay = replay::read(&text).map_err(refusal)?;
    assert_eq!(replay::read(&replay::write(&recorded)).as_ref(), Ok(&recorded));
    Playback::new(&recorded).run_to(MOST_TICKS, &recorded);
    if goes_on_screen(bytes) && recorded.ticks() <= MOST_TICKS {
        for purpose in ["replay/", "race/", "continue/"] {
            open(replay::write(&recorded).replacen("replay/", purpose, 1));
        }
    }
    Ok(())
}

fn open(link: String) {
    let mut rig = Rig::new();
    rig.send([Input::Link(link)]);
    for keys in ["", "ArrowRight Space Enter", "End", "Escape"] {
        rig.tap(keys);
        rig.now += 800.0;
        rig.look();
    }
}
