//! Numbers as a stream of bits, six to a base64url character, highest first.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub fn digit(letter: u8) -> Option<u8> {
    Some(match letter {
        b'A'..=b'Z' => letter - b'A',
        b'a'..=b'z' => letter - b'a' + 26,
        b'0'..=b'9' => letter - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Writer {
    text: String,
    pending: u64,
    pending_bits: u32,
}

impl Writer {
    pub fn bits(&mut self, value: u64, count: u32) {
        self.pending = self.pending << count | value;
        self.pending_bits += count;
        while self.pending_bits >= 6 {
            self.pending_bits -= 6;
            self.text.push(DIGITS[(self.pending >> self.pending_bits) as usize % 64].into());
        }
    }

    /// Exp-Golomb of order 2, so that the short waits between presses take few bits.
    pub fn number(&mut self, value: u32) {
        let shifted = u64::from(value) + 4;
        self.bits(0, shifted.ilog2() - 2);
        self.bits(shifted, shifted.ilog2() + 1);
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u32);
        text.bytes().for_each(|byte| self.bits(byte.into(), 8));
    }

    pub fn finish(mut self) -> String {
        self.bits(0, (6 - self.pending_bits) % 6);
        self.text
    }
}

pub struct Reader<'a> {
    text: std::slice::Iter<'a, u8>,
    pending: u64,
    pending_bits: u32,
}

impl Reader<'_> {
    pub fn new(text: &[u8]) -> Reader<'_> {
        Reader { text: text.iter(), pending: 0, pending_bits: 0 }
    }

    pub fn bits(&mut self, count: u32) -> Option<u64> {
        while self.pending_bits < count {
            self.pending = self.pending << 6 | u64::from(digit(*self.text.next()?)?);
            self.pending_bits += 6;
        }
        self.pending_bits -= count;
        Some(self.pending >> self.pending_bits & ((1 << count) - 1))
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.bits(8).map(|byte| byte as u8)
    }

    pub fn number(&mut self) -> Option<u32> {
        for low_bits in 2..=32 {
            if self.bits(1)? == 1 {
                return u32::try_from((1 << low_bits | self.bits(low_bits)?) - 4).ok();
            }
        }
        None
    }

    pub fn text(&mut self) -> Option<String> {
        // Don't preallocate from an untrusted length.
        let mut bytes = Vec::new();
        for _ in 0..self.number()? {
            bytes.push(self.byte()?);
        }
        String::from_utf8(bytes).ok()
    }

    pub fn is_spent(&self) -> bool {
        self.text.as_slice().is_empty()
    }
}
