//! MQTT 3.1.1 over WebSocket, to one broker. Messages go at most once, since the room repeats
//! whatever matters.

use bytes::BytesMut;
use mqttbytes::QoS;
use mqttbytes::v4::{self, Connect, ConnectReturnCode, Packet, Publish, Subscribe};

use super::envelope::MOST_PACKET_BYTES;

/// A socket is given up if it takes this long to open, or then brings nothing for so long. A
/// machine's own messages come back every two seconds.
const PATIENCE_MS: f64 = 8000.0;
/// The wait before another try doubles from the first to the second.
const RETRY_MS: (f64, f64) = (250.0, 4000.0);
const KEEP_ALIVE_SECONDS: u16 = 120;

/// What a socket should do. Each has a number that no other has had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Open(u32, String),
    Send(u32, Vec<u8>),
    /// After all that it has been given to send.
    Close(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed,
}

enum Phase {
    Waiting { until: f64 },
    Opening,
    Open,
}

pub struct Relay {
    address: String,
    topic: String,
    socket: u32,
    phase: Phase,
    heard_at: f64,
    /// Tries that have failed since one worked.
    pub failures: u32,
    /// A WebSocket message may hold any part of the stream.
    unread: BytesMut,
}

impl Relay {
    /// Its sockets are numbered from `socket`, in steps of two.
    pub fn new(address: String, topic: String, socket: u32) -> Relay {
        let phase = Phase::Waiting { until: f64::MIN };
        Relay { address, topic, socket, phase, heard_at: 0.0, failures: 0, unread: BytesMut::new() }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open)
    }

    pub fn has(&self, socket: u32) -> bool {
        socket == self.socket && !matches!(self.phase, Phase::Waiting { .. })
    }

    pub fn advance(&mut self, now: f64, orders: &mut Vec<Order>) {
        match self.phase {
            Phase::Waiting { until } if now >= until => {
                (self.socket, self.phase, self.heard_at) =
                    (self.socket.wrapping_add(2), Phase::Opening, now);
                orders.push(Order::Open(self.socket, self.address.clone()));
            }
            Phase::Opening | Phase::Open if now - self.heard_at > PATIENCE_MS => {
                self.close(now, orders)
            }
            _ => {}
        }
    }

    pub fn close(&mut self, now: f64, orders: &mut Vec<Order>) {
        orders.extend(self.has(self.socket).then_some(Order::Close(self.socket)));
        let wait = (RETRY_MS.0 * f64::from(1 << self.failures.min(8))).min(RETRY_MS.1);
        (self.phase, self.failures) =
            (Phase::Waiting { until: now + wait }, self.failures.saturating_add(1));
        self.unread.clear();
    }

    pub fn publish(&self, payload: &[u8], orders: &mut Vec<Order>) {
        let mut bytes = BytesMut::new();
        if self.is_open()
            && Publish::new(&self.topic, QoS::AtMostOnce, payload).write(&mut bytes).is_ok()
        {
            orders.push(Order::Send(self.socket, bytes.into()));
        }
    }

    /// Returns the payloads that have come. `name` is what the broker is to know this socket by.
    pub fn hear(
        &mut self,
        event: &SocketEvent,
        name: &str,
        now: f64,
        orders: &mut Vec<Order>,
    ) -> Vec<Vec<u8>> {
        self.heard_at = now;
        match event {
            SocketEvent::Opened => {
                // The protocol lets these follow each other unanswered, which saves two round trips.
                let (mut bytes, mut subscribe) =
                    (BytesMut::new(), Subscribe::new(&self.topic, QoS::AtMostOnce));
                subscribe.pkid = 1;
                _ = Connect {
                    keep_alive: KEEP_ALIVE_SECONDS,
                    ..Connect::new(format!("{name}{:x}", self.socket))
                }
                .write(&mut bytes);
                _ = subscribe.write(&mut bytes);
                orders.push(Order::Send(self.socket, bytes.into()));
                self.phase = Phase::Open;
            }
            SocketEvent::Received(bytes) => self.unread.extend_from_slice(bytes),
            SocketEvent::Closed => self.close(now, orders),
        }
        let mut payloads = Vec::new();
        loop {
            match v4::read(&mut self.unread, MOST_PACKET_BYTES) {
                Ok(Packet::Publish(publish)) => {
                    self.failures = 0;
                    payloads.extend((!publish.retain).then(|| publish.payload.into()));
                }
                Ok(Packet::ConnAck(answer)) if answer.code == ConnectReturnCode::Success => {}
                Ok(Packet::SubAck(_)) => {}
                Err(mqttbytes::Error::InsufficientBytes(_)) => return payloads,
                _ => self.close(now, orders),
            }
        }
    }
}
