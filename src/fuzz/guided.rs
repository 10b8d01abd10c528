//! Hands a reader to libFuzzer. Only `scripts/fuzz` links that, and makes this a test.
#![cfg_attr(not(fuzzing), allow(dead_code))]
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_int};
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, slice};

use super::{READERS, Reader};

type Callback = extern "C" fn(*const u8, usize) -> c_int;

unsafe extern "C" {
    fn LLVMFuzzerRunDriver(
        argc: &mut c_int,
        argv: &mut *const *const c_char,
        run: Callback,
    ) -> c_int;
}

static READER: LazyLock<Reader> = LazyLock::new(|| {
    let name = env::var("FUZZ_READER").unwrap();
    READERS.into_iter().find(|reader| reader.name == name).expect("there is no such reader")
});

/// A panic can't leave this function, so it aborts, and libFuzzer saves the input.
extern "C" fn feed(data: *const u8, length: usize) -> c_int {
    // SAFETY: libFuzzer passes a buffer of this length, never null, that outlives the call.
    READER.accepts(unsafe { slice::from_raw_parts(data, length) });
    0
}

#[cfg_attr(fuzzing, test)]
fn run() {
    let (corpus, options) = (env::var("FUZZ_CORPUS").unwrap(), env::var("FUZZ_OPTIONS").unwrap());
    for (index, sample) in (READER.samples)().iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("sample-{index}")), sample).unwrap();
    }
    let words = ["fuzz", &corpus].into_iter().chain(options.split_whitespace());
    let words = Vec::from_iter(words.map(|word| CString::new(word).unwrap()));
    let pointers = Vec::from_iter(words.iter().map(|word| word.as_ptr()));
    // SAFETY: the count is that of the pointers, and each is to a C string that outlives the call.
    let status =
        unsafe { LLVMFuzzerRunDriver(&mut (words.len() as c_int), &mut pointers.as_ptr(), feed) };
    assert_eq!(status, 0);
}
