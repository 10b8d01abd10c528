//! Seats in rooms that the computer plays with no window, over real sockets.

use std::time::{Duration, Instant};

use super::Fault;
use crate::formats::link::{Code, RoomLink, RoomOptions, read_brokers};
use crate::net::{Client, Computers, Order, Ticket};
use crate::platform::{self, Sockets};
use crate::shell::{obey, socket_event};
use crate::ui::words;

/// Half a tick.
const LONGEST_WAIT: Duration = Duration::from_millis(8);

pub struct Seats {
    pub clients: Vec<Client>,
    /// What they have all sent to their brokers, WebSocket's frames included.
    pub bytes_sent: usize,
    sockets: Sockets,
    started: Instant,
}

/// The brokers in `list`, of which there must be one.
pub fn brokers(list: &str) -> Result<Vec<String>, Fault> {
    match read_brokers(list)
        .map_err(|cause| Fault::Failed(format!("in QUADCADE_RELAYS, {cause}")))?
    {
        none if none.is_empty() => {
            Err(Fault::of("live play is off, since no broker is listed; set QUADCADE_RELAYS"))
        }
        brokers => Ok(brokers),
    }
}

impl Seats {
    pub fn new() -> Seats {
        Seats {
            clients: Vec::new(),
            bytes_sent: 0,
            sockets: Sockets::new(),
            started: Instant::now(),
        }
    }

    pub fn now(&self) -> f64 {
        1000.0 * self.started.elapsed().as_secs_f64()
    }

    /// Opens a room, and takes its first seat.
    pub fn host(&mut self, options: RoomOptions, brokers: &[String], level: u8) -> RoomLink {
        let link = RoomLink::on(Code::new(&platform::secret()), brokers);
        self.add(link.clone(), Ticket::of_host(&platform::secret(), options), level);
        link
    }

    pub fn join(&mut self, link: RoomLink, level: u8) {
        self.add(link, Ticket::new(&platform::secret()), level);
    }

    fn add(&mut self, link: RoomLink, ticket: Ticket, level: u8) {
        let unix_ms = platform::local_time().unix_millis;
        let mut client = Client::new(
            link,
            ticket,
            Computers::at_once(Some(level)),
            platform::secret(),
            self.now(),
            unix_ms,
        );
        client.room.set_name(&words::computer_in_room(client.room.me, level));
        self.clients.push(client);
    }

    /// Waits a moment for news, and plays up to now.
    pub fn step(&mut self) {
        let heard = Vec::from_iter(self.sockets.wait(LONGEST_WAIT).iter().filter_map(socket_event));
        for index in 0..self.clients.len() {
            let (now, client) = (self.now(), &mut self.clients[index]);
            client.advance(now);
            heard.iter().for_each(|(socket, event)| client.hear(*socket, event));
            client.room.contest.iter_mut().for_each(|contest| contest.think(now));
            for order in client.take_orders() {
                if let Order::Send(_, bytes) = &order {
                    self.bytes_sent += bytes.len() + if bytes.len() < 126 { 6 } else { 8 };
                }
                obey(order, &mut self.sockets);
            }
        }
    }

    /// Says goodbye, and gives that time to go out.
    pub fn leave(mut self) {
        self.clients.iter_mut().for_each(Client::leave);
        self.step();
        std::thread::sleep(Duration::from_millis(200));
    }
}
