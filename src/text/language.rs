//! The languages, one for each file in `assets/text`.

/// The build script lists the ids, and each language's messages in that order, with zeros between.
const IDS: &str = include_str!(concat!(env!("OUT_DIR"), "/ids.txt"));
/// Each one's tag and messages, with English first.
static ALL: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..ALL.len()).map(Language)
    }

    /// The first of the `wanted` tags that there is a language for, if only of another region.
    pub fn nearest<'a>(wanted: impl IntoIterator<Item = &'a str>) -> Option<Language> {
        let base = |tag: &'a str| tag.split(['-', '_']).next().unwrap_or(tag);
        wanted.into_iter().find_map(|tag| {
            let exact = Language::all().find(|it| it.tag().eq_ignore_ascii_case(tag));
            exact.or(Language::all().find(|it| base(it.tag()).eq_ignore_ascii_case(base(tag))))
        })
    }

    /// Such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        ALL[self.0].0
    }

    /// In Fluent's syntax.
    pub(super) fn messages(self) -> String {
        let messages = IDS.split('\0').zip(ALL[self.0].1.split('\0'));
        messages.flat_map(|(id, words)| [id, " = ", words, "\n"]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_there_is_words_for_is_taken() {
        let nearest = |tags: &str| Language::nearest(tags.split(' ')).map(Language::tag);
        assert_eq!(nearest("ja-JP en"), Some("ja"));
        assert_eq!(nearest("en-GB ja"), Some("en"));
        assert_eq!(nearest("ca es-419 en"), Some("es"));
        assert_eq!(nearest("pt-PT"), Some("pt-BR"));
        assert_eq!(nearest("zh-Hans-SG"), Some("zh-CN"));
        assert_eq!(nearest("KO_kr"), Some("ko"));
        assert_eq!(nearest("fi C  kok"), None);
    }
}
