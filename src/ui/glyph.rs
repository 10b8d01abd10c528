//! Which pictures make a character. One with accents is its base and its marks.

use super::{Atlas, Rect, wide_type};

const SPACE: i32 = 3;

/// In order, each letter that has marks: its code, then those of its base and marks, then zeros.
static ACCENTED: &[[u16; 4]] = &include!(concat!(env!("OUT_DIR"), "/accents.rs"));

/// Characters, and the ones whose pictures they share.
const ALIKE: [(&str, &str); 6] = [
    ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧκμνο", "ABEZHIKMNOPTYXкµvo"),
    ("АВГЕКМНОПРСТФХЅІЈ", "ABΓEKMHOΠPCTΦXSIJ"),
    ("аеорсухѕіјћ", "aeopcyxsijħ"),
    ("Đㆍĸ‘’‚“”„‐‑−\u{ad}", "Ð・к'',\"\"\"----"),
    ("￥￦￡￠", "¥₩£¢"),
    // The font has only these other forms of some characters in names.
    ("塡髙﨑烨灏滢钰锴峥嵘玮玺恺颢邬闫栾", "填高崎燁灝瀅鈺鍇崢嶸瑋璽愷顥鄔閆欒"),
];

/// Combining marks and their pictures: those over a letter, and those that have a place of their own.
const OVER: (&str, &str) = (
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{309}\u{30a}\u{30b}\u{30c}",
    "`´ˆ˜ˉ˘˙¨ˀ˚˝ˇ",
);
const FIXED: (&str, &str) = ("\u{31b}\u{323}\u{326}\u{327}\u{328}", "ʼ․ˌ¸˛");

/// A character's pictures in the atlas. A mark comes with the row that it starts on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glyph {
    pub base: Rect,
    pub marks: [Option<(Rect, i32)>; 2],
    /// A wide glyph's picture. Its base has only a width.
    pub rows: &'static [u16],
}

fn look_up((from, to): (&str, &str), letter: char) -> Option<char> {
    from.chars().zip(to.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1)
}

fn drawn_as(letter: char) -> char {
    match letter {
        // Input methods type these wide forms of ASCII.
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        _ => ALIKE.into_iter().find_map(|table| look_up(table, letter)).unwrap_or(letter),
    }
}

/// Its base, and then any marks.
fn parts_of(letter: char) -> Vec<char> {
    let Ok(index) = ACCENTED.binary_search_by_key(&letter.into(), |it| u32::from(it[0])) else {
        return vec![letter];
    };
    let codes = ACCENTED[index][1..].iter().filter(|&&code| code != 0);
    codes.filter_map(|&code| char::from_u32(code.into())).collect()
}

/// An accent of the alphabets that the type has, or the selector that follows an emoji.
fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}')
}

impl Atlas {
    /// The heavy face has only capitals and figures, and leaves the rest to the light one.
    pub(super) fn glyph(&self, letter: char, is_heavy: bool) -> Glyph {
        let plain = |base| Glyph { base, marks: [None; 2], rows: &[] };
        let wide = |rows| Glyph { rows, ..plain(Rect::new(0, 0, wide_type::WIDTH, 0)) };
        match self.picture(letter, is_heavy) {
            Some(base) => plain(base),
            None if letter.is_whitespace() => plain(Rect::new(0, 0, SPACE, 0)),
            // It takes no room, not even the gap after a letter.
            None if is_mark(letter) => plain(Rect::new(0, 0, -1, 0)),
            None => wide_type::rows(letter)
                .map(|rows| wide(&rows[..]))
                .or_else(|| self.composed(letter, is_heavy))
                .or_else(|| wide_type::rows(drawn_as(letter)).map(|rows| wide(&rows[..])))
                .unwrap_or_else(|| self.glyph('\u{fffd}', false)),
        }
    }

    /// Whether `letter` shows as itself.
    #[cfg(test)]
    pub fn has_glyph(&self, letter: char) -> bool {
        self.glyph(letter, false) != self.glyph('\u{fffd}', false)
    }

    fn picture(&self, letter: char, is_heavy: bool) -> Option<Rect> {
        let heavy = self.display.get(letter.to_ascii_uppercase()).filter(|_| is_heavy);
        heavy.or_else(|| self.text.get(letter))
    }

    fn composed(&self, letter: char, is_heavy: bool) -> Option<Glyph> {
        let parts = parts_of(letter);
        let (mut base, mut marks) = (drawn_as(parts[0]), [None; 2]);
        if is_heavy {
            base.make_ascii_uppercase();
        }
        let mut row = if base.is_uppercase() || "bdfhklt".contains(base) { -3 } else { -1 };
        for (place, &mark) in marks.iter_mut().zip(&parts[1..]) {
            let Some(over) = look_up(OVER, mark) else {
                *place = look_up(FIXED, mark).and_then(|mark| self.text.get(mark)).zip(Some(0));
                continue;
            };
            (*place, base) =
                (Some((self.text.get(over)?, row)), look_up(("ij", "ıȷ"), base).unwrap_or(base));
            row -= 2;
        }
        Some(Glyph { base: self.picture(base, is_heavy)?, marks, rows: &[] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_type_covers_latin_greek_and_cyrillic() {
        let atlas = Atlas::new();
        let missing = atlas.glyph('\u{fffd}', false);
        assert_eq!(atlas.glyph('ก', false), missing);
        let latin = [' '..='~', '\u{a0}'..='ſ', 'Ș'..='ț', 'Ơ'..='ơ', 'Ư'..='ư', 'Ạ'..='ỹ'];
        let others = ['Ά'..='Ά', 'Έ'..='Ί', 'Ύ'..='Ρ', 'Σ'..='ώ', 'Ѐ'..='џ', 'Ґ'..='ґ', '‘'..='‚'];
        for letter in latin.into_iter().chain(others).flatten() {
            assert_ne!(atlas.glyph(letter, false), missing, "{letter}");
        }
    }

    #[test]
    fn the_type_has_what_names_in_east_asia_are_made_of() {
        let atlas = Atlas::new();
        let letters = "佐々木鈴藤澤さくらヴィーナス王伟张丽娜刘김민준박서연ㅋㅠㆍＡ１★①ﾃ€婷璧龘";
        assert_eq!(String::from_iter(letters.chars().filter(|&it| !atlas.has_glyph(it))), "龘");
        assert!(atlas.glyph('一', false).rows.contains(&0x1ff));
    }

    #[test]
    fn the_type_has_every_listed_character_and_each_letter_that_korean_is_composed_of() {
        let atlas = Atlas::new();
        let listed = include_str!("../../assets/type/more-characters.txt").lines();
        let listed = listed.filter(|line| !line.starts_with('#')).flat_map(str::chars);
        let letters = listed.chain('ㄱ'..='ㅣ').chain("￥￦".chars());
        assert_eq!(String::from_iter(letters.filter(|&it| !atlas.has_glyph(it))), "");
    }

    #[test]
    fn a_heavy_letter_stays_heavy_under_its_accent() {
        let atlas = Atlas::new();
        assert_eq!(atlas.glyph('ó', true).base, atlas.glyph('O', true).base);
    }

    #[test]
    fn letters_that_differ_only_in_their_marks_look_different() {
        let atlas = Atlas::new();
        let glyphs = Vec::from_iter("eèéêëēĕėęěẹẻẽếềệ".chars().map(|it| atlas.glyph(it, false)));
        for (index, glyph) in glyphs.iter().enumerate() {
            assert!(!glyphs[..index].contains(glyph), "{index}");
        }
    }
}
