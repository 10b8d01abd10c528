use super::envelope::{Envelope, Packet, Signed, VERSION};
use super::message::{Head, Message};
use super::simulation::{BROKERS, Line, Party};
use super::{Contest, Reason, Standing, State, trial};
use crate::formats::link::{RoomGame, RoomOptions};
use crate::formats::san;
use crate::rules::live::{BoardGame, Clock, Deed, Offer};
use crate::rules::play::{Act, Game};
use crate::rules::random::Seed;
use crate::rules::versus::Outcome;
use crate::rules::{Button, Change};

const DROP: Deed = Deed::Field(Act::Change(Change::Press(Button::HardDrop)));

fn room(options: RoomOptions, levels: &[Option<u8>]) -> Party {
    let mut party = Party::new(Seed(7), Line::POOR, options, levels[0]);
    for &level in &levels[1..] {
        party.join(level);
        party.wait(700.0);
    }
    party.wait(1500.0);
    party
}

fn start(party: &mut Party) {
    party.clients.iter_mut().for_each(|client| client.room.set_ready(true));
    party.wait(4000.0);
}

fn playing(game: RoomGame, people: usize) -> Party {
    let mut party = room(RoomOptions { rounds: 1, ..RoomOptions::new(game) }, &vec![None; people]);
    start(&mut party);
    party
}

fn state(party: &Party, machine: usize) -> &State {
    party.clients[machine].room.state.as_ref().unwrap()
}

fn contest(party: &Party, machine: usize) -> &Contest {
    party.clients[machine].room.contest.as_ref().unwrap()
}

fn act(party: &mut Party, machine: usize, deed: Deed) {
    let now = party.clock_of(machine);
    party.clients[machine].room.contest.as_mut().unwrap().act(deed, now);
}

fn top_out(party: &mut Party, machine: usize) {
    (0..30).for_each(|_| act(party, machine, DROP));
}

fn play(party: &mut Party, machine: usize, notation: &str) {
    let BoardGame::Chess(game) = &contest(party, machine).round().table().unwrap().game else {
        panic!()
    };
    let (code, now) = (
        BoardGame::code_of(san::read(game.position(), notation).unwrap()),
        party.clock_of(machine),
    );
    party.clients[machine].room.contest.as_mut().unwrap().play(code, now);
    party.wait(600.0);
}

fn outcomes(party: &Party) -> Vec<Option<Outcome>> {
    (0..party.clients.len()).map(|machine| contest(party, machine).outcome()).collect()
}

fn forfeits(party: &Party, machine: usize) -> Vec<(u8, Reason)> {
    contest(party, machine).game.forfeits.iter().map(|it| (it.seat, it.reason)).collect()
}

/// Sends heads and tails as from `named`, signed by `signer`.
fn forge(party: &mut Party, signer: usize, named: usize, head: Head, tail: Vec<u8>) {
    let from = party.clients[named].room.me;
    let message =
        Message { from, stamp: (1, 1 << 20), heads: vec![head], presence: None, state: None };
    let client = &mut party.clients[signer];
    client.publish(&Packet {
        key: None,
        is_passed_on: false,
        signed: Signed::new(&message, &client.room.key),
        tails: vec![tail],
    });
    party.wait(1500.0);
}

#[test]
fn every_machine_and_its_replay_name_the_same_winner_whatever_the_network_does() {
    // In the last, a host begins a round unheard and is replaced by one that then reloads.
    for seed in (0..12).map(Seed).chain([Seed::from_text("1").branch(163)]) {
        assert_eq!(trial::run(seed).err(), None, "{seed:?}");
    }
}

#[test]
fn a_match_starts_once_all_who_are_seated_are_ready_and_the_room_keeps_the_score() {
    let mut party =
        room(RoomOptions { rounds: 1, ..RoomOptions::new(RoomGame::Tetris) }, &[None; 3]);
    party.clients[2].room.set_watching(true);
    party.clients[0].room.set_ready(true);
    party.wait(2000.0);
    assert!(state(&party, 1).game.is_none());
    for wins in 1..=2 {
        start(&mut party);
        top_out(&mut party, 0);
        party.wait(2000.0);
        assert_eq!(outcomes(&party), [Some(Outcome::Winner(1)); 3]);
        assert_eq!(state(&party, 2).members[1].wins, wins);
    }
}

#[test]
fn a_press_acts_at_once_even_with_no_network() {
    let mut party = playing(RoomGame::Tetris, 2);
    party.network.cut_off.push(1);
    party.wait(10_000.0);
    act(&mut party, 1, DROP);
    let Game::Tetris(game) = &contest(&party, 1).round().fields().unwrap().seats[1].game else {
        panic!()
    };
    assert_eq!((game.figures().pieces, game.ticks() / 60), (1, 10));
}

#[test]
fn a_short_absence_costs_nothing_and_a_long_one_forfeits() {
    let mut party = playing(RoomGame::Tetris, 2);
    party.frozen.push(1);
    party.wait(40_000.0);
    assert!(party.clients[0].room.silence_ms(party.clients[1].room.me) > 39_000.0);
    party.frozen.clear();
    party.wait(5000.0);
    assert_eq!((forfeits(&party, 0), outcomes(&party)), (vec![], vec![None; 2]));
    party.network.cut_off.push(1);
    party.wait(65_000.0);
    party.network.cut_off.clear();
    party.wait(15_000.0);
    assert_eq!(
        (forfeits(&party, 1), outcomes(&party)),
        (vec![(1, Reason::Absent)], vec![Some(Outcome::Winner(0)); 2])
    );
    assert_eq!(
        contest(&party, 0).finished().unwrap().replay.unwrap().simulate().series().winner(),
        Some(0)
    );
}

#[test]
fn one_who_comes_back_too_late_to_an_empty_room_claims_no_win() {
    for (game, is_reloaded) in [
        (RoomGame::Chess, false),
        (RoomGame::Chess, true),
        (RoomGame::Tetris, false),
        (RoomGame::Puyo, true),
    ] {
        let mut party = playing(game, 2);
        party.frozen.push(0);
        party.wait(200_000.0);
        assert_eq!(outcomes(&party)[1], Some(Outcome::Winner(1)));
        party.clients[1].leave();
        party.wait(1000.0);
        party.frozen.clear();
        if is_reloaded {
            party.reload(0);
        }
        party.wait(90_000.0);
        assert_eq!(contest(&party, 0).game.outcome(), Some(Outcome::Winner(1)), "{game:?}");
    }
}

#[test]
fn a_host_that_is_cut_off_between_rounds_keeps_its_seat() {
    for absence_ms in [9000.0, 11_000.0, 14_000.0, 25_000.0] {
        let mut party = room(RoomOptions::new(RoomGame::Tetris), &[None; 2]);
        start(&mut party);
        top_out(&mut party, 1);
        party.wait(1500.0);
        party.network.cut_off.push(0);
        party.wait(absence_ms);
        party.network.cut_off.clear();
        party.wait(20_000.0);
        assert_eq!(forfeits(&party, 1), [], "{absence_ms}");
        top_out(&mut party, 1);
        party.wait(15_000.0);
        assert_eq!(outcomes(&party), [Some(Outcome::Winner(0)); 2], "{absence_ms}");
    }
}

#[test]
fn when_the_host_leaves_another_takes_over_and_a_late_watcher_still_gets_every_log() {
    let mut party = playing(RoomGame::Tetris, 3);
    act(&mut party, 0, DROP);
    party.wait(1000.0);
    party.clients[0].leave();
    party.wait(2000.0);
    assert!(party.clients[1].room.is_host());
    let watcher = party.join(None);
    party.wait(3000.0);
    top_out(&mut party, 1);
    party.wait(6000.0);
    assert_eq!(
        (forfeits(&party, watcher), &outcomes(&party)[1..]),
        (vec![(0, Reason::Left)], &[Some(Outcome::Winner(2)); 3][..])
    );
    assert_eq!(contest(&party, watcher).round().fields().unwrap().place(0), Some(3));
}

#[test]
fn a_host_that_comes_back_follows_the_one_who_took_over() {
    let mut party = room(RoomOptions::new(RoomGame::Chess), &[None; 3]);
    party.frozen.push(0);
    party.wait(45_000.0);
    party.frozen.clear();
    party.wait(6000.0);
    let hosts = Vec::from_iter((0..3).map(|machine| state(&party, machine).host));
    assert_eq!(hosts, [party.clients[1].room.me; 3]);
    assert_eq!(party.clients[0].standing(), Standing::In);
}

#[test]
fn a_member_cannot_make_itself_host_while_the_host_is_heard() {
    let mut party = room(RoomOptions::new(RoomGame::Chess), &[None; 3]);
    party.wait(12_000.0);
    let usurper = &mut party.clients[2].room;
    let claim =
        State { host: usurper.me, term: 99, is_closed: false, ..usurper.state.clone().unwrap() };
    usurper.adopt(claim);
    party.wait(3000.0);
    assert!(party.clients[0].room.is_host() && state(&party, 1).host == party.clients[0].room.me);
}

#[test]
fn a_room_holds_eight_and_sixteen_more_and_says_when_it_is_full_closed_or_has_removed_someone() {
    let mut party = Party::new(Seed(1), Line::default(), RoomOptions::new(RoomGame::Tetris), None);
    for _ in 1..25 {
        party.join(None);
        party.wait(150.0);
    }
    party.wait(500.0);
    assert_eq!((state(&party, 3).seated().len(), party.clients[23].standing()), (8, Standing::In));
    assert_eq!(party.clients[24].standing(), Standing::Full);
    let id = party.clients[1].room.me;
    party.clients[0].room.remove(id);
    party.wait(500.0);
    assert_eq!(
        [1, 24].map(|machine| party.clients[machine].standing()),
        [Standing::Removed, Standing::In]
    );
    party.clients[0].room.edit(|state| state.is_closed = true);
    party.wait(500.0);
    assert_eq!(party.clients[5].standing(), Standing::Closed);
}

#[test]
fn a_machine_says_when_no_broker_or_nobody_answers_or_the_room_is_of_another_version() {
    let mut party = room(RoomOptions::new(RoomGame::Puyo), &[None]);
    party.frozen.push(0);
    party.network.dead_brokers.extend(BROKERS);
    party.join(None);
    party.wait(2000.0);
    assert_eq!(party.clients[1].standing(), Standing::NoBroker);
    party.network.dead_brokers.pop();
    party.wait(10_000.0);
    assert_eq!(party.clients[1].standing(), Standing::Nobody);
    let newer =
        Envelope::new(party.clients[1].link.code).seal_bytes(&[VERSION[0] + 1, 1, 2, 3], [0; 12]);
    party.clients[1].open(&newer);
    assert_eq!(party.clients[1].standing(), Standing::OtherVersion { is_newer: true });
}

#[test]
fn nobody_plays_as_another_seat_and_an_altered_or_foreign_packet_is_dropped() {
    let mut party = playing(RoomGame::Tetris, 3);
    party.frozen.push(1);
    party.wait(1000.0);
    let (log, id) = (&contest(&party, 0).round().logs[1], contest(&party, 0).log_id(0, 1));
    let (before, tail) = (log.cut(), super::envelope::encode(&(log.ticks, DROP)));
    let head = Head { ticks: log.ticks + 9, ..log.head_after(id, &tail) };
    forge(&mut party, 2, 1, head, tail.clone());
    forge(&mut party, 2, 2, head, tail.clone());
    let message = Message {
        from: party.clients[1].room.me,
        stamp: (1, 1 << 20),
        heads: vec![head],
        presence: None,
        state: None,
    };
    let packet = Packet {
        key: None,
        is_passed_on: true,
        signed: Signed::new(&message, &party.clients[1].room.key),
        tails: vec![tail],
    };
    let envelope = Envelope::new(party.clients[0].link.code);
    let mut altered = envelope.seal(&packet, [1; 12]);
    altered[40] ^= 1;
    let swapped = envelope
        .seal(&Packet { tails: vec![vec![0; packet.tails[0].len()]], ..packet.clone() }, [2; 12]);
    for sealed in [
        altered,
        swapped,
        Envelope::new(crate::formats::link::Code([0; 10])).seal(&packet, [3; 12]),
    ] {
        party.clients[0].open(&sealed);
    }
    assert_eq!(contest(&party, 0).round().logs[1].cut(), before);
    party.clients[0].open(&envelope.seal(&packet, [4; 12]));
    assert_eq!(contest(&party, 0).round().logs[1].cut().0, before.0 + 1);
}

#[test]
fn a_replayed_message_changes_nothing_and_brokers_see_no_name() {
    let mut party = room(RoomOptions::new(RoomGame::Tetris), &[None; 2]);
    let client = &mut party.clients[1];
    client.room.set_name("Earlier name");
    let (envelope, old) =
        (Envelope::new(client.link.code), client.sender.next(&mut client.room, true).unwrap());
    client.room.set_name("Later\u{202e}\nname that is long");
    party.wait(1000.0);
    let sealed = envelope.seal(&old, [5; 12]);
    party.clients[0].open(&sealed);
    party.wait(100.0);
    assert_eq!(state(&party, 0).members[1].name, "Latername that i");
    assert!(!sealed.windows(7).any(|bytes| bytes == b"Earlier"));
}

#[test]
fn a_log_that_breaks_the_rules_or_the_clock_loses_its_seat_with_the_reason() {
    for (tail, ticks, reason) in
        [(vec![0, 99], 1, Reason::BrokeTheRules), (vec![], 3000, Reason::RanAhead)]
    {
        let mut party = playing(RoomGame::Tetris, 2);
        let (log, id) = (&contest(&party, 1).round().logs[1], contest(&party, 1).log_id(0, 1));
        let head = Head { ticks: log.ticks + ticks, ..log.head_after(id, &tail) };
        forge(&mut party, 1, 1, head, tail);
        assert_eq!(forfeits(&party, 0), [(1, reason)]);
    }
    let mut party = playing(RoomGame::Tetris, 2);
    for _ in 0..1800 {
        party.clients[1].room.contest.as_mut().unwrap().began_at += Party::FRAME_MS;
        party.clients[1].room.state.as_mut().unwrap().version = u32::MAX;
        party.frame();
    }
    assert_eq!(forfeits(&party, 0), [(1, Reason::Stalled)]);
}

#[test]
fn a_second_window_with_the_same_ticket_takes_the_seat_from_the_first() {
    let mut party = playing(RoomGame::Tetris, 2);
    let ticket = party.clients[1].room.ticket(party.now as i64);
    let second = party.add(ticket, None);
    party.wait(2000.0);
    assert_eq!(party.clients[1].standing(), Standing::Elsewhere);
    top_out(&mut party, second);
    party.wait(2000.0);
    assert_eq!(contest(&party, 0).outcome(), Some(Outcome::Winner(0)));
}

#[test]
fn chess_has_take_backs_draws_and_alternating_colours() {
    let mut party = playing(RoomGame::Chess, 2);
    play(&mut party, 0, "e4");
    play(&mut party, 1, "e5");
    for (machine, deed, plies) in [
        (0, Deed::Accept(Offer::TakeBack), 2),
        (0, Deed::Offer(Offer::TakeBack), 2),
        (1, Deed::Accept(Offer::TakeBack), 0),
        (1, Deed::Offer(Offer::Draw), 0),
        (0, Deed::Accept(Offer::Draw), 0),
    ] {
        act(&mut party, machine, deed);
        party.wait(1000.0);
        assert_eq!(contest(&party, 1 - machine).round().table().unwrap().game.plies(), plies);
    }
    assert_eq!(outcomes(&party), [Some(Outcome::Draw); 2]);
    start(&mut party);
    assert_eq!(contest(&party, 0).round().table().unwrap().to_move(), 1);
}

#[test]
fn a_clock_adds_its_increment_forgives_the_delay_and_falls() {
    let clock = Some(Clock { minutes: 1, increment: 2 });
    let mut party = room(RoomOptions { clock, ..RoomOptions::new(RoomGame::Chess) }, &[None; 2]);
    party.network.line.delay_ms = (400, 400);
    start(&mut party);
    for (machine, notation) in [(0, "e4"), (1, "e5"), (0, "Nf3"), (1, "Nc6"), (0, "Bc4")] {
        play(&mut party, machine, notation);
    }
    // Three moves, of which two took a fifth of a second once the other's had come.
    let left = contest(&party, 1).round().table().unwrap().time_left(0, 0).unwrap();
    assert!((66 * 60 - 30..66 * 60).contains(&left), "{left}");
    party.wait(67_000.0);
    assert_eq!(outcomes(&party), [Some(Outcome::Winner(0)); 2]);
}

#[test]
fn the_hosts_computer_seats_play_and_a_handicap_softens_their_attacks() {
    let lasted = |handicap| {
        let mut party = room(
            RoomOptions { rounds: 1, seed: "7".into(), ..RoomOptions::new(RoomGame::Tetris) },
            &[Some(1); 1],
        );
        let host = &mut party.clients[0].room;
        host.add_computer(|_| "Computer".to_owned());
        host.edit(|state| {
            (state.members[1].computer, state.members[0].handicap) = (Some(5), handicap)
        });
        start(&mut party);
        assert!(party.wait_until(600_000.0, |party| outcomes(party) == [Some(Outcome::Winner(1))]));
        party.now
    };
    assert!(lasted(2) > lasted(0));
}
