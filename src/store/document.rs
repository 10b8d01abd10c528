//! What all stored documents share: a version, a size limit, and care for those that can't be read.

use crate::formats::json::Json;
use crate::formats::text::decode;
use crate::platform::{MAX_DOCUMENT_BYTES, Storage};

pub const MAX_TABLES: usize = 1000;
const MAX_NAME_BYTES: usize = 100;

pub trait Document: Default {
    /// Its name in storage and in messages, a plural.
    const NAME: &'static str;
    const VERSION: u32;

    fn from_json(json: Json) -> Result<Self, String>;

    /// The object's members after `version`.
    fn json_members(&self) -> String;

    /// Takes in what `imported` has and this lacks. Doing it twice is the same as once.
    fn merge(&mut self, imported: &Self);
}

pub enum Trouble {
    Damaged(String),
    /// It may be sound, so it stays as it is: storage failed, or a newer version wrote it.
    Untouchable(String),
}

impl Trouble {
    pub fn cause(self) -> String {
        let (Trouble::Damaged(cause) | Trouble::Untouchable(cause)) = self;
        cause
    }
}

/// The stored document, or an empty one if there is none.
pub fn read<D: Document>(storage: &dyn Storage) -> Result<D, Trouble> {
    let Some(bytes) = storage.read(D::NAME).map_err(Trouble::Untouchable)? else {
        return Ok(D::default());
    };
    let text = decode(&bytes);
    D::from_json(checked(&text, bytes.len(), D::NAME, D::VERSION)?).map_err(Trouble::Damaged)
}

pub fn checked<'a>(
    text: &'a str,
    bytes: usize,
    name: &str,
    version: u32,
) -> Result<Json<'a>, Trouble> {
    within_limit(bytes).map_err(Trouble::Damaged)?;
    of_version(Json::parse(text).map_err(Trouble::Damaged)?, name, version)
}

/// `json`, if it is of `version` or an earlier one.
pub fn of_version<'a>(json: Json<'a>, name: &str, version: u32) -> Result<Json<'a>, Trouble> {
    match json.get("version").and_then(Json::integer::<u32>) {
        None | Some(0) => Err(Trouble::Damaged("it has no format version".to_owned())),
        Some(stored) if stored > version => Err(Trouble::Untouchable(format!(
            "the saved {name} are from a newer version of Quadcade"
        ))),
        Some(_) => Ok(json),
    }
}

/// Like [`read`], but a damaged document is moved out of the way, with a notice, and gives `None`.
pub fn read_or_set_aside<D: Document>(
    storage: &mut dyn Storage,
    notices: &mut Vec<String>,
) -> Result<Option<D>, String> {
    match read(storage) {
        Ok(document) => Ok(Some(document)),
        Err(Trouble::Untouchable(cause)) => Err(cause),
        Err(Trouble::Damaged(cause)) => {
            notices.push(set_aside(storage, D::NAME, D::NAME, &cause)?);
            Ok(None)
        }
    }
}

/// Moves a damaged document out of the way, and returns the notice that says so.
pub fn set_aside(
    storage: &mut dyn Storage,
    document: &str,
    name: &str,
    damage: &str,
) -> Result<String, String> {
    match storage.set_aside(document) {
        Ok(aside) => {
            Ok(format!("The saved {name} were damaged ({damage}) and are set aside as {aside}."))
        }
        Err(cause) => {
            Err(format!("the saved {name} are damaged ({damage}) and can't be set aside: {cause}"))
        }
    }
}

pub fn write<D: Document>(storage: &mut dyn Storage, document: &D) -> Result<(), String> {
    let text = text(document);
    // It would be read back as damaged.
    within_limit(text.len())?;
    storage.write(D::NAME, &text)
}

pub fn within_limit(bytes: usize) -> Result<(), String> {
    if bytes > MAX_DOCUMENT_BYTES {
        return Err(format!("it is over {} MB", MAX_DOCUMENT_BYTES >> 20));
    }
    Ok(())
}

/// The items of the member `name`. Merging two lists takes the product of their lengths.
pub fn list<'a>(json: Json<'a>, name: &str, most: usize) -> Result<Vec<Json<'a>>, String> {
    match json.get(name).and_then(Json::items) {
        None => Err(format!("it has no list of {name}")),
        Some(items) if items.len() > most => Err(format!("it has over {most} {name}")),
        Some(items) => Ok(items),
    }
}

/// The name of a table or a tally, if it is of a sane length.
pub fn mode(json: Json) -> Option<String> {
    json.get("mode")?.read().filter(|name: &String| name.len() <= MAX_NAME_BYTES)
}

pub fn text<D: Document>(document: &D) -> String {
    format!("{{\"version\":{},{}}}\n", D::VERSION, document.json_members())
}
