//! Serves the built site to this computer alone, for trying it out.

use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::Site;

/// Scores belong to an address, so the same port is used whenever it is free.
const USUAL_PORT: u16 = 8000;

/// Runs until the process is stopped.
pub fn serve(site: &Site, port: Option<u16>) -> Result<()> {
    let listen = |port| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen);
    let server = server.map_err(|error| anyhow!("can't listen on 127.0.0.1: {error}"))?;
    println!("Serving http://{}/ (Ctrl+C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let response = match file(site, request.url()) {
            Some((name, bytes)) => {
                let kind = mime_guess::from_path(name).first_or_octet_stream();
                let kind = Header::from_bytes("Content-Type", kind.as_ref()).expect("it is ASCII");
                Response::from_data(bytes.clone()).with_header(kind)
            }
            None => Response::from_string("Not found\n").with_status_code(404),
        };
        // A browser may hang up at any time.
        _ = request.respond(response);
    }
    Ok(())
}

fn file<'a>(site: &'a Site, address: &str) -> Option<&'a (&'static str, Vec<u8>)> {
    let name = address.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    site.iter().find(|(known, _)| *known == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sites_own_files_are_served() {
        let site = vec![("index.html", Vec::new()), ("quadcade.wasm", Vec::new())];
        let name = |address| file(&site, address).map(|(name, _)| *name);
        assert_eq!(name("/?from=mail"), Some("index.html"));
        assert_eq!(name("/quadcade.wasm?build=1"), Some("quadcade.wasm"));
        assert_eq!(name("/../Cargo.toml"), None);
    }
}
