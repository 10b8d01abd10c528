//! Serves the built site to this computer alone, for trying it out.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::{fs, thread};

/// Scores belong to an address, so the same port is used whenever it is free.
const USUAL_PORT: u16 = 8000;
const MAX_REQUEST_BYTES: u64 = 64 << 10;

/// Runs until the process is stopped.
pub fn serve(folder: &Path, port: Option<u16>) -> Result<(), String> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let cant_listen = |error| format!("can't listen on 127.0.0.1: {error}");
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let listener = listener.map_err(cant_listen)?;
    println!("Serving http://{}/ (Ctrl+C stops)", listener.local_addr().map_err(cant_listen)?);
    thread::scope(|scope| {
        // Browsers open connections ahead of need, so one thread would wait on a silent one.
        for stream in listener.incoming().flatten() {
            scope.spawn(|| answer(stream, folder).ok());
        }
    });
    Ok(())
}

fn answer(mut stream: TcpStream, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new((&stream).take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let name = request.first().and_then(|line| file_name(line));
    let (status, kind, body) = match name.map(|name| (name, fs::read(folder.join(name)))) {
        Some((name, Ok(body))) => ("200 OK", content_type(name), body),
        _ => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(&body)
}

/// The site is one flat folder, so only plain names are served.
fn file_name(request_line: &str) -> Option<&str> {
    let name = request_line.strip_prefix("GET /")?.split([' ', '?']).next()?;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    match name {
        "" => Some("index.html"),
        _ => (!name.starts_with('.') && name.chars().all(is_plain)).then_some(name),
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_in_the_folder_itself_are_served() {
        assert_eq!(file_name("GET /?from=mail HTTP/1.1"), Some("index.html"));
        assert_eq!(file_name("GET /quadcade.wasm HTTP/1.1"), Some("quadcade.wasm"));
        for path in ["/../Cargo.toml", "/..", "//top", "/a\\b", "/C:a"] {
            assert_eq!(file_name(&format!("GET {path} HTTP/1.1")), None, "{path}");
        }
    }
}
