//! The options of a link that change the rules of Tetris.

use super::error::LinkError;
use super::parts::Parts;
use crate::formats::text::quoted;
use crate::rules::tetris::{Mode, Rule, Rules, Values};

/// The length of a Dig is its `lines`.
fn name_in(mode: Mode, rule: Rule) -> &'static str {
    if (mode, rule) == (Mode::Dig, Rule::Dig) { "lines" } else { rule.values().name }
}

pub fn names(mode: Mode) -> impl Iterator<Item = &'static str> {
    Rule::chosen().filter(move |&rule| mode.lets_choose(rule)).map(move |rule| name_in(mode, rule))
}

fn read_value(mode: Mode, rule: Rule, text: &str) -> Result<u32, LinkError> {
    let Values { mut range, mut named, .. } = rule.values();
    // A Sprint, a Dig or an Ultra is nothing without its goal.
    if mode != Mode::Custom && rule != Rule::Family {
        (range, named) = (1..=*range.end(), &named[1..]);
    }
    let text = text.trim_ascii();
    let by_name = named.iter().find(|(_, name)| name.eq_ignore_ascii_case(text)).map(|it| it.0);
    let refusal = || {
        LinkError::NotAValue(
            name_in(mode, rule),
            quoted(text),
            range.clone(),
            named.iter().map(|it| it.1).collect(),
        )
    };
    by_name.or(text.parse().ok().filter(|number| range.contains(number))).ok_or_else(refusal)
}

/// Options that are not among [`names`] are passed over.
pub fn read(mode: Mode, parts: &Parts) -> Result<Rules, LinkError> {
    let mut rules = Rules::of(mode);
    // In the order of the rules, so that the family comes before what differs from it.
    for rule in Rule::chosen().filter(|&rule| mode.lets_choose(rule)) {
        for (_, text) in parts.options().filter(|(name, _)| name == name_in(mode, rule)) {
            let value = read_value(mode, rule, &text)?;
            rules =
                if rule == Rule::Family { rules.in_family(value) } else { rules.with(rule, value) };
        }
    }
    if rules.are_sound() { Ok(rules) } else { Err(LinkError::TwoGoals) }
}

/// A value as a link has it.
pub fn value_text(rule: Rule, value: u32) -> String {
    let named = rule.values().named.iter().find(|(known, _)| *known == value);
    named.map_or_else(|| value.to_string(), |(_, name)| (*name).to_owned())
}

/// The options for whatever is not usual in `mode`.
pub fn options(mode: Mode, rules: &Rules) -> Vec<(&'static str, String)> {
    rules
        .changes_from(mode)
        .map(|rule| (name_in(mode, rule), value_text(rule, rules[rule])))
        .collect()
}
