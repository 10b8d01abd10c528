//! What every screen is drawn and driven with. It builds lists of quads and never touches the GPU,
//! so whole screens run in tests with no display.

mod atlas;
mod blob;
mod block;
mod chessmen;
mod color;
mod control;
pub mod controller;
mod form;
mod glyph;
mod grid;
pub mod keyboard;
pub mod keys;
mod line_breaks;
mod marks;
mod medal;
mod metrics;
pub mod page;
mod painter;
mod plot;
mod puyo;
pub mod rates;
mod rect;
mod rivals;
pub mod scenery;
mod sheet;
mod sparks;
mod stage;
mod text;
mod theme;
mod wide_type;
pub mod words;

pub use atlas::{Atlas, Icon};
pub use color::Color;
pub use control::{Control, Look, stepped};
pub use form::{Cursor, Form};
pub use grid::Grid;
pub use metrics::Metrics;
#[cfg(any(test, fuzzing))]
pub use painter::Line;
pub use painter::Painter;
pub use plot::Plot;
pub use puyo::Pose;
pub use rect::Rect;
pub use rivals::{Feeling, Rival};
pub use sheet::{Sheet, Tone};
pub use sparks::eased;
pub use stage::{Stage, TopBar};
pub use text::Style;
pub use theme::Theme;
