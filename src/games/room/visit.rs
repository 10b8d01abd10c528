//! This window's stay in a room: its client, and the ticket by which it comes back.

use std::cell::RefCell;
use std::rc::Rc;

use crate::formats::link::RoomLink;
use crate::net::{Client, Computers, Id, Order, State, Ticket};
use crate::platform::{self, local_time};
use crate::shell::{Context, Effects, Request};
use crate::store::StoredTicket;
use crate::text::text;
use crate::ui::words;

/// A ticket is written at least this often, so one that is older than `STALE_MS` has lost its window.
const REWRITE_MS: f64 = 1000.0;
const STALE_MS: i64 = 4000;
/// For so long a new member looks out for a ticket whose window turns out to have closed.
const LOOKOUT_MS: f64 = 6500.0;

/// If the system's clock gains so much on the steady one within a frame, the machine has slept.
const SLEEP_MS: f64 = 2000.0;

/// The room's pages share it.
pub type SharedClient = Rc<RefCell<Client>>;

pub struct Visit {
    pub client: SharedClient,
    /// Until when a ticket that comes free takes the place of a new one.
    lookout_until: f64,
    stored_at: f64,
    /// When it last looked for a better ticket. Every send stores, so `stored_at` may never be old.
    searched_at: f64,
    /// This window's number, once its ticket has been stored under it.
    holder: Option<u64>,
    /// Both clocks at the last frame.
    looked_at: Option<(f64, i64)>,
    has_warned: bool,
}

/// Those that no window holds, each with its id.
pub fn free_tickets(context: &mut Context) -> Vec<(String, StoredTicket)> {
    let now = local_time().unix_millis;
    let mut tickets = context.store.tickets(now);
    tickets.retain(|(_, it)| it.holder.is_none() || now.saturating_sub(it.written_at) > STALE_MS);
    tickets
}

pub fn text_of(id: Id) -> String {
    data_encoding::HEXLOWER.encode(&id)
}

fn start(link: RoomLink, ticket: Ticket, context: &Context) -> Client {
    let computers = Computers { jobs: context.jobs.clone(), autoplay: None };
    Client::new(link, ticket, computers, platform::secret(), context.now, local_time().unix_millis)
}

impl Visit {
    pub fn new(link: RoomLink, ticket: Ticket, context: &Context) -> Visit {
        Visit {
            lookout_until: if ticket.is_new() { context.now + LOOKOUT_MS } else { f64::MIN },
            client: Rc::new(RefCell::new(start(link, ticket, context))),
            stored_at: f64::MIN,
            searched_at: f64::MIN,
            holder: None,
            looked_at: None,
            has_warned: false,
        }
    }

    /// Has the ticket written at the end of this frame, which may be the last.
    pub fn hurry(&mut self) {
        self.stored_at = f64::MIN;
    }

    /// Stores, and then sends. Says whether it has taken up another ticket.
    pub fn end_frame(&mut self, context: &mut Context, effects: &mut Effects) -> bool {
        self.notice_sleep(context.now);
        let mut has_swapped = false;
        if context.now - self.searched_at >= REWRITE_MS {
            self.searched_at = context.now;
            has_swapped = self.swap(context, effects);
        }
        let is_due = has_swapped || context.now - self.stored_at >= REWRITE_MS;
        let mut orders = {
            let client = &mut *self.client.borrow_mut();
            match context.settings().name.as_str() {
                "" => client.room.set_name(&words::made_up_name(client.room.me)),
                name => client.room.set_name(name),
            }
            client.take_orders()
        };
        let is_sent = |order: &Order| matches!(order, Order::Send(..));
        if (is_due || orders.iter().any(is_sent)) && !self.store(true, context, effects) {
            orders.retain(|order| !is_sent(order));
        }
        orders.into_iter().for_each(|order| effects.request(Request::Socket(order)));
        has_swapped
    }

    /// A seat in a match waits for its player. Any other place is given up.
    pub fn close(&mut self, context: &mut Context, effects: &mut Effects) {
        let orders = {
            let client = &mut *self.client.borrow_mut();
            if client.room.is_playing() {
                client.stop()
            } else {
                client.leave()
            }
            client.take_orders()
        };
        self.store(false, context, effects);
        orders.into_iter().for_each(|order| effects.request(Request::Socket(order)));
    }

    /// A player who closes a window and opens the link again at once looks like a second player,
    /// until the first window's ticket goes stale. A watcher takes up this device's seat at any time.
    fn swap(&mut self, context: &mut Context, effects: &mut Effects) -> bool {
        let client = &mut *self.client.borrow_mut();
        let (link, own) = (client.link.write(), text_of(client.room.me));
        let running = client.room.state.as_ref().and_then(State::running);
        let seats = running.iter().flat_map(|game| {
            (0..game.seats.len())
                .filter(|&seat| game.forfeit(seat).is_none())
                .map(|seat| game.seats[seat].member.id)
        });
        let (seats, is_new) =
            (Vec::from_iter(seats.map(text_of)), context.now < self.lookout_until);
        if seats.contains(&own) || seats.is_empty() && !is_new {
            return false;
        }
        let is_better = |(id, it): &(String, StoredTicket)| {
            seats.contains(id) || is_new && *id != own && it.holder.is_some() && it.link == link
        };
        let Some(ticket) = free_tickets(context)
            .into_iter()
            .find(is_better)
            .and_then(|(_, it)| Ticket::read(&it.ticket))
        else {
            return false;
        };
        client.leave();
        client.take_orders().into_iter().for_each(|order| effects.request(Request::Socket(order)));
        (*client, self.lookout_until, self.holder) =
            (start(client.link.clone(), ticket, context), f64::MIN, None);
        context.store.delete_ticket(&own);
        true
    }

    fn notice_sleep(&mut self, now: f64) {
        let unix_ms = local_time().unix_millis;
        let Some((before, unix_before)) = self.looked_at.replace((now, unix_ms)) else { return };
        let slept_ms = unix_ms.saturating_sub(unix_before) as f64 - (now - before);
        if slept_ms > SLEEP_MS {
            self.client.borrow_mut().room.wake_up(slept_ms);
        }
    }

    /// Says whether the seat is still this window's. A copy of a tab takes the ticket over, and
    /// anything that this one sent after that would fork the log.
    fn store(&mut self, is_held: bool, context: &mut Context, effects: &mut Effects) -> bool {
        let (client, now) = (&mut *self.client.borrow_mut(), local_time().unix_millis);
        let id = text_of(client.room.me);
        self.stored_at = context.now;
        client.is_elsewhere |= self.holder.is_some()
            && context.store.ticket(&id).is_some_and(|it| it.holder != self.holder);
        if client.is_elsewhere {
            return false;
        }
        let holder = is_held.then(|| self.holder.unwrap_or_else(|| platform::fresh_number() >> 16));
        let ticket =
            StoredTicket::new(client.link.write(), now, holder, client.room.ticket(now).write());
        match context.store.keep_ticket(&id, &ticket) {
            Ok(()) => self.holder = holder,
            Err(_) if std::mem::replace(&mut self.has_warned, true) => {}
            Err(cause) => effects.warn(text!("ticket-not-kept", cause = cause.to_string())),
        }
        true
    }
}
