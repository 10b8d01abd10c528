//! Where named documents are kept. An error is its cause, in words for the player.

/// Far above real use. A reader gets one byte more than this at most, to see that it is too long.
pub const MAX_DOCUMENT_BYTES: usize = 4 << 20;

/// How the error of a write ends when there is no room for it.
pub const STORAGE_IS_FULL: &str = "storage is full";

pub trait Storage {
    /// The document, or `None` if there is none yet.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the document whole, or leaves it as it was.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// Like [`Storage::write`], without waiting for the disk: it is safe from a crash of the game,
    /// though not from one of the machine.
    fn write_quickly(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.write(name, text)
    }

    /// Removes the document, and says whether there was one.
    fn remove(&mut self, name: &str) -> Result<bool, String>;

    /// Moves the document to a name that nothing has, and returns that name.
    fn set_aside(&mut self, name: &str) -> Result<String, String>;

    /// Where a person would find the document.
    fn location(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Whether a write can be expected to work.
    fn check_writable(&mut self) -> Result<(), String>;
}

/// Storage for tests. Clones share their documents, as two windows do.
#[cfg(any(test, fuzzing))]
#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub documents: std::rc::Rc<std::cell::RefCell<std::collections::BTreeMap<String, Vec<u8>>>>,
    pub is_full: std::rc::Rc<std::cell::Cell<bool>>,
    /// The most bytes that all the documents may take.
    pub quota: std::rc::Rc<std::cell::Cell<Option<usize>>>,
}

#[cfg(any(test, fuzzing))]
impl MemoryStorage {
    #[cfg(test)]
    pub fn holding(name: &str, bytes: impl Into<Vec<u8>>) -> MemoryStorage {
        let storage = MemoryStorage::default();
        storage.documents.borrow_mut().insert(name.to_owned(), bytes.into());
        storage
    }

    pub fn bytes(&self, name: &str) -> Option<Vec<u8>> {
        self.documents.borrow().get(name).cloned()
    }
}

#[cfg(any(test, fuzzing))]
impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.bytes(name))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.check_writable()?;
        let mut documents = self.documents.borrow_mut();
        let others = documents.iter().filter(|(known, _)| *known != name);
        let used = text.len() + others.map(|(_, bytes)| bytes.len()).sum::<usize>();
        if self.quota.get().is_some_and(|quota| used > quota) {
            return Err(STORAGE_IS_FULL.to_owned());
        }
        documents.insert(name.to_owned(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<bool, String> {
        Ok(self.documents.borrow_mut().remove(name).is_some())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        self.check_writable()?;
        let aside = format!("{name}.damaged");
        let mut documents = self.documents.borrow_mut();
        let bytes = documents.remove(name).ok_or("nothing to set aside")?;
        documents.insert(aside.clone(), bytes);
        Ok(aside)
    }

    fn check_writable(&mut self) -> Result<(), String> {
        if self.is_full.get() { Err(STORAGE_IS_FULL.to_owned()) } else { Ok(()) }
    }
}
