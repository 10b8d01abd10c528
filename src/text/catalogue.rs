//! Looks messages up in the Fluent catalogue.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::language::Language;

/// A number, or a player's own text.
pub type Argument<'a> = fluent_bundle::FluentValue<'a>;

struct Catalogue {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Labels are asked for on every frame, so each is formatted only once.
    phrases: HashMap<&'static str, &'static str>,
}

thread_local! {
    /// Those that have been spoken, with the present one last.
    static CATALOGUES: RefCell<Vec<Catalogue>> = const { RefCell::new(Vec::new()) };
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

impl Catalogue {
    fn load(language: Language) -> Catalogue {
        let mut bundle = FluentBundle::new(Vec::from_iter(language.tag().parse()));
        // The pixel type has no glyphs for the marks that would go around each argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(parse(language.messages()));
        Catalogue { language, bundle, phrases: HashMap::new() }
    }

    fn format(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let (arguments, mut errors) =
            (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "in the message {id}: {errors:?}");
        text.into_owned()
    }
}

/// A line with a mistake costs only its own message.
fn parse(messages: String) -> FluentResource {
    FluentResource::try_new(messages).unwrap_or_else(|(rest, _)| rest)
}

fn with_present<T>(work: impl FnOnce(&mut Catalogue) -> T) -> T {
    if CATALOGUES.with_borrow(Vec::is_empty) {
        speak(Language::ENGLISH);
    }
    CATALOGUES.with_borrow_mut(|all| work(all.last_mut().expect("one has just been added")))
}

/// Messages are in `language` from here on. Until the first call they are in English.
pub fn speak(language: Language) {
    CATALOGUES.with_borrow_mut(|all| {
        let known = all.iter().position(|it| it.language == language);
        let catalogue = known.map_or_else(|| Catalogue::load(language), |at| all.remove(at));
        all.push(catalogue);
    });
}

/// For a game that exists only in a test.
#[cfg(test)]
pub fn add_messages(messages: &str) {
    with_present(|present| present.bundle.add_resource_overriding(parse(messages.into())));
}

/// A message that takes no arguments.
pub fn phrase(id: &'static str) -> &'static str {
    with_present(|present| {
        present.phrases.get(id).copied().unwrap_or_else(|| {
            let phrase = present.format(id, &[]).leak();
            present.phrases.insert(id, phrase);
            phrase
        })
    })
}

/// The message `id`. One that is missing shows as its id, and fails any test that meets it.
pub fn message(id: &str, arguments: &[(&str, Argument)]) -> String {
    with_present(|present| present.format(id, arguments))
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
