//! Looks messages up in the Fluent catalogue.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// A number, or a player's own text.
pub type Argument<'a> = fluent_bundle::FluentValue<'a>;

const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(load());
    /// Labels are asked for on every frame, so each is formatted only once.
    static PHRASES: RefCell<HashMap<&'static str, &'static str>> = RefCell::default();
}

/// A message by its id: `text!("paused")`, or with arguments `text!("level-up", level = 3)`.
macro_rules! text {
    ($id:expr) => {
        $crate::text::phrase($id)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::text::message(
            $id,
            &[$((stringify!($name), $crate::text::Argument::from($value))),+],
        )
    };
}
pub(crate) use text;

fn load() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("it is a language")]);
    // The pixel type has no glyphs for the marks that would go around each argument.
    bundle.set_use_isolating(false);
    bundle.add_resource(parse(ENGLISH)).expect("no id is used twice");
    bundle
}

fn parse(messages: &str) -> FluentResource {
    FluentResource::try_new(messages.to_owned()).expect("the catalogue parses")
}

/// For a game that exists only in a test.
#[cfg(test)]
pub fn add_messages(messages: &str) {
    BUNDLE.with_borrow_mut(|bundle| bundle.add_resource_overriding(parse(messages)));
}

/// A message that takes no arguments.
pub fn phrase(id: &'static str) -> &'static str {
    PHRASES.with_borrow_mut(|phrases| *phrases.entry(id).or_insert_with(|| message(id, &[]).leak()))
}

/// The message `id`. One that is missing shows as its id, and fails any test that meets it.
pub fn message(id: &str, arguments: &[(&str, Argument)]) -> String {
    BUNDLE.with_borrow(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let (arguments, mut errors) =
            (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "in the message {id}: {errors:?}");
        text.into_owned()
    })
}

/// Gives an enum its `Display`, from a message for each of its cases.
macro_rules! worded {
    ($kind:ty { $($case:pat => $words:expr),+ $(,)? }) => {
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $($case => f.write_str(&$words)),+
                }
            }
        }
    };
}
pub(super) use worded;
