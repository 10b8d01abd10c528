use super::{add_to, begin, logs, notices, open, used};
use crate::platform::MemoryStorage;
use crate::store::{Damage, StoreError};

const OLD: [(&str, &str); 4] = [
    ("games", include_str!("../../../tests/fixtures/games-v1.json")),
    ("positions", include_str!("../../../tests/fixtures/positions-v1.json")),
    ("game-1256772172", include_str!("../../../tests/fixtures/game-v1.json")),
    ("replays", include_str!("../../../tests/fixtures/replays-v1.json")),
];

fn released() -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.documents.borrow_mut().extend(OLD.map(|(name, text)| (name.to_owned(), text.into())));
    storage
}

#[test]
fn any_number_of_games_is_kept_the_latest_first() {
    let storage = MemoryStorage::default();
    let mut ids =
        Vec::from_iter((0..50).map(|number| begin(&mut open(&storage), &number.to_string())));
    ids.reverse();
    assert_eq!(Vec::from_iter(open(&storage).unfinished().map(|head| head.id)), ids);
}

#[test]
fn a_move_rewrites_only_a_few_kilobytes_of_a_long_game() {
    let (storage, long) = (MemoryStorage::default(), "é7 ".repeat(100_000));
    let mut store = open(&storage);
    let id = begin(&mut store, &long);
    let before = storage.documents.borrow().clone();
    add_to(&mut store, id, "e2e4\n");
    let after = storage.documents.borrow().clone();
    let changed = after.iter().filter(|(name, bytes)| before.get(*name) != Some(bytes));
    assert!((1..5000).contains(&changed.map(|(_, bytes)| bytes.len()).sum::<usize>()));
    assert!(logs(&open(&storage)) == [long + "e2e4\n"]);

    store.delete_save(id);
    assert_eq!(used(&storage), 0);
}

#[test]
fn a_game_that_two_windows_play_differently_becomes_two() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    let id = begin(&mut first, "start ");
    let mut stale = second.open_save(id).unwrap();
    add_to(&mut first, id, "left");
    assert!(second.is_behind(&stale));
    stale.save.log += "right";
    second.keep_save(&mut stale);
    assert_eq!(logs(&open(&storage)), ["start left", "start right"]);
    assert!(notices(&mut second)[0].contains("Both games are kept"));
}

#[test]
fn a_game_that_finds_no_room_is_stored_once_room_is_made() {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    let old = begin(&mut store, &"x".repeat(500));
    storage.quota.set(Some(used(&storage)));
    begin(&mut store, "new");
    assert!(store.is_full() && store.export().contains("new") && logs(&open(&storage)).len() == 1);
    store.delete_save(old);
    store.refresh();
    assert_eq!((logs(&open(&storage)), store.is_full()), (vec!["new".to_owned()], false));
}

#[test]
fn a_damaged_head_is_set_aside_a_newer_one_left_and_a_lost_part_named() {
    let storage = MemoryStorage::default();
    let id = begin(&mut open(&storage), &"x".repeat(5000));
    let (name, part) = (format!("save-{id}"), format!("save-{id}.0"));
    storage.documents.borrow_mut().remove(&part);
    assert_eq!(
        open(&storage).open_save(id).err(),
        Some(StoreError::Damaged(Damage::MissingPart(0)))
    );

    storage.documents.borrow_mut().insert(name.clone(), br#"{"version":9}"#.to_vec());
    assert!(
        notices(&mut open(&storage))[0].contains("newer version") && storage.bytes(&name).is_some()
    );
    storage.documents.borrow_mut().insert(name.clone(), b"{".to_vec());
    assert!(notices(&mut open(&storage))[0].contains("cut short"));
    assert_eq!(storage.bytes(&format!("{name}.damaged")), Some(b"{".to_vec()));
}

#[test]
fn released_documents_become_saved_games_once() {
    let storage = released();
    let first = logs(&open(&storage));
    assert_eq!((first.len(), logs(&open(&storage))), (4, first));
    assert!(OLD[..3].iter().all(|(name, _)| storage.bytes(name).is_none()));
}

#[test]
fn with_no_room_released_documents_stay_and_their_games_still_open() {
    let storage = released();
    storage.quota.set(Some(used(&storage)));
    assert_eq!(logs(&open(&storage)), logs(&open(&released())));
    assert!(OLD.iter().all(|(name, text)| storage.bytes(name).unwrap() == text.as_bytes()));
}

#[test]
fn a_damaged_released_document_is_set_aside() {
    let damaged = OLD[0].1.replace("281500", "-1");
    let storage = MemoryStorage::holding("games", damaged.clone());
    assert!(notices(&mut open(&storage))[0].contains("is not valid"));
    assert_eq!(storage.bytes("games.damaged"), Some(damaged.into_bytes()));
}
