//! What the site's owner has set, or on the desktop the environment.

use crate::formats::link::PUBLIC_BROKERS;
use crate::platform;

#[derive(Clone, Default)]
pub struct Site {
    /// It may be empty, on the desktop.
    pub address: String,
    /// The list as it was written.
    pub brokers: String,
}

impl Site {
    pub fn read() -> Site {
        let brokers = platform::site_brokers().unwrap_or_else(|| PUBLIC_BROKERS.join(" "));
        Site { address: platform::site_address(), brokers }
    }

    /// The whole address that opens `link`, or with no address, the link as it is.
    pub fn address_of(&self, link: &str) -> String {
        match self.address.split('#').next().unwrap_or_default() {
            "" => link.to_owned(),
            address => format!("{address}#{link}"),
        }
    }
}
