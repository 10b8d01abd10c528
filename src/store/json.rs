//! Reads stored JSON with serde_json. nanoserde only writes it: its reader hangs or panics on
//! broken text, and wraps large numbers.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;
use serde_with::DeserializeAs;

use super::error::Damage;
use crate::formats::text::quoted;

/// The error says what is wrong and where, and quotes nothing long.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Damage> {
    let json: &RawValue = serde_json::from_str(text).map_err(|error| match error.classify() {
        _ if text.trim().is_empty() => Damage::Empty,
        Category::Eof => Damage::CutShort,
        _ => Damage::NotJson(error.line()),
    })?;
    serde_path_to_error::deserialize(json).map_err(|error| {
        let (path, cause) = (error.path(), error.inner().to_string());
        let place = (path.iter().len() > 0).then(|| quoted(&path.to_string()));
        match cause.strip_prefix("missing field `").and_then(|rest| rest.split('`').next()) {
            Some(field) => Damage::Missing(place, field.to_owned()),
            None => Damage::Invalid(place),
        }
    })
}

/// A whole number that fits, also as other programs write it back: `5.0` or `"5"`.
pub fn whole<T: TryFrom<i64>>(json: &RawValue) -> Option<T> {
    let digits = json.get().trim_matches('"');
    digits.strip_suffix(".0").unwrap_or(digits).parse::<i64>().ok()?.try_into().ok()
}

/// Has a field read by [`whole`].
pub struct Whole;

impl<'de, T: TryFrom<i64>> DeserializeAs<'de, T> for Whole {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        whole(Deserialize::deserialize(deserializer)?).ok_or(D::Error::custom("not a whole number"))
    }
}

#[cfg(test)]
mod tests {
    use nanoserde::SerJson;

    use super::*;

    #[test]
    fn whatever_nanoserde_writes_is_read_back() {
        let text: String = ('\0'..='\u{2ff}').chain(['😀']).collect();
        assert_eq!(read(&text.serialize_json()), Ok(text));
    }

    #[test]
    fn broken_text_is_refused_with_the_cause() {
        let cause = |text| read::<&RawValue>(text).unwrap_err().to_string();
        assert_eq!(cause(r#"{"a":1,"z":[1,2"#), "it is cut short");
        assert_eq!(cause("{\"a\":1,\n\"z\":}"), "line 2 is not JSON");
        assert_eq!(cause(" \n"), "it is empty");
        assert_eq!(cause("{} x"), "line 1 is not JSON");
    }

    #[test]
    fn deep_nesting_takes_no_stack() {
        let deep = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
        assert_eq!(read::<Vec<u8>>(&deep), Err(Damage::Invalid(Some("\"[0]\"".to_owned()))));
    }

    #[test]
    fn a_whole_number_may_have_a_point_or_quotes_and_never_wraps() {
        let number = |text| whole::<u8>(read(text).unwrap());
        assert_eq!(["5", "5.0", "\"5\""].map(number), [Some(5); 3]);
        assert_eq!(["5.5", "null", "256", "-1", "18446744073709551621"].map(number), [None; 5]);
    }
}
