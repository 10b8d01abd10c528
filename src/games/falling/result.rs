//! The dialog over a game that has ended.

use super::wording;
use crate::formats::link::table_of;
use crate::rules::highest_first;
use crate::rules::play::{Game, Mode, Play};
use crate::rules::tetris::{self, Status};
use crate::shell::{Choice, Context, Dialog};
use crate::store::SaveHead;
use crate::text::text;
use crate::ui::rates;
use crate::ui::words::{grouped, rounds, stopwatch};

/// Its title and figures, which a replay's end shares.
pub fn summary(play: &Play) -> Dialog {
    let (mode, is_won) = (play.setup().mode, play.status() == Status::Won);
    let mut dialog = Dialog { footnote: wording::seed(play), ..Dialog::default() };
    dialog.title = match mode {
        _ if !play.is_over() => text!("unfinished"),
        _ if play.setup().online.is_some() => text!("finished"),
        _ if play.setup().people() > 1 => match play.series().winner() {
            Some(0) => text!("first-wins"),
            Some(1) => text!("second-wins"),
            _ => text!("finished"),
        },
        _ if !is_won => text!("game-over"),
        _ if play.setup().is_timed() => text!("finished"),
        _ if play.setup().tetris.time_limit() == Some(play.ticks()) => text!("time-up"),
        _ => text!("you-win"),
    };
    match play.games() {
        [game] => dialog.figures = figures(game),
        games => {
            let seat = |seat| Some((wording::name(play, seat), play.totals(seat)?));
            (dialog.remark, dialog.table) =
                (match_remark(play), rates::table((0..games.len()).filter_map(seat)));
        }
    }
    dialog
}

fn figures(game: &Game) -> Vec<(&'static str, String)> {
    let (score, level) =
        ((text!("score"), grouped(game.score())), (text!("level"), game.level().to_string()));
    let game = match game {
        Game::Puyo(game) => {
            return vec![score, (text!("best-chain"), game.best_chain().to_string()), level];
        }
        Game::Tetris(game) => game,
    };
    let (lines, pieces) = (
        (text!("lines"), grouped(game.lines().into())),
        (text!("figure-pieces"), grouped(game.figures().pieces.into())),
    );
    match (game.status(), game.rules().is_timed()) {
        (Status::Won, true) => vec![(text!("time"), stopwatch(game.ticks())), lines, pieces],
        (_, true) => {
            let done = format!("{}/{}", game.progress(), game.target().unwrap_or(0));
            vec![(text!("lines"), done), score, pieces]
        }
        _ => {
            vec![wording::aim(game), lines, if game.rules().has_levels() { level } else { pieces }]
        }
    }
}

fn match_remark(play: &Play) -> String {
    let Some(winner) = play.series().winner() else { return wording::outcome(play) };
    let mut wins = play.series().wins.clone();
    highest_first(&mut wins, |&wins| wins.into());
    match winner {
        0 if play.setup().mode.has_computer() => text!("you-win-match", rounds = rounds(&wins)),
        _ => text!("wins-match", name = wording::name(play, winner), rounds = rounds(&wins)),
    }
}

/// `ghost` is the end of the game that was raced.
pub fn dialog(play: &Play, ghost: Option<&Play>, head: &SaveHead, context: &Context) -> Dialog {
    let (mut dialog, mode, store) = (summary(play), play.setup().mode, &context.store);
    if let [Game::Tetris(game)] = play.games() {
        let chosen = context
            .settings()
            .rates(false)
            .map(|it| (rates::label(it), rates::value(it, game.totals())));
        // There is room for three under the headline.
        let chosen = Vec::from_iter(chosen.take(2));
        dialog.figures.truncate(4 - chosen.len());
        dialog.figures.extend(chosen);
    }
    dialog.is_triumph = mode.has_computer() && play.status() == Status::Won;
    let (table, counts) = (table_of(play.setup()), head.sets_record(context.today()));
    let best = store.scores().table(&table).first().and_then(|&best| store.finished(&table, best));
    let plays_on = mode == Mode::Tetris(tetris::Mode::Marathon) && play.status() == Status::Won;
    let choices = [
        (plays_on, Choice::PlayOn, text!("play-on")),
        (true, Choice::Review, text!("review")),
        (true, Choice::Replay, text!("replay")),
        (true, Choice::Figures, text!("figures")),
        (!mode.is_versus(), Choice::Scores, text!("high-scores")),
        (mode == Mode::Tetris(tetris::Mode::Custom), Choice::Rules, text!("rules")),
        (best.is_some(), Choice::RaceBest, text!("race-best")),
    ];
    dialog.choices =
        choices.into_iter().filter(|it| it.0).map(|(_, choice, label)| (choice, label)).collect();
    let record = match head.entry.and_then(|entry| store.scores().place_of(&table, entry)) {
        _ if !counts => text!("sets-no-record").to_owned(),
        _ if mode.is_versus() => return dialog,
        _ if !store.has_saved_scores() => text!("score-unsaved").to_owned(),
        Some(1) => text!("best-yet").to_owned(),
        Some(place) => text!("place-of-ten", place = place),
        None => String::new(),
    };
    // The seed gives way where two lines are needed.
    match ghost {
        Some(ghost) if record.is_empty() => dialog.remark = race_remark(play, ghost),
        Some(ghost) => (dialog.remark, dialog.footnote) = (race_remark(play, ghost), record),
        None if mode.is_versus() => dialog.footnote = record,
        None => dialog.remark = record,
    }
    if counts && head.record_until.is_some() && ghost.is_none() {
        let days = store.charts().streak(context.today());
        dialog.footnote = text!("seed-and-streak", seed = &dialog.footnote, days = days);
    }
    dialog
}

fn race_remark(play: &Play, ghost: &Play) -> String {
    let has_finished = [play, ghost].map(|play| play.status() == Status::Won);
    let (is_timed, [ours, theirs]) = match has_finished {
        [true, true] if play.setup().is_timed() => {
            (true, [play, ghost].map(|play| play.ticks().into()))
        }
        _ => (false, [play, ghost].map(|play| wording::standing(&play.games()[0]))),
    };
    let (gap, is_better) = wording::gap(ours, theirs, is_timed);
    let margin = match (is_timed, play.setup().is_timed()) {
        (true, _) => text!("seconds", count = &gap[1..]),
        (false, true) => text!("line-count", count = ours.abs_diff(theirs)),
        (false, false) => gap[1..].to_owned(),
    };
    match is_better {
        _ if ours == theirs => text!("race-level").to_owned(),
        true => text!("race-won", margin = margin),
        false => text!("race-lost", margin = margin),
    }
}
