//! Text as people's programs save it, and as messages quote it.

/// Reads UTF-16 or UTF-8, and as Latin-1 whatever is not UTF-8: joined files often mix the two.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|letter| letter.unwrap_or('\u{fffd}')).collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let mut text = String::with_capacity(rest.len());
            for chunk in rest.utf8_chunks() {
                text += chunk.valid();
                chunk.invalid().iter().for_each(|&byte| text.push(char::from(byte)));
            }
            text
        }
    }
}

/// A `%` that starts no escape stands for itself.
pub fn percent_decoded(text: &str) -> String {
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        rest = match rest {
            [b'%', high, low, after @ ..]
                if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() =>
            {
                bytes.push(16 * digit(*high) + digit(*low));
                after
            }
            [byte, after @ ..] => {
                bytes.push(*byte);
                after
            }
            [] => return decode(&bytes),
        };
    }
}

/// `text` as the value of a link's option.
pub fn percent_encoded(text: &str) -> String {
    let encode = |byte: u8| match byte {
        b'-' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    text.bytes().map(encode).collect()
}

/// A player's text in quotes, cut short and with no control characters, so a message stays one line.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 32;
    let shown =
        text.chars().take(MOST).map(|letter| if letter.is_control() { ' ' } else { letter });
    let ellipsis = if text.chars().nth(MOST).is_some() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", shown.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let saved: [&[u8]; 5] = [
            b"n\xc3\xa9",
            b"\xef\xbb\xbfn\xc3\xa9",
            b"n\xe9",
            b"\xff\xfen\0\xe9\0",
            b"\xfe\xff\0n\0\xe9",
        ];
        assert_eq!(saved.map(decode), ["né"; 5]);
        let unmarked: [&[u8]; 2] = [b"e\x004\0", b"\0e\x004"];
        assert_eq!(unmarked.map(decode), ["e4"; 2]);
        assert_eq!(decode(b"\xc3\xa9 \xe9"), "é é");
    }

    #[test]
    fn a_quotation_is_one_short_line() {
        assert_eq!(quoted("a\nb\x1b[2J"), "\"a b [2J\"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(32)));
    }
}
