use super::{meaning, notices, open};
use crate::platform::MemoryStorage;
use crate::store::{Settings, ThemeName};

const VERSION_1: &str = include_str!("../../../tests/fixtures/settings-v1.json");

fn read(text: &str) -> Settings {
    let mut store = open(&MemoryStorage::holding("settings", text));
    assert_eq!(notices(&mut store), [""; 0]);
    store.settings().clone()
}

#[test]
fn version_1_opens_whole_and_is_written_back_the_same() {
    let storage = MemoryStorage::default();
    open(&storage).change_settings(&|settings| *settings = read(VERSION_1));
    let written = meaning(storage.bytes("settings").unwrap());
    for (name, value) in meaning(VERSION_1).as_object().unwrap() {
        assert_eq!(&written[name], value, "{name}");
    }
}

#[test]
fn a_value_that_is_out_of_range_or_unknown_falls_back_alone() {
    let (stored, usual) = (read(VERSION_1), Settings::default());
    type Undo = fn(&mut Settings, &Settings);
    let cases: [(&str, &str, Undo); 8] = [
        ("\"das\":6", "\"das\":262", |s, usual| s.handling.das = usual.handling.das),
        ("\"arr\":0", "\"arr\":-1", |s, usual| s.handling.arr = usual.handling.arr),
        ("\"soft_drop\":0", "\"soft_drop\":70", |s, usual| {
            s.handling.soft_drop = usual.handling.soft_drop
        }),
        ("\"previews\":3", "\"previews\":6", |s, usual| s.previews = usual.previews),
        ("\"handheld\"", "\"neon\"", |s, usual| s.theme = usual.theme),
        ("\"ghost\":false", "\"ghost\":[0]", |s, usual| s.ghost = usual.ghost),
        ("\"music_volume\":4", "\"loudness\":4", |s, usual| s.music.volume = usual.music.volume),
        ("[\"KeyV\"]", "[5]", |s, _| s.keys.retain(|(action, _)| action != "hold")),
    ];
    for (good, bad, undo) in cases {
        let mut expected = stored.clone();
        undo(&mut expected, &usual);
        assert_ne!(expected, stored);
        assert_eq!(read(&VERSION_1.replace(good, bad)), expected, "{bad}");
    }
}

#[test]
fn two_windows_keep_each_others_changes() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    first.change_settings(&|settings| settings.ghost = false);
    second.change_settings(&|settings| settings.theme = ThemeName::Contrast);
    let expected = Settings { ghost: false, theme: ThemeName::Contrast, ..Settings::default() };
    assert_eq!(open(&storage).settings(), &expected);
}

#[test]
fn with_full_storage_changes_apply_and_the_player_is_told_once() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    storage.is_full.set(true);
    store.change_settings(&|settings| settings.previews -= 1);
    store.change_settings(&|settings| settings.previews -= 1);
    assert_eq!(store.settings().previews, 3);
    assert_eq!(notices(&mut store), ["Your settings won't be kept: storage is full."]);
}

#[test]
fn damaged_settings_are_set_aside_and_newer_ones_left_alone() {
    let storage = MemoryStorage::holding("settings", &VERSION_1[..40]);
    assert!(notices(&mut open(&storage))[0].contains("settings were damaged"));
    assert_eq!(storage.bytes("settings.damaged").unwrap(), VERSION_1.as_bytes()[..40]);

    let storage = MemoryStorage::holding("settings", "{\"version\":2}");
    let mut store = open(&storage);
    store.change_settings(&|settings| settings.ghost = false);
    store.change_settings(&|settings| settings.previews = 1);
    assert!(notices(&mut store)[0].contains("newer version"));
    assert_eq!(storage.bytes("settings").unwrap(), b"{\"version\":2}");
}
