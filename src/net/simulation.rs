//! Brokers in memory, behind lines that delay, lose, repeat and reorder as a seed says, and rooms of
//! machines that meet through them. Tests and `quadcade bench rooms` play on these.

use std::collections::BTreeMap;

use bytes::BytesMut;
use mqttbytes::v4::{self, Packet};

use super::client::Client;
use super::envelope::{MOST_PACKET_BYTES, derive};
use super::relay::{Order, SocketEvent};
use super::room::Ticket;
use crate::formats::link::{Code, RoomLink, RoomOptions};
use crate::rules::random::{Random, Seed};

pub const BROKERS: [&str; 2] = ["ws://one.test", "ws://two.test"];

#[derive(Clone, Copy, Default)]
pub struct Line {
    /// The least and the most from one machine to another.
    pub delay_ms: (u32, u32),
    /// In hundredths.
    pub loss: u32,
    pub duplicates: u32,
}

impl Line {
    pub const POOR: Line = Line { delay_ms: (100, 200), loss: 5, duplicates: 5 };
}

struct Socket {
    machine: usize,
    address: String,
    topic: Option<String>,
}

pub struct Network {
    pub line: Line,
    /// The addresses that answer nothing.
    pub dead_brokers: Vec<&'static str>,
    /// The machines that can neither send nor receive.
    pub cut_off: Vec<usize>,
    /// All that each machine has given its sockets.
    pub bytes_sent: BTreeMap<usize, usize>,
    sockets: BTreeMap<u32, Socket>,
    /// By the time that each arrives, and the order that they were sent in.
    under_way: BTreeMap<(u64, u64), (usize, u32, SocketEvent)>,
    count: u64,
    random: Random,
}

impl Network {
    pub fn new(seed: Seed, line: Line) -> Network {
        Network {
            line,
            dead_brokers: Vec::new(),
            cut_off: Vec::new(),
            bytes_sent: BTreeMap::new(),
            sockets: BTreeMap::new(),
            under_way: BTreeMap::new(),
            count: 0,
            random: Random::new(seed),
        }
    }

    pub fn obey(&mut self, machine: usize, order: Order, now: f64) {
        match order {
            Order::Open(number, address) => {
                let is_dead = self.dead_brokers.contains(&address.as_str());
                self.sockets.insert(number, Socket { machine, address, topic: None });
                self.deliver(
                    number,
                    if is_dead { SocketEvent::Closed } else { SocketEvent::Opened },
                    now,
                );
            }
            Order::Close(number) => _ = self.sockets.remove(&number),
            Order::Send(number, bytes) => {
                *self.bytes_sent.entry(machine).or_default() += bytes.len();
                let mut stream = BytesMut::from(&bytes[..]);
                while let Ok(packet) = v4::read(&mut stream, MOST_PACKET_BYTES) {
                    let Some(socket) =
                        self.sockets.get_mut(&number).filter(|_| !self.cut_off.contains(&machine))
                    else {
                        return;
                    };
                    match packet {
                        Packet::Subscribe(asked) => {
                            socket.topic = Some(asked.filters[0].path.clone())
                        }
                        Packet::Publish(sent) => self.publish(number, &sent.topic, &bytes, now),
                        _ => {}
                    }
                }
            }
        }
    }

    fn publish(&mut self, from: u32, topic: &str, bytes: &[u8], now: f64) {
        let address = &self.sockets[&from].address;
        let is_listening = |socket: &Socket| {
            socket.address == *address
                && socket.topic.as_deref() == Some(topic)
                && !self.dead_brokers.contains(&address.as_str())
        };
        for number in
            Vec::from_iter(self.sockets.iter().filter(|it| is_listening(it.1)).map(|it| *it.0))
        {
            let chance = self.random.below(100);
            let copies = if chance < self.line.loss {
                0
            } else {
                1 + u32::from(chance >= 100 - self.line.duplicates)
            };
            (0..copies)
                .for_each(|_| self.deliver(number, SocketEvent::Received(bytes.to_vec()), now));
        }
    }

    fn deliver(&mut self, number: u32, event: SocketEvent, now: f64) {
        let (least, most) = self.line.delay_ms;
        let arrives = now as u64 + u64::from(least + self.random.below(most - least + 1));
        self.count += 1;
        self.under_way
            .insert((arrives, self.count), (self.sockets[&number].machine, number, event));
    }

    /// What has arrived by `now`, each with its machine and its socket.
    pub fn take_arrived(&mut self, now: f64) -> Vec<(usize, u32, SocketEvent)> {
        let later = self.under_way.split_off(&(now as u64 + 1, 0));
        let arrived = std::mem::replace(&mut self.under_way, later).into_values();
        arrived.filter(|(machine, ..)| !self.cut_off.contains(machine)).collect()
    }
}

/// Machines in one room. Each has a clock of its own.
pub struct Party {
    pub network: Network,
    pub clients: Vec<Client>,
    /// The machines whose programs stand still, as in a phone's background.
    pub frozen: Vec<usize>,
    pub now: f64,
    levels: Vec<Option<u8>>,
    /// What each has stored.
    tickets: Vec<Ticket>,
    link: RoomLink,
    seed: Seed,
    starts: u64,
}

impl Party {
    pub const FRAME_MS: f64 = 1000.0 / 60.0;

    /// With a host, for whom the computer plays at `level` if there is one.
    pub fn new(seed: Seed, line: Line, options: RoomOptions, level: Option<u8>) -> Party {
        let link =
            RoomLink::on(Code(derive(&seed.0.to_le_bytes(), b"code")), &BROKERS.map(str::to_owned));
        let network = Network::new(seed, line);
        let mut party = Party {
            network,
            clients: Vec::new(),
            frozen: Vec::new(),
            now: 0.0,
            levels: Vec::new(),
            tickets: Vec::new(),
            link,
            seed,
            starts: 0,
        };
        let ticket = Ticket::of_host(&party.chance(), options);
        party.add(ticket, level);
        party
    }

    pub fn join(&mut self, level: Option<u8>) -> usize {
        let ticket = Ticket::new(&self.chance());
        self.add(ticket, level)
    }

    fn chance(&mut self) -> [u8; 32] {
        self.starts += 1;
        derive(&self.seed.0.to_le_bytes(), &self.starts.to_le_bytes())
    }

    pub(super) fn add(&mut self, ticket: Ticket, level: Option<u8>) -> usize {
        let machine = self.clients.len();
        self.levels.push(level);
        self.tickets.push(ticket);
        let client = self.start(machine);
        self.clients.push(client);
        machine
    }

    pub fn clock_of(&self, machine: usize) -> f64 {
        self.now + 123_456.0 * machine as f64
    }

    fn start(&mut self, machine: usize) -> Client {
        let (ticket, chance) = (self.tickets[machine].clone(), self.chance());
        let mut client = Client::new(
            self.link.clone(),
            ticket,
            super::Computers::at_once(self.levels[machine]),
            chance,
            self.clock_of(machine),
            self.now as i64,
        );
        client.room.set_name(&format!("Player {machine}"));
        client
    }

    /// Starts a machine again from what it had stored.
    pub fn reload(&mut self, machine: usize) {
        self.network.sockets.retain(|_, socket| socket.machine != machine);
        self.clients[machine] = self.start(machine);
    }

    pub fn frame(&mut self) {
        self.now += Party::FRAME_MS;
        let arrived = self.network.take_arrived(self.now);
        for machine in (0..self.clients.len()).filter(|machine| !self.frozen.contains(machine)) {
            let (now, client) = (self.clock_of(machine), &mut self.clients[machine]);
            client.advance(now);
            for (_, socket, event) in arrived.iter().filter(|it| it.0 == machine) {
                client.hear(*socket, event);
            }
            client.room.contest.iter_mut().for_each(|contest| contest.think(now));
            let orders = client.take_orders();
            if !orders.is_empty() {
                self.tickets[machine] = client.room.ticket(self.now as i64);
            }
            orders.into_iter().for_each(|order| self.network.obey(machine, order, self.now));
        }
    }

    pub fn wait(&mut self, milliseconds: f64) {
        self.wait_until(milliseconds, |_| false);
    }

    /// Says whether it came about in time.
    pub fn wait_until(&mut self, most_ms: f64, is_done: impl Fn(&Party) -> bool) -> bool {
        let end = self.now + most_ms;
        while self.now < end && !is_done(self) {
            self.frame();
        }
        is_done(self)
    }
}
