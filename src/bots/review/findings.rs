//! What the remarks on a whole game come to.

use super::remark::Remark;
use crate::rules::highest_first;

const MOST_FAULTS: usize = 4;
const MOST_BEST_MOMENTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// The fault that did most to lose a game.
    TurningPoint,
    Fault,
    BestMoment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Among the remarks.
    pub index: usize,
    pub kind: Kind,
}

/// The turning point, the other faults with the costliest first, and then the best moments.
pub fn findings(remarks: &[Remark], seat: usize) -> Vec<Finding> {
    let own = || remarks.iter().enumerate().filter(|(_, it)| it.place.seat == seat);
    let (mut faults, mut best_since) = (Vec::new(), 0.0_f32);
    for (index, remark) in own().rev() {
        if remark.place.left == 0 {
            best_since = 0.0;
        }
        // A loss counts twice as far as it was never made good.
        let lasting = (remark.standing - best_since).clamp(0.0, remark.loss);
        if remark.is_fault() {
            faults.push((remark.loss + if remark.place.is_lost { lasting } else { 0.0 }, index));
        }
        best_since = best_since.max(remark.standing);
    }
    let is_too_late = |index: usize| remarks[index].is_too_late;
    faults.reverse();
    highest_first(
        &mut faults,
        |&(weight, index)| if is_too_late(index) { 0 } else { (100.0 * weight) as i64 },
    );
    if faults.first().is_some_and(|&(_, index)| is_too_late(index)) {
        faults.clear();
    }
    let faults = faults.iter().take(MOST_FAULTS).enumerate().map(|(rank, &(_, index))| {
        let turns_game = rank == 0 && remarks[index].place.is_lost;
        Finding { index, kind: if turns_game { Kind::TurningPoint } else { Kind::Fault } }
    });
    let mut moments = Vec::from_iter(own().filter(|(_, it)| it.merit > 0));
    highest_first(&mut moments, |(_, it)| it.merit.into());
    let moments = moments.iter().take(MOST_BEST_MOMENTS);
    faults.chain(moments.map(|&(index, _)| Finding { index, kind: Kind::BestMoment })).collect()
}

/// How `seat` stood after each move, from 0 to 100. Apart from a fault, it moves by at most `drift`
/// at a time: a field that has just spent its chain or taken garbage is no mistake to look for.
pub fn outlook(remarks: &[Remark], seat: usize, drift: f32) -> Vec<f32> {
    let mut last = None;
    let level = |remark: &Remark| {
        let is_own = remark.place.seat == seat;
        let (standing, loss) = match is_own {
            true => (remark.standing, remark.loss),
            false => (100.0 - remark.standing, -remark.loss),
        };
        let before = last.map_or(standing, |it: f32| standing.clamp(it - drift, it + 2.0 * drift));
        let after = (before - loss).clamp(0.0, 100.0);
        last = (remark.place.left > 0).then_some(after);
        after
    };
    remarks.iter().map(level).collect()
}

/// From 0 to 100, by lichess's curve for one move. The harmonic mean keeps one blunder from
/// vanishing among many good moves. `None` if the seat made no move.
pub fn accuracy(remarks: &[Remark], seat: usize) -> Option<f32> {
    let own = remarks.iter().filter(|it| it.place.seat == seat);
    let of_move = |it: &Remark| (103.1668 * (-0.04354 * it.loss).exp() - 3.1669).clamp(1.0, 100.0);
    let (count, sum, inverses) =
        own.map(of_move).fold((0.0, 0.0, 0.0), |(count, sum, inverses), it| {
            (count + 1.0, sum + it, inverses + 1.0 / it)
        });
    (count > 0.0).then(|| f32::midpoint(sum / count, count / inverses))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::review::reason::{Puyo, Reason};
    use crate::bots::review::remark::Place;

    /// Each move's standing and loss. The last is too late.
    fn lost_game(moves: &[(u8, u8)]) -> Vec<Remark> {
        let remark = |(left, &(standing, loss)): (usize, &(u8, u8))| Remark {
            place: Place { left: left as u32, is_lost: true, ..Place::default() },
            standing: standing.into(),
            loss: loss.into(),
            merit: 0,
            reason: Some(Reason::Puyo(Puyo::CrowdsEntry)),
            is_too_late: left == 0,
        };
        (0..moves.len()).rev().zip(moves).map(remark).collect()
    }

    #[test]
    fn a_loss_that_lasted_leads_and_the_end_of_a_lost_game_never_does() {
        let found = findings(&lost_game(&[(90, 30), (90, 20), (70, 0), (60, 60)]), 0);
        let found = Vec::from_iter(found.iter().map(|it| (it.index, it.kind)));
        assert_eq!(found, [(1, Kind::TurningPoint), (0, Kind::Fault), (3, Kind::Fault)]);
        assert_eq!(findings(&lost_game(&[(90, 0), (60, 60)]), 0), []);
    }

    #[test]
    fn only_a_fault_drops_the_graph_steeply() {
        let levels = outlook(&lost_game(&[(90, 0), (20, 0), (88, 30), (90, 0)]), 0, 2.0);
        assert_eq!(levels, [90.0, 88.0, 58.0, 62.0]);
    }

    #[test]
    fn one_blunder_costs_more_accuracy_than_its_share_of_the_moves() {
        let of = |moves: &[(u8, u8)]| accuracy(&lost_game(moves), 0).unwrap().round();
        assert_eq!((of(&[(50, 0); 4]), of(&[(50, 0), (50, 0), (50, 0), (50, 50)])), (100.0, 52.0));
        assert_eq!(accuracy(&lost_game(&[(50, 0)]), 1), None);
    }
}
