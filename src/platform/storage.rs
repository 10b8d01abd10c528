//! Where named documents are kept.

/// Far above real use. A reader gets one byte more than this at most, to see that it is too long.
pub const MAX_DOCUMENT_BYTES: usize = 4 << 20;

/// Each platform meets only some of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub enum StorageError {
    Full,
    /// The browser allows this page none.
    Blocked,
    NoHome,
    /// A file is where this folder should be.
    NotAFolder(String),
    /// The folder, and the system's own words.
    System(String, String),
}

pub trait Storage {
    /// The document, or `None` if there is none yet.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// The name of every document, in no order.
    fn names(&self) -> Result<Vec<String>, StorageError>;

    /// Replaces the document whole, or leaves it as it was.
    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError>;

    /// Like [`Storage::write`], without waiting for the disk: it is safe from a crash of the game,
    /// though not from one of the machine.
    fn write_quickly(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.write(name, text)
    }

    /// Removes the document, and says whether there was one.
    fn remove(&mut self, name: &str) -> Result<bool, StorageError>;

    /// Moves the document to a name that nothing has, and returns that name.
    fn set_aside(&mut self, name: &str) -> Result<String, StorageError>;

    /// Where a person would find the document.
    fn location(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Whether a write can be expected to work.
    fn check_writable(&mut self) -> Result<(), StorageError>;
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
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.bytes(name))
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.documents.borrow().keys().cloned().collect())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.check_writable()?;
        let mut documents = self.documents.borrow_mut();
        let others = documents.iter().filter(|(known, _)| *known != name);
        let used = text.len() + others.map(|(_, bytes)| bytes.len()).sum::<usize>();
        if self.quota.get().is_some_and(|quota| used > quota) {
            return Err(StorageError::Full);
        }
        documents.insert(name.to_owned(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<bool, StorageError> {
        Ok(self.documents.borrow_mut().remove(name).is_some())
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        self.check_writable()?;
        let aside = format!("{name}.damaged");
        let mut documents = self.documents.borrow_mut();
        let bytes = documents.remove(name).ok_or(StorageError::Blocked)?;
        documents.insert(aside.clone(), bytes);
        Ok(aside)
    }

    fn check_writable(&mut self) -> Result<(), StorageError> {
        if self.is_full.get() { Err(StorageError::Full) } else { Ok(()) }
    }
}
