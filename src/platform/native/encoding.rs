//! Text as people's programs save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A file's text, in whichever encoding the libraries find it to be.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // It skips ASCII quickly, but would take seconds over the rest of a large file.
    _ = bytes.chunks(1 << 16).any(|chunk| detector.feed(chunk, false));
    // A western domain favours Latin-1, which is PGN's own encoding.
    detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let text = "[White \"Ståhlberg\"] 1. e4 e5 2. Nf3± ½–½";
        let marked = format!("\u{feff}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 5] = [
            text.into(),
            marked.clone().into(),
            encoding_rs::WINDOWS_1252.encode(text).0.into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        assert_eq!(saved.map(|bytes| decode(&bytes)), [text; 5]);
    }

    #[test]
    fn the_first_accent_may_come_late_in_a_long_file() {
        let text = "1. e4 e5 *\n".repeat(100_000) + "[White \"Réti\"]";
        assert!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0) == text);
    }
}
