//! What Tetris and Puyo share: ticks and controls, fields side by side, recorded games, and the
//! log and the editor of a Practice.

mod captions;
mod cards;
mod coaching;
mod controls;
pub mod editor;
mod exercise;
mod field_view;
mod figures;
mod flights;
mod impact;
mod live;
mod match_layout;
mod opening;
mod origin;
mod places;
mod practice_log;
mod recorded;
mod remote;
mod result;
mod review;
pub mod rule_words;
mod run;
mod scene;
mod seat;
pub mod solo;
mod surround;
mod viewer;
mod wording;

pub use cards::{Card, CardsPage};
pub use coaching::finesse_words;
pub use controls::Controls;
pub use exercise::{FieldBoard, FieldTask};
pub use field_view::{FieldView, Views};
pub use figures::open as open_figures;
pub use impact::{Hit, Impact};
pub use live::LiveFields;
pub use match_layout::SeatLayout;
pub use opening::{begin, open_replay, open_text, restore, resumes};
pub use origin::Origin;
pub use places::{Places, Played};
pub use practice_log::{PracticeLog, Study};
pub use review::open as open_review;
pub use wording::aim;
