//! What a review adds to the player's deck of drills.

use super::subject::Subject;
use crate::shell::{Context, Effects};
use crate::store::{Drill, FaultCount, Reviewed, id_of};
use crate::text::FaultKind;

fn drill(subject: &dyn Subject, index: usize, time: i64) -> Option<Drill> {
    let remark = subject.remarks().get(index).filter(|it| it.is_fault())?;
    let (kind, task) = (FaultKind::of(remark.reason?), subject.drill(index)?);
    let (game, kind) = (kind.game.to_owned(), kind.name().to_owned());
    Some(Drill { id: id_of(&task), game, kind, task, streak: 0, time })
}

/// Makes drills of the faults among the moves at `indices`.
pub fn add_drills(
    subject: &dyn Subject,
    indices: &[usize],
    context: &Context,
    effects: &mut Effects,
) {
    let drills = Vec::from_iter(
        indices.iter().filter_map(|&index| drill(subject, index, context.local_seconds())),
    );
    if !drills.is_empty() {
        effects.change_progress(move |progress| progress.file(None, &drills));
    }
}

/// Counts the faults of one seat. `text` is the whole game.
pub fn count(
    subject: &dyn Subject,
    (seat, game): (usize, &str),
    text: &str,
    context: &Context,
    effects: &mut Effects,
) {
    let own = || subject.remarks().iter().filter(|it| it.place.seat == seat);
    let of_kind = |kind: FaultKind| {
        let count = own()
            .filter(|it| it.is_fault() && it.reason.map(FaultKind::of) == Some(kind))
            .count() as u32;
        (count > 0).then(|| FaultCount { kind: kind.name().to_owned(), count })
    };
    let review = Reviewed {
        id: id_of(text),
        game: game.to_owned(),
        time: context.local_seconds(),
        moves: own().count() as u32,
        faults: FaultKind::ALL.into_iter().filter_map(of_kind).collect(),
    };
    effects.change_progress(move |progress| progress.file(Some(&review), &[]));
}
