//! Ranking.

/// Puts the item with the highest `key` first. Those with equal keys keep their order.
pub fn highest_first<T>(items: &mut [T], key: impl Fn(&T) -> i64) {
    items.sort_by_cached_key(|item| std::cmp::Reverse(key(item)));
}
