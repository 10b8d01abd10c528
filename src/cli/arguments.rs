//! The arguments that a command has not yet taken.

use super::Fault;
use crate::formats::text::quoted;
use crate::platform::Argument;

pub struct Arguments(Vec<Argument>);

impl Arguments {
    pub fn new(arguments: Vec<Argument>) -> Arguments {
        Arguments(arguments)
    }

    /// Takes the flag from wherever it is, and says whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|argument| !matches!(argument, Argument::Flag(flag) if flag == name));
        self.0.len() < before
    }

    /// Takes the next argument, unless it is a flag.
    pub fn word(&mut self) -> Option<String> {
        let Some(Argument::Word(word)) = self.0.first().cloned() else { return None };
        self.0.remove(0);
        Some(word)
    }

    /// Refuses whatever is left.
    pub(super) fn finish(&self) -> Result<(), Fault> {
        match self.0.first() {
            None => Ok(()),
            Some(Argument::Flag(flag)) => {
                Err(Fault::WrongCall(format!("unknown option {}", quoted(flag))))
            }
            Some(Argument::Word(word)) => {
                Err(Fault::WrongCall(format!("unexpected argument {}", quoted(word))))
            }
        }
    }
}
