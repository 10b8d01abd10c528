//! Feeds libFuzzer's inputs to the reader that `FUZZ_READER` names. If `FUZZ_CORPUS` names a
//! folder, the reader's samples are written there first.
#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::fuzz_target;
use quadcade::fuzz::{READERS, Reader};

static READER: LazyLock<Reader> = LazyLock::new(|| {
    let name = env::var("FUZZ_READER").expect("FUZZ_READER names a reader");
    READERS.into_iter().find(|reader| reader.name == name).expect("there is no such reader")
});

fn write_samples() {
    let Some(corpus) = env::var_os("FUZZ_CORPUS") else { return };
    for (index, sample) in (READER.samples)().iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("sample-{index}")), sample).unwrap();
    }
}

fuzz_target!(init: write_samples(), |input: &[u8]| {
    READER.accepts(input);
});
