//! Windows that meet in rooms, over the simulated network.

mod boards;
mod fields;
mod lobby;

use std::ops::{Index, IndexMut};

use crate::net::SocketEvent;
use crate::net::simulation::{Line, Network};
use crate::platform::Input;
use crate::rig::{FRAME_MS, Rig};
use crate::rules::random::Seed;
use crate::shell::Request;

pub struct Friends {
    pub rigs: Vec<Rig>,
    pub network: Network,
    now: f64,
}

impl Index<usize> for Friends {
    type Output = Rig;

    fn index(&self, index: usize) -> &Rig {
        &self.rigs[index]
    }
}

impl IndexMut<usize> for Friends {
    fn index_mut(&mut self, index: usize) -> &mut Rig {
        &mut self.rigs[index]
    }
}

impl Friends {
    /// The first opens `link`, and the others follow the room's.
    pub fn meet(link: &str, count: usize) -> Friends {
        let mut friends =
            Friends { rigs: Vec::new(), network: Network::new(Seed(1), Line::POOR), now: 0.0 };
        friends.add(Rig::new(), link);
        for _ in 1..count {
            friends.add(Rig::new(), &friends[0].address.clone());
        }
        friends
    }

    /// Just after the countdown.
    pub fn playing(link: &str, count: usize) -> Friends {
        let mut friends = Friends::meet(link, count);
        friends.start();
        friends
    }

    pub fn start(&mut self) {
        self.rigs.iter_mut().for_each(|rig| rig.tap("Enter"));
        self.wait(4000.0);
    }

    pub fn add(&mut self, mut rig: Rig, link: &str) {
        rig.send([Input::Link(link.to_owned())]);
        self.rigs.push(rig);
        self.wait(1500.0);
    }

    pub fn wait(&mut self, milliseconds: f64) {
        for _ in 0..(milliseconds / FRAME_MS) as u32 {
            self.now += FRAME_MS;
            let arrived = self.network.take_arrived(self.now);
            for (machine, rig) in self.rigs.iter_mut().enumerate() {
                rig.now += FRAME_MS;
                rig.send(arrived.iter().filter(|it| it.0 == machine).map(|(_, socket, event)| {
                    match event {
                        SocketEvent::Opened => Input::SocketOpened(*socket),
                        SocketEvent::Received(bytes) => {
                            Input::SocketReceived(*socket, bytes.clone())
                        }
                        SocketEvent::Closed => Input::SocketClosed(*socket),
                    }
                }));
                for request in rig.take_requests() {
                    if let Request::Socket(order) = request {
                        self.network.obey(machine, order, self.now);
                    }
                }
            }
        }
    }

    pub fn top_out(&mut self, index: usize) {
        while self[index].column().is_some() {
            self[index].tap("Space");
            self.wait(if self[index].column().is_none() { 700.0 } else { 20.0 });
        }
        self.wait(2000.0);
    }

    /// Won, drawn and lost.
    pub fn tally(&self, index: usize, name: &str) -> [u32; 3] {
        self[index].app.context.store.results().tally(name).counts
    }
}
