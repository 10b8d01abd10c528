//! What a link of live play opens. Nothing connects before this has passed its brokers.

use super::consent::Consent;
use super::play::MatchViews;
use super::state::RoomScreen;
use super::visit::{Visit, free_tickets};
use crate::formats::link::{Code, Link, RoomLink, read_brokers};
use crate::net::Ticket;
use crate::platform;
use crate::shell::{Context, Entrance, Route};
use crate::text::text;

/// After so long no seat still waits for its player.
const RETURN_MS: i64 = 180_000;

pub fn open(route: &Route, views: MatchViews, context: &mut Context) -> Result<Entrance, String> {
    let (Route::Link(text) | Route::Room(text, _)) = route else {
        unreachable!("the shell sends only these")
    };
    let link =
        text.parse::<Link>().map_err(|cause| text!("bad-link", cause = cause.to_string()))?;
    let brokers = read_brokers(context.brokers())
        .map_err(|cause| text!("bad-servers", cause = cause.to_string()))?;
    if brokers.is_empty() {
        return Err(text!("live-play-off").to_owned());
    }
    let (link, ticket) = match link {
        Link::Online(options) => match interrupted(context) {
            Some(found) => found,
            None => (
                RoomLink::on(Code::new(&platform::secret()), &brokers),
                Ticket::of_host(&platform::secret(), options),
            ),
        },
        Link::Room(link) => {
            let link = link.or_on(&brokers);
            match (own_ticket(route, &link, context), route) {
                (Some(ticket), _) => (link, ticket),
                (_, Route::Link(_)) if !link.hosts_besides(&brokers).is_empty() => {
                    return Ok(Entrance::Page(Box::new(Consent::new(&link, &brokers))));
                }
                _ => (link, Ticket::new(&platform::secret())),
            }
        }
        _ => return Err(text!("unknown-text").to_owned()),
    };
    Ok(Entrance::Room(Box::new(RoomScreen::new(Visit::new(link, ticket, context), views, context))))
}

/// The ticket that `route` names, or else one for this room that no window holds.
fn own_ticket(route: &Route, link: &RoomLink, context: &mut Context) -> Option<Ticket> {
    let stored = match route {
        Route::Room(_, Some(id)) => context.store.ticket(id)?,
        _ => {
            let free = free_tickets(context).into_iter().filter(|(_, it)| it.link == link.write());
            return free
                .filter_map(|(_, it)| Ticket::read(&it.ticket))
                .min_by_key(|it| !it.is_playing());
        }
    };
    Ticket::read(&stored.ticket)
}

/// A match that the player was in a moment ago. "Play a friend" leads back to it.
fn interrupted(context: &mut Context) -> Option<(RoomLink, Ticket)> {
    let now = platform::local_time().unix_millis;
    free_tickets(context).into_iter().find_map(|(_, stored)| {
        let ticket = Ticket::read(&stored.ticket).filter(Ticket::is_playing)?;
        let Ok(Link::Room(link)) = stored.link.parse() else { return None };
        (now.saturating_sub(stored.written_at) < RETURN_MS).then_some((link, ticket))
    })
}
