//! The Puyo rules, alone and in a duel.

mod falling;
mod helpers;
mod pairs;
mod popping;
mod properties;
mod rocks;
mod turning;
mod versus;
