//! Fumen, the text in which Tetris players pass around fields, a page for each step. It is written
//! as v115, and v110 is read too.
//!
//! ```
//! use quadcade::formats::fumen;
//!
//! let pages = fumen::read("https://fumen.zui.jp/?v115@bhzhPeAgH")?;
//! assert_eq!(pages[0].field.to_rows(), ["IIII......"]);
//! assert_eq!(fumen::write(&pages), "v115@bhzhPeAgH");
//! # Ok::<(), fumen::FumenError>(())
//! ```

mod action;
mod cells;
mod comment;
mod digits;
mod error;
mod page;
mod quiz;
mod read;
mod write;

pub use error::{Flaw, FumenError};
pub use page::{MAX_FUMEN_BYTES, MAX_PAGES, Page, ROWS};
pub use quiz::Quiz;
pub use read::{is_meant, read};
pub use write::write;
