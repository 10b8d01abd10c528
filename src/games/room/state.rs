//! What the room's screen keeps, and how it follows the room from lobby to match and back.

use super::invite::Invite;
use super::keeping;
use super::lobby::Lobby;
use super::overlay::Overlay;
use super::play::{MatchViews, Play};
use super::visit::Visit;
use crate::audio::Sound;
use crate::net::{Client, Room};
use crate::shell::{Context, Effect, Effects};
use crate::text::text;

pub struct RoomScreen {
    pub(super) visit: Visit,
    views: MatchViews,
    pub(super) lobby: Lobby,
    /// The match that is being played, or the last that this window saw.
    pub(super) play: Option<Play>,
    /// Whether the player has gone to the lobby from it.
    pub(super) is_in_lobby: bool,
    pub(super) overlay: Option<Overlay>,
    /// The player has resigned so as to leave, and goes once the result is in, or at this time.
    pub(super) leave_by: Option<f64>,
    members: usize,
}

impl RoomScreen {
    pub fn new(visit: Visit, views: MatchViews, context: &Context) -> RoomScreen {
        let lobby = Lobby::new(Invite::new(&visit.client.borrow().link, context));
        RoomScreen {
            visit,
            views,
            lobby,
            play: None,
            is_in_lobby: false,
            overlay: None,
            leave_by: None,
            members: usize::MAX,
        }
    }

    /// The match, if it is what the screen shows.
    pub(super) fn shown(&self, client: &Client) -> Option<&Play> {
        self.play.as_ref().filter(|_| !self.is_in_lobby && !client.standing().is_final())
    }

    pub(super) fn follow(&mut self, is_covered: bool, context: &Context, effects: &mut Effects) {
        let client = &mut *self.visit.client.borrow_mut();
        let is_on_top = !is_covered && self.overlay.is_none() && self.shown(client).is_some();
        let Room { state, contest, recorded, .. } = &mut client.room;
        let members = state.as_ref().map_or(0, |state| state.people().count());
        if members > std::mem::replace(&mut self.members, members) && members > 1 {
            effects.sounds.push(Sound::Count);
        }
        self.play.take_if(|play| contest.as_ref().is_none_or(|it| !play.is_of(it)));
        let Some(contest) = contest else { return };
        // A match that ended while its player was away still has its result shown.
        let is_owed = contest.seat.is_some() && *recorded != Some(contest.game.number);
        if self.play.is_none() && (contest.game.outcome().is_none() || is_owed) {
            (self.play, self.is_in_lobby, self.overlay) =
                (Some(Play::new(contest, self.views)), false, None);
            self.lobby.focus_on_ready();
            if contest.seat.is_none() {
                effects.push(Effect::Tell(text!("you-watch").to_owned()));
            }
            // After a reload in Settings, the player stays there.
            if is_covered && contest.seat.is_some() && contest.elapsed_ms(context.now) < 1000.0 {
                effects.push(Effect::ShowRoom);
            }
        }
        if self.play.as_mut().is_some_and(|play| play.follow(contest, is_on_top, context, effects))
        {
            self.overlay = None;
        }
        // Rematch would begin another game than the one on the screen.
        let has_switched =
            state.as_ref().is_some_and(|it| it.options.game != contest.game.options.game);
        self.is_in_lobby |=
            has_switched && self.play.as_ref().is_some_and(|play| play.has_shown_result(context));
    }

    /// Records the match once, as soon as its outcome is known.
    pub(super) fn record(&mut self, context: &mut Context) {
        let Room { contest, recorded, .. } = &mut self.visit.client.borrow_mut().room;
        let Some((contest, (outcome, _))) =
            contest.as_ref().zip(self.play.as_ref().and_then(|it| it.outcome))
        else {
            return;
        };
        if recorded.replace(contest.game.number) != Some(contest.game.number) {
            keeping::keep(outcome, contest, context);
        }
    }
}
