//! A broker on this computer, for trying out live play.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};

/// Links name their broker, so the same port is used whenever it is free.
const USUAL_PORT: u16 = 9001;

/// Ctrl+C reaches the broker too, since it is in the terminal's process group.
pub struct Relay {
    broker: Child,
    pub address: String,
}

fn free_port(wanted: u16) -> Result<u16> {
    let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    Ok(listen(wanted).or_else(|_| listen(0))?.local_addr()?.port())
}

impl Relay {
    pub fn start() -> Result<Relay> {
        let (port, settings) = (free_port(USUAL_PORT)?, tempfile::NamedTempFile::new()?);
        // Some builds refuse to start with no plain listener.
        let lines = format!(
            "allow_anonymous true\nset_tcp_nodelay true\nlog_type error\nlistener {} 127.0.0.1\n\
             listener {port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n",
            free_port(0)?
        );
        fs::write(&settings, lines)?;
        // Debian and Homebrew keep it where a user's PATH does not look.
        let path = env::var("PATH")? + ":/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin";
        let broker = Command::new("mosquitto")
            .env("PATH", path)
            .arg("-c")
            .arg(settings.path())
            .stdin(Stdio::null())
            .spawn();
        let broker =
            broker.context("can't start mosquitto; install it, as with: apt install mosquitto")?;
        let relay = Relay { broker, address: format!("ws://127.0.0.1:{port}") };
        for _ in 0..100 {
            if TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok() {
                return Ok(relay);
            }
            thread::sleep(Duration::from_millis(50));
        }
        bail!("mosquitto does not listen on port {port}")
    }

    /// `page`, with this broker in place of its own.
    pub fn point(&self, page: &str) -> Result<String> {
        const TAG: &str = r#"<meta name="quadcade-relays" content=""#;
        let (before, rest) = page.split_once(TAG).context("the page has no list of brokers")?;
        Ok(format!("{before}{TAG}{}{}", self.address, rest.trim_start_matches(|it| it != '"')))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        _ = self.broker.kill();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_and_the_desktop_have_the_same_brokers() {
        let list = quadcade::formats::link::PUBLIC_BROKERS.join(" ");
        assert!(
            include_str!("../../index.html")
                .contains(&format!(r#"name="quadcade-relays" content="{list}""#))
        );
    }
}
