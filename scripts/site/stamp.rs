//! Gives a page and its wasm one name, by which each can be told from those of another build.

use std::hash::{DefaultHasher, Hash, Hasher};

const CUSTOM_SECTION: u8 = 0;
const SECTION_NAME: &str = "quadcade-build";

/// Writes the name into a last section of the wasm, and over `{{build}}` in the page.
pub fn pair(page: &str, wasm: &mut Vec<u8>) -> String {
    let mut hasher = DefaultHasher::new();
    (page, &wasm).hash(&mut hasher);
    let build = format!("{:016x}", hasher.finish());
    // Both lengths are under 128, so each takes one byte.
    let section = [&[SECTION_NAME.len() as u8], SECTION_NAME.as_bytes(), build.as_bytes()].concat();
    wasm.extend([CUSTOM_SECTION, section.len() as u8]);
    wasm.extend(section);
    page.replace("{{build}}", &build)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_files_carry_a_name_that_changes_with_either() {
        let build = |page: &str, mut wasm: Vec<u8>| {
            let build = pair(&format!("{page}{{{{build}}}}"), &mut wasm).split_off(page.len());
            assert!(wasm.ends_with(format!("quadcade-build{build}").as_bytes()));
            build
        };
        assert_eq!(build("a", vec![1]), build("a", vec![1]));
        assert_ne!(build("a", vec![1]), build("b", vec![1]));
        assert_ne!(build("a", vec![1]), build("a", vec![2]));
    }
}
