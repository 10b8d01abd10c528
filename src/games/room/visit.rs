//! This window's stay in a room: its client, and the ticket by which it comes back.

use std::cell::RefCell;
use std::rc::Rc;

use crate::formats::link::RoomLink;
use crate::net::{Client, Id, Order, Standing, Ticket};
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

/// The room's pages share it.
pub type SharedClient = Rc<RefCell<Client>>;

pub struct Visit {
    pub client: SharedClient,
    /// Until when a ticket that comes free takes the place of a new one.
    lookout_until: f64,
    stored_at: f64,
    has_warned: bool,
}

/// Those that no window holds, each with its id.
pub fn free_tickets(context: &mut Context) -> Vec<(String, StoredTicket)> {
    let now = local_time().unix_millis;
    let mut tickets = context.store.tickets(now);
    tickets.retain(|(_, it)| !it.is_held || now.saturating_sub(it.written_at) > STALE_MS);
    tickets
}

pub fn text_of(id: Id) -> String {
    data_encoding::HEXLOWER.encode(&id)
}

fn start(link: RoomLink, ticket: Ticket, context: &Context) -> Client {
    Client::new(link, ticket, None, platform::secret(), context.now, local_time().unix_millis)
}

impl Visit {
    pub fn new(link: RoomLink, ticket: Ticket, context: &Context) -> Visit {
        Visit {
            lookout_until: if ticket.is_new() { context.now + LOOKOUT_MS } else { f64::MIN },
            client: Rc::new(RefCell::new(start(link, ticket, context))),
            stored_at: f64::MIN,
            has_warned: false,
        }
    }

    /// Has the ticket written at the end of this frame, which may be the last.
    pub fn hurry(&mut self) {
        self.stored_at = f64::MIN;
    }

    /// Stores, and then sends. Says whether it has taken up another ticket.
    pub fn end_frame(&mut self, context: &mut Context, effects: &mut Effects) -> bool {
        let is_due = context.now - self.stored_at >= REWRITE_MS;
        let has_swapped = is_due && context.now < self.lookout_until && self.swap(context, effects);
        let orders = {
            let client = &mut *self.client.borrow_mut();
            match context.settings().name.as_str() {
                "" => client.room.set_name(&words::made_up_name(client.room.me)),
                name => client.room.set_name(name),
            }
            client.take_orders()
        };
        if is_due || orders.iter().any(|order| matches!(order, Order::Send(..))) {
            self.store(true, context, effects);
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
    /// until the first window's ticket goes stale.
    fn swap(&mut self, context: &mut Context, effects: &mut Effects) -> bool {
        let client = &mut *self.client.borrow_mut();
        let (link, own) = (client.link.write(), text_of(client.room.me));
        let free = free_tickets(context)
            .into_iter()
            .find(|(id, it)| *id != own && it.is_held && it.link == link);
        let Some(ticket) =
            free.and_then(|(_, it)| Ticket::read(&it.ticket)).filter(|_| !client.room.is_playing())
        else {
            return false;
        };
        client.leave();
        client.take_orders().into_iter().for_each(|order| effects.request(Request::Socket(order)));
        (*client, self.lookout_until) = (start(client.link.clone(), ticket, context), f64::MIN);
        context.store.delete_ticket(&own);
        true
    }

    fn store(&mut self, is_held: bool, context: &mut Context, effects: &mut Effects) {
        let (client, now) = (self.client.borrow(), local_time().unix_millis);
        self.stored_at = context.now;
        // The ticket is then the other window's to write.
        if client.standing() == Standing::Elsewhere {
            return;
        }
        let ticket =
            StoredTicket::new(client.link.write(), now, is_held, client.room.ticket(now).write());
        if let Err(cause) = context.store.keep_ticket(&text_of(client.room.me), &ticket)
            && !std::mem::replace(&mut self.has_warned, true)
        {
            effects.warn(text!("ticket-not-kept", cause = cause.to_string()));
        }
    }
}
