//! The settings that are one of a few, with the names that they are stored by.

use super::members::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Midnight,
    Handheld,
    Contrast,
}

impl Choice for ThemeName {
    const ALL: &[(Self, &str)] =
        &[(Self::Midnight, "midnight"), (Self::Handheld, "handheld"), (Self::Contrast, "contrast")];
}

/// The pieces on a chessboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSet {
    Classic,
    Bold,
}

impl Choice for PieceSet {
    const ALL: &[(Self, &str)] = &[(Self::Classic, "classic"), (Self::Bold, "bold")];
}

/// What is behind the game. Off also turns off sparks, shaking and faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Changing,
    Off,
    Blossom,
    Storm,
    Dunes,
    Nebula,
}

impl Choice for Scenery {
    const ALL: &[(Self, &str)] = &[
        (Self::Changing, "changing"),
        (Self::Off, "off"),
        (Self::Blossom, "blossom"),
        (Self::Storm, "storm"),
        (Self::Dunes, "dunes"),
        (Self::Nebula, "nebula"),
    ];
}

/// How a block is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skin {
    Bevel,
    Flat,
    Glass,
    Brick,
    Gem,
    Neon,
}

impl Choice for Skin {
    const ALL: &[(Self, &str)] = &[
        (Self::Bevel, "bevel"),
        (Self::Flat, "flat"),
        (Self::Glass, "glass"),
        (Self::Brick, "brick"),
        (Self::Gem, "gem"),
        (Self::Neon, "neon"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// As the browser prefers.
    Automatic,
    Reduced,
    Full,
}

impl Choice for Motion {
    const ALL: &[(Self, &str)] =
        &[(Self::Automatic, "automatic"), (Self::Reduced, "reduced"), (Self::Full, "full")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchScheme {
    Buttons,
    Gestures,
}

impl Choice for TouchScheme {
    const ALL: &[(Self, &str)] = &[(Self::Buttons, "buttons"), (Self::Gestures, "gestures")];
}

/// When a figure stands beside the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Never,
    InVersus,
    Always,
}

impl Choice for Shown {
    const ALL: &[(Self, &str)] =
        &[(Self::Never, "never"), (Self::Always, "always"), (Self::InVersus, "versus")];
}
