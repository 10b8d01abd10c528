//! Reads JSON. nanoserde writes it, but its reader loops forever or panics on text that is not well
//! formed, and would bring a parser of floats into the download.

/// Arrays and objects nest this deep at most.
const MAX_DEPTH: u32 = 32;

/// One well-formed JSON value, as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// Checks `text` against RFC 8259. The error says what is wrong, and on which line.
    pub fn parse(text: &'a str) -> Result<Json<'a>, String> {
        let mut scanner = Scanner { text, at: 0 };
        let value = scanner
            .value(0)
            .and_then(|value| scanner.peek().map_or(Ok(value), |_| Err(Fault::Syntax)));
        let line = 1 + text.bytes().take(scanner.at).filter(|&byte| byte == b'\n').count();
        value.map_err(|fault| match fault {
            Fault::TooDeep => format!("it nests more than {MAX_DEPTH} deep"),
            _ if text.trim_ascii().is_empty() => "it is empty".to_owned(),
            _ if scanner.at >= text.len() => "it is cut short".to_owned(),
            Fault::Syntax => format!("line {line} is not JSON"),
        })
    }

    /// An object's members or an array's items (with empty names), in order. `None` for the rest.
    fn children(self, opener: u8) -> Option<Vec<(&'a str, Json<'a>)>> {
        let (mut scanner, mut children) = (Scanner { text: self.0, at: 0 }, Vec::new());
        (scanner.peek() == Some(opener)).then_some(())?;
        scanner.container(0, &mut |name, value| children.push((name, value))).ok()?;
        Some(children)
    }

    /// An object's members, with their names as they are written.
    pub fn members(self) -> Option<Vec<(&'a str, Json<'a>)>> {
        self.children(b'{')
    }

    /// The length of its text.
    pub fn bytes(self) -> usize {
        self.0.len()
    }

    pub fn items(self) -> Option<Vec<Json<'a>>> {
        Some(self.children(b'[')?.into_iter().map(|(_, item)| item).collect())
    }

    pub fn get(self, name: &str) -> Option<Json<'a>> {
        self.members()?.into_iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// A whole number that fits, also as `5.0` or `"5"`. nanoserde would wrap one that is too large.
    pub fn integer<T: TryFrom<i64>>(self) -> Option<T> {
        let digits = self.0.trim_matches('"');
        digits.strip_suffix(".0").unwrap_or(digits).parse::<i64>().ok()?.try_into().ok()
    }

    pub fn read<T: FromJson>(self) -> Option<T> {
        T::from_json(self)
    }
}

pub trait FromJson: Sized {
    fn from_json(json: Json) -> Option<Self>;
}

impl FromJson for bool {
    fn from_json(json: Json) -> Option<bool> {
        json.0.parse().ok()
    }
}

impl FromJson for String {
    fn from_json(json: Json) -> Option<String> {
        let mut letters = json.0.strip_prefix('"')?.strip_suffix('"')?.chars();
        // An escape is one unit of UTF-16, which may be half of a letter.
        let mut units = Vec::new();
        while let Some(letter) = letters.next() {
            if letter != '\\' {
                units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
                continue;
            }
            units.push(match letters.next()? {
                'b' => 0x08,
                't' => 0x09,
                'n' => 0x0a,
                'f' => 0x0c,
                'r' => 0x0d,
                'u' => (0..4).try_fold(0, |unit, _| {
                    Some(16 * unit + letters.next()?.to_digit(16)? as u16)
                })?,
                itself => itself as u16,
            });
        }
        Some(String::from_utf16_lossy(&units))
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(json: Json) -> Option<Vec<T>> {
        json.items()?.into_iter().map(T::from_json).collect()
    }
}

enum Fault {
    Syntax,
    TooDeep,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// Takes the next byte if it is one of `bytes`.
    fn take(&mut self, bytes: &[u8]) -> bool {
        let found = self.text.as_bytes().get(self.at).is_some_and(|byte| bytes.contains(byte));
        self.at += usize::from(found);
        found
    }

    fn need(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        if self.take(bytes) { Ok(()) } else { Err(Fault::Syntax) }
    }

    /// The next byte after any white space.
    fn peek(&mut self) -> Option<u8> {
        while self.take(b" \t\r\n") {}
        self.text.as_bytes().get(self.at).copied()
    }

    fn value(&mut self, depth: u32) -> Result<Json<'a>, Fault> {
        let first = self.peek();
        let start = self.at;
        match first {
            Some(b'{' | b'[') => self.container(depth, &mut |_, _| {})?,
            Some(b'"') => drop(self.string()?),
            Some(b't') => self.word("true")?,
            Some(b'f') => self.word("false")?,
            Some(b'n') => self.word("null")?,
            _ => self.number()?,
        }
        Ok(Json(&self.text[start..self.at]))
    }

    fn container(
        &mut self,
        depth: u32,
        visit: &mut dyn FnMut(&'a str, Json<'a>),
    ) -> Result<(), Fault> {
        if depth >= MAX_DEPTH {
            return Err(Fault::TooDeep);
        }
        let is_object = self.take(b"{") || !self.take(b"[");
        let closer = if is_object { b'}' } else { b']' };
        let mut more = self.peek() != Some(closer);
        while more {
            let mut name = "";
            if is_object {
                name = self.string()?;
                self.peek();
                self.need(b":")?;
            }
            visit(name, self.value(depth + 1)?);
            more = self.peek() == Some(b',') && self.take(b",");
        }
        self.need(&[closer])
    }

    fn word(&mut self, word: &str) -> Result<(), Fault> {
        word.bytes().try_for_each(|byte| self.need(&[byte]))
    }

    fn string(&mut self) -> Result<&'a str, Fault> {
        self.peek();
        self.need(b"\"")?;
        let start = self.at;
        while !self.take(b"\"") {
            if !self.take(b"\\") {
                self.text
                    .as_bytes()
                    .get(self.at)
                    .filter(|&&byte| byte >= b' ')
                    .ok_or(Fault::Syntax)?;
                self.at += 1;
            } else if !self.take(b"\"\\/bfnrt") {
                self.need(b"u")?;
                (0..4).try_for_each(|_| self.need(b"0123456789abcdefABCDEF"))?;
            }
        }
        Ok(&self.text[start..self.at - 1])
    }

    fn number(&mut self) -> Result<(), Fault> {
        self.take(b"-");
        if !self.take(b"0") {
            self.digits()?;
        }
        if self.take(b".") {
            self.digits()?;
        }
        if self.take(b"eE") {
            self.take(b"+-");
            self.digits()?;
        }
        Ok(())
    }

    fn digits(&mut self) -> Result<(), Fault> {
        self.need(b"0123456789")?;
        while self.take(b"0123456789") {}
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_found_inside_objects_and_arrays() {
        let json =
            Json::parse(" {\"a\" : [1, -2.5e+3, \"é\\u00e9\\n\", {}],\r\n\"b\":true} ").unwrap();
        let items = json.get("a").unwrap().items().unwrap();
        assert_eq!(items.len(), 4);
        assert_eq!(items[0].integer(), Some(1));
        assert_eq!(items[2].read(), Some("éé\n".to_owned()));
        assert_eq!(json.get("b").unwrap().read(), Some(true));
        assert_eq!((json.get("c"), json.items(), items[0].members()), (None, None, None));
    }

    #[test]
    fn every_escape_is_read_and_so_is_whatever_nanoserde_writes() {
        let read = |text: &str| Json::parse(text).unwrap().read::<String>();
        let escapes = r#""\"\\\/\b\f\n\r\t\u00E9\ud83d\ude00\ud83d""#;
        assert_eq!(read(escapes).unwrap(), "\"\\/\x08\x0c\n\r\té😀\u{fffd}");
        let text: String = ('\0'..='\u{2ff}').chain(['😀']).collect();
        assert_eq!(read(&nanoserde::SerJson::serialize_json(&text)), Some(text));
        assert_eq!(["1", "null", "[\"a\"]"].map(read), [None, None, None]);
    }

    #[test]
    fn what_would_hang_or_crash_nanoserde_is_refused_with_the_cause() {
        let cause = |text| Json::parse(text).unwrap_err();
        assert_eq!(cause(r#"{"a":1,"z":[1,2"#), "it is cut short");
        assert_eq!(cause("{\"a\":1,\n\"z\":}"), "line 2 is not JSON");
        assert_eq!(cause(" \n"), "it is empty");
        assert_eq!(cause(&"[".repeat(100_000)), "it nests more than 32 deep");
        for text in ["[1,]", "{} x", "01", "[\"\n\"]", "[\"\\x\"]", "[tru]", "{1:2}", "[1}", "[é]"]
        {
            assert_eq!(Json::parse(text), Err("line 1 is not JSON".to_owned()), "{text}");
        }
    }

    #[test]
    fn a_whole_number_may_have_a_point_or_quotes() {
        let read = |text| Json::parse(text).unwrap().integer::<u8>();
        assert_eq!(
            ["5", "5.0", "\"5\"", "5.5", "null"].map(read),
            [Some(5), Some(5), Some(5), None, None]
        );
    }

    #[test]
    fn too_large_a_number_does_not_wrap() {
        assert_eq!(Json::parse("18446744073709551615").unwrap().integer::<i32>(), None);
        assert_eq!(Json::parse("256").unwrap().integer::<u8>(), None);
    }
}
