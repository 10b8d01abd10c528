//! Each language's file, beside the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::formats::text::player_name;
use crate::text::{Language, speak, text};
use crate::ui::{Atlas, words};

#[derive(Default)]
struct Message {
    arguments: BTreeSet<String>,
    /// Of all its variants.
    text: String,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(it) } => self.inline(it),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.inline(selector);
                    variants.iter().for_each(|variant| self.read(&variant.value));
                }
            }
        }
    }

    fn inline(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::StringLiteral { value } => self.text += value,
            other => panic!("a message has only words and arguments, and not {other:?}"),
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let path = format!("{}/assets/text/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
    let (source, mut messages) = (std::fs::read_to_string(&path).unwrap(), BTreeMap::new());
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|it| it.0).body {
        match entry {
            Entry::Message(found) => {
                let mut message = Message::default();
                message.read(&found.value.unwrap());
                let id = found.id.name;
                assert!(messages.insert(id.to_owned(), message).is_none(), "{path} has {id} twice");
            }
            Entry::Junk { content } => panic!("{path} has a mistake in: {content}"),
            _ => {}
        }
    }
    messages
}

#[test]
fn every_message_is_in_every_language_with_the_same_arguments() {
    let tags = Vec::from_iter(Language::all().map(Language::tag));
    assert!(["en", "es", "ja", "ko", "pt-BR", "zh-CN"].iter().all(|tag| tags.contains(tag)));
    let (english, mut faults) = (messages(Language::ENGLISH), Vec::new());
    for language in Language::all() {
        let own = messages(language);
        for id in BTreeSet::from_iter(english.keys().chain(own.keys())) {
            let [wanted, found] = [&english, &own].map(|it| it.get(id).map(|it| &it.arguments));
            if wanted != found {
                faults.push(format!("{} {id}: {found:?}, not {wanted:?}", language.tag()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_character_has_a_glyph() {
    let atlas = Atlas::new();
    for language in Language::all() {
        let text = String::from_iter(messages(language).into_values().map(|it| it.text));
        let missing = BTreeSet::from_iter(text.chars().filter(|&it| !atlas.has_glyph(it)));
        assert_eq!(missing, BTreeSet::new(), "in {}", language.tag());
    }
}

#[test]
fn a_name_that_is_made_up_is_short_enough_to_be_one() {
    for language in Language::all() {
        speak(language);
        let counts =
            ["name-qualities", "name-animals"].map(|id| text!(id).split(' ').count() as u8);
        for (quality, animal) in
            (0..counts[0]).flat_map(|it| (0..counts[1]).map(move |animal| (it, animal)))
        {
            let mut id = crate::net::Id::default();
            (id[0], id[1]) = (quality, animal);
            for name in [words::made_up_name(id), words::computer_in_room(id, 8)] {
                assert_eq!(player_name(&name), name);
            }
        }
    }
}
