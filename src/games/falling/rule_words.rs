//! The rules of Tetris in words.

use crate::formats::link::value_text;
use crate::rules::tetris::{Mode, Rule, Rules};
use crate::text::{message, text};

pub fn label(rule: Rule) -> String {
    message(&format!("rule-{}", rule.values().name), &[])
}

pub fn explanation(rule: Rule) -> String {
    let is_of_the_table =
        (Rule::Single as usize..=Rule::SpinTriple as usize).contains(&(rule as usize));
    message(&format!("about-{}", if is_of_the_table { "table" } else { rule.values().name }), &[])
}

pub fn value(rule: Rule, value: u32) -> String {
    let written = value_text(rule, value);
    match rule {
        _ if written.parse::<u32>().is_err() => message(&format!("value-{written}"), &[]),
        Rule::Lines => text!("line-count", count = value),
        Rule::Dig => text!("row-count", count = value),
        Rule::Seconds => text!("seconds", count = value),
        Rule::Gravity => text!("a-second", count = value),
        Rule::Garbage => text!("a-minute", count = value),
        Rule::Lock | Rule::Entry | Rule::Clear => text!("frames", count = value),
        Rule::Messiness => text!("percent", percent = value),
        _ => written,
    }
}

/// Whatever is not usual in `mode`. It is empty if there is nothing.
pub fn changes(mode: Mode, rules: &Rules) -> String {
    let words = |rule| match (rule, value(rule, rules[rule])) {
        (Rule::Family | Rule::Lines | Rule::Seconds, value) => value,
        (Rule::Dig, value) if mode == Mode::Dig => value,
        (_, value) => format!("{} {value}", label(rule)),
    };
    Vec::from_iter(rules.changes_from(mode).map(words)).join(text!("comma"))
}
