//! Where a line may end. Chinese and Japanese have no spaces, and Korean breaks only at its own.

const NEVER_FIRST: &str = "、。，．：；！？）」』】》〉”’・…〜ー々ゝゞヽヾ\
    ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;!?)]%％";
const NEVER_LAST: &str = "（「『【《〈“‘([#0123456789０１２３４５６７８９";

fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
        && !matches!(letter, '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '．')
}

/// Between two characters with no space. A digit stays with the word that it counts.
pub fn may_break(before: char, after: char) -> bool {
    (is_unspaced(before) || is_unspaced(after))
        && !NEVER_FIRST.contains(after)
        && !NEVER_LAST.contains(before)
}
