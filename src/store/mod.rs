//! What is kept between visits. `docs/reference/storage.md` describes the formats.

mod backup;
mod boards;
mod charts;
mod choices;
mod date;
mod document;
mod error;
mod evicting;
mod handling;
mod import;
mod json;
mod kept;
mod loading;
mod members;
mod migration;
mod progress;
mod replay_index;
mod replays;
mod results;
mod save;
mod saves;
mod scores;
mod settings;
mod state;
mod stored_settings;
mod tickets;
mod training;

pub use backup::{Backup, MAX_BACKUP_BYTES};
pub use boards::PastGame;
pub use choices::{Motion, PieceSet, Scenery, Shown, Skin, ThemeName, TouchScheme};
pub use date::Date;
pub use error::{Damage, Notice, StoreError};
pub use import::{Imported, SettingsImport};
pub use members::Choice;
pub use progress::{Drill, FaultCount, Progress, Reviewed};
pub use replay_index::{Finished, ReplayIndex};
pub use results::{Results, Tally, Verdict};
pub use save::{OpenSave, Save, SaveHead, SaveId, id_of};
pub use scores::{Entry, Scores};
pub use settings::{Channel, Names, Settings, TouchButtons};
pub use state::Store;
pub use tickets::StoredTicket;
pub use training::Training;

#[cfg(test)]
mod tests;
