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

    /// Takes the option and its value from wherever they are.
    pub(super) fn value(&mut self, name: &str) -> Result<Option<String>, Fault> {
        let is_it = |argument: &Argument| matches!(argument, Argument::Flag(flag) if flag == name);
        let Some(index) = self.0.iter().position(is_it) else { return Ok(None) };
        let Some(Argument::Word(value)) = self.0.get(index + 1).cloned() else {
            return Err(Fault::WrongCall(format!("{name} needs a value")));
        };
        self.0.drain(index..index + 2);
        if self.0.iter().any(is_it) {
            return Err(Fault::WrongCall(format!("{name} is given twice")));
        }
        Ok(Some(value))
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
