//! A comment is escaped as by JavaScript's `escape`. Its length follows in two digits, and then
//! five digits for each four characters, in base 96 from the space.

use super::digits;
use super::error::Flaw;

const BASE: usize = 96;
const MAX_ESCAPED: usize = 64 * 64 - 1;

pub fn read(digits: &mut &[u8]) -> Result<String, Flaw> {
    let (mut escaped, mut group) = (Vec::new(), 0);
    for index in 0..digits::take(digits, 2)? {
        group = if index % 4 == 0 { digits::take(digits, 5)? } else { group / BASE };
        match b' ' + (group % BASE) as u8 {
            letter @ ..=b'~' => escaped.push(letter),
            _ => return Err(Flaw::Comment),
        }
    }
    Ok(unescaped(&escaped))
}

pub fn write(comment: &str, digits: &mut Vec<u8>) {
    let escaped = escaped(comment);
    digits::push(digits, escaped.len(), 2);
    for group in escaped.chunks(4) {
        let value =
            group.iter().rfold(0, |value, letter| BASE * value + usize::from(letter - b' '));
        digits::push(digits, value, 5);
    }
}

/// A `%` that starts no escape stands for itself.
fn unescaped(mut rest: &[u8]) -> String {
    let hex = |digits: &[u8], count| {
        let mut digits = digits.get(..count)?.iter();
        digits.try_fold(0, |unit, &digit| Some(16 * unit + char::from(digit).to_digit(16)? as u16))
    };
    let mut units = Vec::new();
    while let Some(&letter) = rest.first() {
        let escape = match rest {
            [b'%', b'u', digits @ ..] => hex(digits, 4).zip(Some(6)),
            [b'%', digits @ ..] => hex(digits, 2).zip(Some(3)),
            _ => None,
        };
        let (unit, length) = escape.unwrap_or((letter.into(), 1));
        units.push(unit);
        rest = &rest[length..];
    }
    String::from_utf16_lossy(&units)
}

/// As many whole characters as fit.
fn escaped(comment: &str) -> Vec<u8> {
    let mut escaped = Vec::new();
    for letter in comment.chars() {
        let before = escaped.len();
        if letter.is_ascii_alphanumeric() || "@*_+-./".contains(letter) {
            escaped.push(letter as u8);
        } else {
            for &mut unit in letter.encode_utf16(&mut [0; 2]) {
                let escape =
                    if unit < 256 { format!("%{unit:02X}") } else { format!("%u{unit:04X}") };
                escaped.extend(escape.bytes());
            }
        }
        if escaped.len() > MAX_ESCAPED {
            escaped.truncate(before);
            break;
        }
    }
    escaped
}
