//! The link `room/CODE`, which leads to a room through its brokers.

use std::fmt;

use data_encoding::{Encoding, Specification};

use super::error::{LinkError, Part};
use super::parts::{Parts, unknown};
use crate::formats::text::quoted;
use crate::rules::highest_first;
use crate::rules::random::Seed;

/// The brokers that a site has unless its owner names others.
pub const PUBLIC_BROKERS: [&str; 2] =
    ["wss://test.mosquitto.org:8081", "wss://broker.emqx.io:8084/mqtt"];
/// What a link calls those two.
const PUBLIC: &str = "public";
const MOST_ADDRESS_BYTES: usize = 200;

/// A room's secret: 80 random bits, from which its topic and its key derive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub [u8; 10]);

/// Crockford's base 32, which reads the letters that look like digits as those.
fn base32() -> Encoding {
    let mut base = Specification::new();
    base.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    base.translate.from.push_str("abcdefghjkmnpqrstvwxyzOoIiLl");
    base.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ001111");
    base.ignore.push_str("- ");
    base.encoding().expect("it is a sound alphabet")
}

impl Code {
    /// From bytes of the system's generator.
    pub fn new(chance: &[u8; 32]) -> Code {
        Code(std::array::from_fn(|index| chance[index]))
    }

    /// It tells a slip in typing from a room that has closed.
    fn check(self) -> u8 {
        Seed::from_bytes(&self.0).branch(0).0 as u8
    }

    /// In either case, with or without its hyphens.
    pub fn read(text: &str) -> Option<Code> {
        let bytes = base32().decode(text.trim().as_bytes()).ok()?;
        let (&check, secret) = bytes.split_last()?;
        Some(Code(secret.try_into().ok()?)).filter(|code| code.check() == check)
    }

    /// In three groups, for reading out.
    pub fn grouped(self) -> String {
        let text = self.to_string();
        [&text[..6], &text[6..12], &text[12..]].join("-")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&base32().encode(&[&self.0[..], &[self.check()]].concat()))
    }
}

/// The host and port of a broker's address, if it is a plain `ws://` or `wss://` one.
fn broker_host(address: &str) -> Option<&str> {
    let rest = address.strip_prefix("wss://").or(address.strip_prefix("ws://"))?;
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    let is_plain = |text: &str, signs: &str| {
        text.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
    };
    let is_sound =
        is_plain(host, ".-:[]") && is_plain(path, "/.-_~") && address.len() <= MOST_ADDRESS_BYTES;
    (is_sound && !host.is_empty()).then_some(host)
}

/// The addresses in a list that has spaces or commas between them.
pub fn read_brokers(list: &str) -> Result<Vec<String>, LinkError> {
    let addresses =
        list.split(|it: char| it.is_whitespace() || it == ',').filter(|it| !it.is_empty());
    let checked = |address| {
        broker_host(address)
            .map(|_| address.to_owned())
            .ok_or(LinkError::NotABroker(quoted(address)))
    };
    addresses.map(checked).collect()
}

/// The way to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    /// Its secret.
    pub code: Code,
    /// One or two. A code that was typed has none, and takes them from the player's list.
    pub brokers: Vec<String>,
}

impl RoomLink {
    /// The two of `list` that carry the room of `code`. So rooms spread evenly, and adding a broker
    /// moves few of them.
    pub fn on(code: Code, list: &[String]) -> RoomLink {
        let mut brokers = list.to_vec();
        highest_first(&mut brokers, |address| {
            i64::MAX.wrapping_sub_unsigned(Seed::from_text(&format!("{code}{address}")).branch(0).0)
        });
        brokers.dedup();
        brokers.truncate(2);
        if brokers.first() < brokers.last() {
            brokers.reverse();
        }
        RoomLink { code, brokers }
    }

    pub(super) fn read(parts: &Parts) -> Result<RoomLink, LinkError> {
        // Punctuation that follows a link in a message may stick to it.
        let bare = |text: &str| text.trim_end_matches(['.', ',', ')', '!', '>', '"']).to_owned();
        let code = Code::read(&bare(parts.mode_name())).ok_or(LinkError::MistypedCode)?;
        let mut brokers = Vec::new();
        for (name, value) in parts.options() {
            brokers = match (name.as_str(), bare(&value)) {
                ("via", value) if value == PUBLIC => PUBLIC_BROKERS.map(str::to_owned).into(),
                ("via", value) => read_brokers(&value)?.into_iter().take(2).collect(),
                _ => return Err(unknown(Part::Option, &name, &["via"])),
            };
        }
        Ok(RoomLink { code, brokers })
    }

    /// With brokers from the player's `list`, if it names none.
    pub fn or_on(self, list: &[String]) -> RoomLink {
        if self.brokers.is_empty() { RoomLink::on(self.code, list) } else { self }
    }

    /// The hosts of its brokers, less those that are on `list`.
    pub fn hosts_besides(&self, list: &[String]) -> Vec<&str> {
        let is_listed = |address: &str| {
            list.iter().any(|it| it.trim_end_matches('/') == address.trim_end_matches('/'))
        };
        self.brokers.iter().filter(|it| !is_listed(it)).filter_map(|it| broker_host(it)).collect()
    }

    /// The link as text.
    pub fn write(&self) -> String {
        let via = match &self.brokers[..] {
            [] => return format!("room/{}", self.code),
            brokers if brokers == PUBLIC_BROKERS => PUBLIC.to_owned(),
            brokers => brokers.join(","),
        };
        format!("room/{}?via={via}", self.code)
    }
}
