//! The dialog over a game that has ended.

use super::keeper::Keeper;
use super::origin::table;
use super::{best_of, wording};
use crate::rules::play::{Game, Mode, Play};
use crate::rules::tetris::{self, Status};
use crate::screens::dialog::{Choice, Dialog, LOST, WON};
use crate::screens::{Context, tetris::rates};
use crate::ui::words::{grouped, stopwatch};

/// Its title and figures, which a replay's end shares.
pub fn summary(play: &Play) -> Dialog {
    let (mode, is_won) = (play.setup().mode, play.status() == Status::Won);
    let mut dialog = Dialog { footnote: wording::seed(play), ..Dialog::default() };
    dialog.title = match mode {
        _ if !play.is_over() => "Unfinished",
        _ if mode.people() == 2 => {
            if is_won {
                "1P wins!"
            } else {
                "2P wins!"
            }
        }
        _ if !is_won => LOST,
        Mode::Tetris(tetris::Mode::Ultra) => "Time's up!",
        _ if mode.is_timed() => "Finished!",
        _ => WON,
    };
    match play.games() {
        [game] => dialog.figures = figures(game),
        _ => dialog.remark = match_remark(play),
    }
    dialog
}

fn figures(game: &Game) -> Vec<(&'static str, String)> {
    let (score, level) = (("Score", grouped(game.score())), ("Level", game.level().to_string()));
    let game = match game {
        Game::Puyo(game) => {
            return vec![score, ("Best chain", game.best_chain().to_string()), level];
        }
        Game::Tetris(game) => game,
    };
    let (mode, [pace, _, faults]) = (game.setup().mode, rates(game));
    let (lines, pace) = (("Lines", grouped(game.lines().into())), ("PPS", pace));
    match game.status() {
        Status::Won if mode.is_timed() => {
            vec![("Time", stopwatch(game.ticks())), lines, pace, ("Faults", faults)]
        }
        _ if mode.is_timed() => {
            let done = format!("{}/{}", game.progress(), game.target().unwrap_or(0));
            vec![("Lines", done), score, pace]
        }
        _ if mode.has_levels() => vec![score, lines, level],
        _ => vec![score, lines, pace],
    }
}

fn match_remark(play: &Play) -> String {
    let Some(winner) = play.series().winner() else { return wording::outcome(play) };
    let name = wording::name(play, winner);
    let [most, least] = [winner, 1 - winner].map(|seat| play.series().wins[seat]);
    format!("{name} {}, {most} to {least}", if name == "You" { "win" } else { "wins" })
}

/// `ghost` is the end of the game that was raced.
pub fn dialog(play: &Play, ghost: Option<&Play>, keeper: &Keeper, context: &Context) -> Dialog {
    let (mut dialog, setup) = (summary(play), play.setup());
    if setup.mode == Mode::Tetris(tetris::Mode::Marathon) && play.status() == Status::Won {
        dialog.choices.push((Choice::PlayOn, "Play on"));
    }
    dialog
        .choices
        .push((Choice::Restart, if setup.mode.is_versus() { "Rematch" } else { "Play again" }));
    dialog
        .choices
        .extend(matches!(setup.mode, Mode::Tetris(_)).then_some((Choice::Review, "Review")));
    dialog.choices.extend([(Choice::Replay, "Replay"), (Choice::Figures, "Figures")]);
    if setup.mode.is_versus() {
        return dialog;
    }
    let record = match keeper.place {
        _ if !keeper.sets_records => "This game sets no record".to_owned(),
        _ if !context.store.is_all_saved() => "Could not be saved".to_owned(),
        Some(1) => "Your best yet".to_owned(),
        Some(place) => format!("Number {place} of your ten best"),
        None => String::new(),
    };
    // A race's seed is its rival's, so that line gives way.
    match ghost {
        Some(ghost) if record.is_empty() => dialog.remark = race_remark(play, ghost),
        Some(ghost) => (dialog.remark, dialog.footnote) = (race_remark(play, ghost), record),
        None => dialog.remark = record,
    }
    if keeper.day.is_some() && ghost.is_none() {
        dialog.footnote += &format!(", streak {}", context.store.history().streak(context.today()));
    }
    dialog.choices.push((Choice::Scores, "High scores"));
    if best_of(&table(setup), context).is_some() {
        dialog.choices.push((Choice::RaceBest, "Race best"));
    }
    dialog
}

fn race_remark(play: &Play, ghost: &Play) -> String {
    let has_finished = [play, ghost].map(|play| play.status() == Status::Won);
    let (is_timed, [ours, theirs]) = match has_finished {
        [true, true] if play.setup().mode.is_timed() => {
            (true, [play, ghost].map(|play| play.ticks().into()))
        }
        _ => (false, [play, ghost].map(|play| wording::standing(&play.games()[0]))),
    };
    let (gap, is_better) = wording::gap(ours, theirs, is_timed);
    let unit = match (is_timed, play.setup().mode.is_timed()) {
        (true, _) => " s",
        (false, true) if ours.abs_diff(theirs) == 1 => " line",
        (false, true) => " lines",
        (false, false) => "",
    };
    match is_better {
        _ if ours == theirs => "Level with the ghost".to_owned(),
        true => format!("You win by {}{unit}", &gap[1..]),
        false => format!("Ghost wins by {}{unit}", &gap[1..]),
    }
}
