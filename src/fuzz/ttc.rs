use super::reader::{Reader, goes_on_screen, refusal, texts};
use crate::formats::ttc;
use crate::platform::{Input, decode};
use crate::rig::Rig;
use crate::rules::tetris::Handling;

pub const TTC: Reader = Reader { name: "ttc", samples, read };

fn samples() -> Vec<Vec<u8>> {
    texts(&[
        include_str!("../../tests/fixtures/settings.ttc"),
        r#"{"controls":{"style":"wasd"},"handling":{"das":"6.5"}}"#,
    ])
}

fn read(bytes: &[u8]) -> Result<(), String> {
    let Handling { das, arr, .. } =
        ttc::read(&decode(bytes), Handling::USUAL).map_err(refusal)?.handling;
    assert!(Handling::DAS.contains(&das) && Handling::ARR.contains(&arr));
    if goes_on_screen(bytes) {
        let mut rig = Rig::new();
        rig.send([Input::File(bytes.to_vec())]);
        rig.look();
    }
    Ok(())
}
