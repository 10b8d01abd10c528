//! Two fields against each other. It knows only attacks and trays, so any game can take a seat.

/// The attack that waits against one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tray {
    /// From an attack that is still being made, which can't fall yet.
    gathering: u32,
    ready: u32,
}

impl Tray {
    /// All that waits.
    pub fn total(self) -> u32 {
        self.gathering.saturating_add(self.ready)
    }

    /// What may fall at the end of this turn.
    pub fn ready(self) -> u32 {
        self.ready
    }

    /// Adds to an attack that is still being made.
    pub fn gather(&mut self, amount: u32) {
        self.gathering = self.gathering.saturating_add(amount);
    }

    /// The attack is over, and all of it may fall.
    pub fn release(&mut self) {
        *self = Tray { gathering: 0, ready: self.total() };
    }

    /// Cancels what would fall soonest, and returns what is left of `attack`.
    pub fn offset(&mut self, mut attack: u32) -> u32 {
        for waiting in [&mut self.ready, &mut self.gathering] {
            let cancelled = attack.min(*waiting);
            *waiting -= cancelled;
            attack -= cancelled;
        }
        attack
    }

    /// Takes up to `most` of what is ready, to let it fall.
    pub fn take(&mut self, most: u32) -> u32 {
        let taken = self.ready.min(most);
        self.ready -= taken;
        taken
    }
}

/// A game that can take a seat in a [`Duel`].
pub trait Contender {
    /// Lets a tick pass.
    fn tick(&mut self);

    /// The attack made since the last call.
    fn take_attack(&mut self) -> u32;

    /// Whether more of the same attack may follow.
    fn is_attacking(&self) -> bool;

    /// What waits against it.
    fn tray_mut(&mut self) -> &mut Tray;

    /// Whether it is out.
    fn has_lost(&self) -> bool;
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat, 0 or 1, is the one left.
    Winner(usize),
    /// Both went out on the same tick.
    Draw,
}

/// What became of one seat's attack on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    /// The part that cancelled what waited in its own tray.
    pub offset: u32,
    /// The part that reached the other's tray.
    pub sent: u32,
}

/// One round. For two different games, `C` is an enum of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel<C> {
    /// The two games. Presses go straight to them.
    pub seats: [C; 2],
}

impl<C: Contender> Duel<C> {
    /// Ticks both games and then exchanges their attacks, so that neither seat is ahead.
    pub fn tick(&mut self) -> [Blow; 2] {
        self.tick_with(|blows, _| {
            let met_in_the_air = blows[0].sent.min(blows[1].sent);
            blows.iter_mut().for_each(|blow| blow.sent -= met_in_the_air);
        })
    }

    /// Like [`Duel::tick`], where `in_flight` decides what arrives of what each seat sent.
    pub(crate) fn tick_with(
        &mut self,
        in_flight: impl FnOnce(&mut [Blow; 2], &[C; 2]),
    ) -> [Blow; 2] {
        if self.outcome().is_some() {
            return Default::default();
        }
        let mut blows = self.seats.each_mut().map(|seat| {
            seat.tick();
            let attack = seat.take_attack();
            let sent = seat.tray_mut().offset(attack);
            Blow { offset: attack - sent, sent }
        });
        in_flight(&mut blows, &self.seats);
        for (sender, blow) in blows.iter().enumerate() {
            let is_over = !self.seats[sender].is_attacking();
            let tray = self.seats[1 - sender].tray_mut();
            tray.gather(blow.sent);
            if is_over {
                tray.release();
            }
        }
        blows
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.seats.each_ref().map(Contender::has_lost) {
            [false, false] => None,
            [true, true] => Some(Outcome::Draw),
            [first_lost, _] => Some(Outcome::Winner(usize::from(first_lost))),
        }
    }
}

/// The rounds of a match: first to two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// Rounds won by each seat.
    pub wins: [u32; 2],
    /// Rounds finished, draws included.
    pub rounds: u32,
}

impl Series {
    /// Rounds that win the match.
    pub const TO_WIN: u32 = 2;

    /// Counts a finished round.
    pub fn record(&mut self, outcome: Outcome) {
        self.rounds += 1;
        if let Outcome::Winner(seat) = outcome {
            self.wins[seat] += 1;
        }
    }

    /// The seat that has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= Series::TO_WIN)
    }
}
