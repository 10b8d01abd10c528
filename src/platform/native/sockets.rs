//! WebSockets that carry MQTT. Each has a thread that sleeps until there is something to read or
//! to send.

use std::cell::Cell;
use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientRequestBuilder, Message};

use crate::platform::Input;

/// For each step of the handshake, and for each write.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_MESSAGE_BYTES: usize = 1 << 20;

enum Job {
    Send(Vec<u8>),
    Read,
    Close,
}

pub struct Sockets {
    jobs: HashMap<u32, Sender<Job>>,
    heard: (Sender<Input>, Receiver<Input>),
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Sockets {
    pub fn new() -> Sockets {
        Sockets::waking(|| {})
    }

    /// `wake` is called whenever one of them has heard something.
    pub(super) fn waking(wake: impl Fn() + Send + Sync + 'static) -> Sockets {
        Sockets { jobs: HashMap::new(), heard: mpsc::channel(), wake: Arc::new(wake) }
    }

    pub fn open(&mut self, number: u32, address: String) {
        let (jobs, heard, wake) = (mpsc::channel(), self.heard.0.clone(), self.wake.clone());
        self.jobs.insert(number, jobs.0.clone());
        thread::spawn(move || {
            let tell = |input| {
                _ = heard.send(input);
                wake();
            };
            // As in a browser, any trouble is told as a closed socket.
            _ = run(number, &address, jobs, &tell);
            tell(Input::SocketClosed(number));
        });
    }

    pub fn send(&mut self, number: u32, bytes: Vec<u8>) {
        _ = self.jobs.get(&number).map(|jobs| jobs.send(Job::Send(bytes)));
    }

    pub fn close(&mut self, number: u32) {
        _ = self.jobs.remove(&number).map(|jobs| jobs.send(Job::Close));
    }

    /// What they have heard, as soon as there is anything.
    pub fn wait(&mut self, longest: Duration) -> Vec<Input> {
        self.heard.1.recv_timeout(longest).into_iter().chain(self.heard.1.try_iter()).collect()
    }
}

fn run(
    number: u32,
    address: &str,
    (notify, jobs): (Sender<Job>, Receiver<Job>),
    tell: &dyn Fn(Input),
) -> Result<(), Box<dyn Error>> {
    let uri: tungstenite::http::Uri = address.parse()?;
    let usual_port = if uri.scheme_str() == Some("wss") { 443 } else { 80 };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let line = Line::connect(host, uri.port_u16().unwrap_or(usual_port), notify)?;
    let (is_open, most) = (line.is_open.clone(), Some(MOST_MESSAGE_BYTES));
    let limits = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let request = ClientRequestBuilder::new(uri).with_sub_protocol("mqtt");
    let (mut socket, _) = tungstenite::client_tls_with_config(request, line, Some(limits), None)?;
    is_open.set(true);
    tell(Input::SocketOpened(number));
    for job in jobs {
        match job {
            Job::Send(bytes) => socket.send(Message::binary(bytes))?,
            Job::Close => return Ok(socket.close(None)?),
            Job::Read => loop {
                match socket.read() {
                    Ok(Message::Binary(bytes)) => tell(Input::SocketReceived(number, bytes.into())),
                    Ok(_) => {}
                    Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                        break;
                    }
                    Err(error) => return Err(error.into()),
                }
            },
        }
    }
    Ok(())
}

/// A connection that another thread reads. TLS can't be split in two, and this way the thread that
/// has it never sits in a read while there is something to send.
struct Line {
    stream: TcpStream,
    arrived: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
    /// Until the handshake is over, a read waits.
    is_open: Rc<Cell<bool>>,
}

impl Line {
    fn connect(host: &str, port: u16, notify: Sender<Job>) -> io::Result<Line> {
        let stream = TcpStream::connect((host, port))?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let (mut source, (sender, arrived)) = (stream.try_clone()?, mpsc::sync_channel(64));
        thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = source.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {
                _ = notify.send(Job::Read);
            }
            drop(sender);
            _ = notify.send(Job::Read);
        });
        Ok(Line { stream, arrived, unread: VecDeque::new(), is_open: Rc::default() })
    }
}

impl Read for Line {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread.extend(match self.arrived.try_recv() {
                Err(TryRecvError::Empty) if self.is_open.get() => {
                    return Err(ErrorKind::WouldBlock.into());
                }
                arrived => {
                    arrived.or_else(|_| self.arrived.recv_timeout(PATIENCE)).unwrap_or_default()
                }
            });
        }
        self.unread.read(buffer)
    }
}

impl Write for Line {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Line {
    /// It ends the other thread.
    fn drop(&mut self) {
        _ = self.stream.shutdown(Shutdown::Both);
    }
}
