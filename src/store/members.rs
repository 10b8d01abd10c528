//! A JSON object whose members are read one by one, so that a bad value costs only itself.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::json;

/// A setting with a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value with its name in storage.
    const ALL: &[(Self, &str)];

    fn index(self) -> usize {
        Self::ALL.iter().position(|(value, _)| *value == self).unwrap_or(0)
    }

    fn name(self) -> &'static str {
        Self::ALL[self.index()].1
    }

    /// The value `step` places on, going round.
    fn stepped(self, step: i32) -> Self {
        Self::ALL[(self.index() as i32 + step).rem_euclid(Self::ALL.len() as i32) as usize].0
    }
}

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Members<'a>(#[serde(borrow)] BTreeMap<String, &'a RawValue>);

impl<'a> Members<'a> {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub fn get<T: Deserialize<'a>>(&self, name: &str) -> Option<T> {
        T::deserialize(*self.0.get(name)?).ok()
    }

    pub fn flag(&self, name: &str, usual: bool) -> bool {
        self.get(name).unwrap_or(usual)
    }

    pub fn number(&self, name: &str, range: RangeInclusive<u8>, usual: u8) -> u8 {
        let number = self.0.get(name).copied().and_then(json::whole);
        number.filter(|number| range.contains(number)).unwrap_or(usual)
    }

    /// It may be in quotes.
    pub fn decimal(&self, name: &str) -> Option<f64> {
        self.0.get(name)?.get().trim_matches('"').parse().ok()
    }

    pub fn choice<C: Choice>(&self, name: &str, usual: C) -> C {
        let chosen: String = self.get(name).unwrap_or_default();
        let found = C::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(&chosen));
        found.map_or(usual, |(value, _)| *value)
    }
}
