//! The rules that differ from one game of Tetris to another. Each is a number, so that links,
//! replays and the editor can treat them all alike.

use std::ops::{Index, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::mode::Mode;
use super::srs::{Kicks, Spin, Turned};
use crate::rules::TICKS_PER_SECOND;

/// A rule's number in a replay is its place here, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The Guideline's or the league's. It sets the usual kicks, spins and attack.
    Family,
    /// The lines that win.
    Lines,
    /// The rows of ragged garbage that win.
    Dig,
    /// The time after which it ends.
    Seconds,
    /// In rows a second.
    Gravity,
    /// The ticks before a grounded piece locks.
    Lock,
    /// The ticks between two pieces.
    Entry,
    /// The ticks that a clear adds to that.
    Clear,
    /// The coming pieces that are shown.
    Previews,
    /// Whether a piece can be put aside.
    Hold,
    /// Whether the landing place is shown.
    Ghost,
    /// How pieces are dealt.
    Randomizer,
    /// The offsets that a turn tries.
    Kicks,
    /// Which pieces can spin.
    Spins,
    /// How combos, back to back and perfect clears add to an attack.
    Attack,
    /// Whether combos add at all.
    Combos,
    /// The rows that one line sends.
    Single,
    /// That two send.
    Double,
    /// That three send.
    Triple,
    /// That four send.
    Quad,
    /// That a full spin of one line sends.
    SpinSingle,
    /// Of two.
    SpinDouble,
    /// Of three.
    SpinTriple,
    /// The rows that arrive in a minute, with nobody sending them.
    Garbage,
    /// The chance in a hundred that a row's hole is not over the last one's, within an attack.
    Messiness,
    /// Whether the stack can be seen.
    Stack,
    /// In Zen, the lines that were cleared before this recording began. No link has it.
    Carried,
}

/// What a rule can be: a number in a range, or one that has a name.
pub struct Values {
    /// Its own name in links.
    pub name: &'static str,
    /// It may be empty.
    pub range: RangeInclusive<u32>,
    /// Each with its name in links.
    pub named: &'static [(u32, &'static str)],
}

impl Rule {
    /// Every rule, in order.
    #[rustfmt::skip]
    pub const ALL: [Rule; 27] = [
        Rule::Family, Rule::Lines, Rule::Dig, Rule::Seconds, Rule::Gravity, Rule::Lock, Rule::Entry, Rule::Clear, Rule::Previews,
        Rule::Hold, Rule::Ghost, Rule::Randomizer, Rule::Kicks, Rule::Spins, Rule::Attack, Rule::Combos, Rule::Single, Rule::Double,
        Rule::Triple, Rule::Quad, Rule::SpinSingle, Rule::SpinDouble, Rule::SpinTriple, Rule::Garbage, Rule::Messiness, Rule::Stack,
        Rule::Carried,
    ];

    /// Those that a player can set.
    pub fn chosen() -> impl Iterator<Item = Rule> {
        Rule::ALL.into_iter().filter(|&rule| rule != Rule::Carried)
    }

    /// Its name, and what it can be.
    #[rustfmt::skip]
    pub fn values(self) -> Values {
        const OFF: (u32, &str) = (0, "off");
        const FAMILIES: &[(u32, &str)] = &[(0, "guideline"), (Rules::LEAGUE, "league")];
        const SWITCH: &[(u32, &str)] = &[OFF, (1, "on")];
        let number = |name, range, named| Values { name, range, named };
        let choice = |name, named| Values { name, range: RangeInclusive::new(1, 0), named };
        match self {
            Rule::Family => choice("rules", FAMILIES),
            Rule::Lines => number("lines", 0..=1000, &[OFF]),
            Rule::Dig => number("dig", 0..=1000, &[OFF, (Rules::ENDLESS, "endless")]),
            Rule::Seconds => number("seconds", 0..=3600, &[OFF]),
            Rule::Gravity => number("gravity", 0..=Rules::INSTANT, &[OFF, (Rules::INSTANT, "instant"), (Rules::BY_LEVEL, "level"), (Rules::RISING, "rising")]),
            Rule::Lock => number("lock", 1..=600, &[(Rules::SHRINKING, "shrinking")]),
            Rule::Entry => number("entry", 0..=120, &[]),
            Rule::Clear => number("clear", 0..=120, &[]),
            Rule::Previews => number("previews", 0..=5, &[]),
            Rule::Hold => choice("hold", SWITCH),
            Rule::Ghost => choice("ghost", SWITCH),
            Rule::Randomizer => choice("randomizer", &[(0, "bag"), (1, "double-bag"), (2, "random")]),
            Rule::Kicks => choice("kicks", &[OFF, (1, "srs"), (2, "srs-plus")]),
            Rule::Spins => choice("spins", &[OFF, (1, "t"), (Rules::ALL_MINI, "all-mini")]),
            Rule::Attack => choice("attack", FAMILIES),
            Rule::Combos => choice("combos", SWITCH),
            Rule::Single => number("single", 0..=20, &[]),
            Rule::Double => number("double", 0..=20, &[]),
            Rule::Triple => number("triple", 0..=20, &[]),
            Rule::Quad => number("quad", 0..=20, &[]),
            Rule::SpinSingle => number("spin-single", 0..=20, &[]),
            Rule::SpinDouble => number("spin-double", 0..=20, &[]),
            Rule::SpinTriple => number("spin-triple", 0..=20, &[]),
            Rule::Garbage => number("garbage", 0..=300, &[OFF, (Rules::RISING, "rising")]),
            Rule::Messiness => number("messiness", 0..=100, &[]),
            Rule::Stack => choice("stack", &[(0, "visible"), (Rules::FADING, "fading"), (Rules::INVISIBLE, "invisible")]),
            Rule::Carried => number("carried", 0..=1_000_000_000, &[]),
        }
    }

    /// Whether `value` is one of its own.
    pub fn allows(self, value: u32) -> bool {
        let Values { range, named, .. } = self.values();
        range.contains(&value) || named.iter().any(|&(known, _)| known == value)
    }
}

impl Mode {
    /// Whether a game of this mode may have another value of `rule`.
    pub fn lets_choose(self, rule: Rule) -> bool {
        match rule {
            Rule::Family => !matches!(self, Mode::Classic | Mode::Daily),
            Rule::Carried => self == Mode::Zen,
            _ => matches!(
                (self, rule),
                (Mode::Custom, _)
                    | (Mode::Sprint, Rule::Lines)
                    | (Mode::Dig, Rule::Dig)
                    | (Mode::Ultra, Rule::Seconds)
            ),
        }
    }
}

/// A value for every [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rules([u32; Rule::ALL.len()]);

impl Index<Rule> for Rules {
    type Output = u32;

    fn index(&self, rule: Rule) -> &u32 {
        &self.0[rule as usize]
    }
}

impl Rules {
    /// Of [`Rule::Family`] and [`Rule::Attack`].
    pub const LEAGUE: u32 = 1;
    /// Of [`Rule::Dig`].
    pub const ENDLESS: u32 = 2000;
    /// Of [`Rule::Gravity`]: to the floor at once.
    pub const INSTANT: u32 = 1200;
    /// Of [`Rule::Gravity`]: that of the starting level.
    pub const BY_LEVEL: u32 = 2000;
    /// Of [`Rule::Gravity`], a level every ten lines. Of [`Rule::Garbage`], rows that rise unasked, ever faster.
    pub const RISING: u32 = 2001;
    /// Of [`Rule::Lock`]: a tick less at each level.
    pub const SHRINKING: u32 = 2000;
    /// Of [`Rule::Spins`].
    pub const ALL_MINI: u32 = 2;
    /// Of [`Rule::Stack`].
    pub const FADING: u32 = 1;
    /// Of [`Rule::Stack`].
    pub const INVISIBLE: u32 = 2;

    /// The usual ones of `mode`, by the Guideline.
    pub fn of(mode: Mode) -> Rules {
        use Rule::*;
        #[rustfmt::skip]
        let common = [
            (Gravity, Rules::BY_LEVEL), (Lock, 30), (Previews, 5), (Hold, 1), (Ghost, 1), (Kicks, 1), (Spins, 1), (Combos, 1),
            (Double, 1), (Triple, 2), (Quad, 4), (SpinSingle, 2), (SpinDouble, 4), (SpinTriple, 6),
        ];
        let own: &[(Rule, u32)] = match mode {
            Mode::Marathon => &[(Lines, 150), (Gravity, Rules::RISING)],
            Mode::Daily => &[(Lines, 50), (Gravity, Rules::RISING)],
            Mode::Classic => &[(Gravity, Rules::RISING), (Previews, 3), (Hold, 0), (Spins, 0)],
            Mode::Sprint => &[(Lines, 40)],
            Mode::Ultra => &[(Seconds, 120)],
            Mode::Dig => &[(Dig, 10)],
            Mode::Survival => &[(Garbage, Rules::RISING)],
            Mode::Master => &[
                (Lines, 200),
                (Gravity, Rules::INSTANT),
                (Lock, Rules::SHRINKING),
                (Entry, 14),
                (Clear, 12),
            ],
            _ => &[],
        };
        common
            .iter()
            .chain(own)
            .fold(Rules([0; Rule::ALL.len()]), |rules, &(rule, value)| rules.with(rule, value))
    }

    /// With one rule changed, and no other.
    #[must_use]
    pub fn with(mut self, rule: Rule, value: u32) -> Rules {
        self.0[rule as usize] = value;
        self
    }

    /// With that [`Rule::Family`], and its kicks, spins and attack.
    #[must_use]
    pub fn in_family(self, family: u32) -> Rules {
        if family == self[Rule::Family] {
            return self;
        }
        self.with(Rule::Family, family)
            .with(Rule::Kicks, 1 + family)
            .with(Rule::Spins, 1 + family)
            .with(Rule::Attack, family)
    }

    /// Those that a player has set to other than what is usual in `mode` and in their family.
    pub fn changes_from(&self, mode: Mode) -> impl Iterator<Item = Rule> {
        let usual = Rules::of(mode).in_family(self[Rule::Family]).with(Rule::Family, 0);
        Rule::chosen().filter(move |&rule| self[rule] != usual[rule])
    }

    /// Whether each rule has one of its values, and there is one goal at most.
    pub fn are_sound(&self) -> bool {
        Rule::ALL.into_iter().all(|rule| rule.allows(self[rule]))
            && (self[Rule::Lines] == 0 || self[Rule::Dig] == 0)
    }

    /// Whether there is no lock out, garbage comes sooner and soft drop has a least speed.
    pub fn are_league(&self) -> bool {
        self[Rule::Family] == Rules::LEAGUE
    }

    /// The lines that win.
    pub fn goal(&self) -> Option<u32> {
        Some(self[Rule::Lines]).filter(|&lines| lines > 0)
    }

    /// The rows of garbage that win.
    pub fn rows_to_dig(&self) -> Option<u32> {
        Some(self[Rule::Dig]).filter(|rows| (1..Rules::ENDLESS).contains(rows))
    }

    /// The ticks after which it ends.
    pub fn time_limit(&self) -> Option<u32> {
        Some(self[Rule::Seconds] * TICKS_PER_SECOND).filter(|&ticks| ticks > 0)
    }

    /// Whether they give each player a task of their own, rather than a rival to beat.
    pub fn make_a_race(&self) -> bool {
        self.have_an_end() || self[Rule::Dig] > 0
    }

    /// Whether a game can end by anything but topping out.
    pub fn have_an_end(&self) -> bool {
        self.goal().or(self.rows_to_dig()).or(self.time_limit()).is_some()
    }

    /// Whether the best game is the quickest one, not the one with the most points.
    pub fn is_timed(&self) -> bool {
        self.rows_to_dig().is_some() || self.goal().is_some() && !self.has_levels()
    }

    /// Whether splits are taken by the clock, and not by lines.
    pub fn splits_by_time(&self) -> bool {
        self.time_limit().is_some() && !self.is_timed()
    }

    /// The seconds or the lines from one split to the next.
    pub fn split_every(&self) -> u32 {
        match (self.rows_to_dig(), self.goal()) {
            _ if self.splits_by_time() => self[Rule::Seconds].div_ceil(450) * 30,
            (Some(rows), _) => rows.div_ceil(20) * 2,
            (_, Some(201..)) => 100,
            (_, Some(151..)) => 20,
            _ => 10,
        }
    }

    /// Whether every ten lines bring a harder level.
    pub fn has_levels(&self) -> bool {
        self[Rule::Gravity] == Rules::RISING || self[Rule::Lock] == Rules::SHRINKING
    }

    /// How many of the coming pieces a player sees.
    pub fn previews(&self) -> usize {
        self[Rule::Previews] as usize
    }

    /// Whether a wedged T counts as a spin.
    pub fn has_spins(&self) -> bool {
        self[Rule::Spins] > 0
    }

    /// The spin that these rules count a turn as.
    pub(crate) fn spin_of(&self, turned: Turned, field: &Field) -> Spin {
        match self[Rule::Spins] {
            0 => Spin::None,
            Rules::ALL_MINI if field.is_stuck(turned.piece) => turned.spin.max(Spin::Mini),
            _ => turned.spin,
        }
    }

    /// Whether a piece can be put aside.
    pub fn has_hold(&self) -> bool {
        self[Rule::Hold] > 0
    }

    /// The offsets that a turn tries.
    pub fn kicks(&self) -> Kicks {
        [Kicks::None, Kicks::Srs, Kicks::SrsPlus][self[Rule::Kicks] as usize]
    }
}
