//! Puyo fields as people type, save and paste them.

use quadcade::formats::puyo::{MAX_FIELD_BYTES, puyop_link, read_field};
use quadcade::rules::puyo::Field;

const FORMS: &[&str] = &[
    "BRG...\nBBRG..\nRRGG..\n",
    "\u{feff}brg...\r\nBBrg..\r\nRRGG..",
    "\n......\n  BRG... \t\n\nBBRG..\u{a0}\rRRGG..\n\n",
    "https://www.puyop.com/s/pg0ra09i0",
    " HTTP://Puyop.com/s/pg0ra09i0/\r\n",
    "www.puyop.com/s/pg0ra09i0_0010",
    "puyop.com/s/0000pg0ra09i0?from=chat",
    "<https://www.puyop.com/s/pg0ra09i0>",
    "https://www.puyop.com/s/=312000331200112200",
    include_str!("fixtures/inputs/puyo-ishikawa.txt"),
    include_str!("fixtures/inputs/puyo-nexus.txt"),
    "http://ips.karou.jp/simu/pn.html?pg0ra09i0_o1c1__200",
    "https://ishikawapuyo.net/simu/pe.html?~312000331200112200",
    "puyo/practice?field=pg0ra09i0",
    "puyo/practice?field=https://www.puyop.com/s/pg0ra09i0_00&seed=1",
    "puyo/practice?field=https%3A%2F%2Fpuyop.com%2Fs%2Fpg0ra09i0",
    "puyo%2Fpractice%3Ffield%3Dpg0ra09i0",
    "https://example.org/arcade/#puyo/practice?field=pg0ra09i0",
];

fn field(rows: &[&str]) -> Field {
    Field::from_rows(rows).unwrap()
}

#[test]
fn a_field_reads_the_same_however_it_arrives() {
    for text in FORMS {
        assert_eq!(read_field(text), Ok(field(&["BRG...", "BBRG..", "RRGG.."])), "{text}");
    }
}

#[test]
fn a_puyop_link_drops_the_leading_empty_cells() {
    for (rows, digits) in [(&[][..], ""), (&[".....R"], "1"), (&["...Y..", "P#..##"], "40K0S")] {
        let link = format!("https://www.puyop.com/s/{digits}");
        assert_eq!(puyop_link(&field(rows)), link);
        assert_eq!(read_field(&link), Ok(field(rows)));
    }
}

#[test]
fn a_bad_field_is_refused_with_its_row_and_cause() {
    for (text, cause) in [
        (" \r\n", "it is empty"),
        ("RRRR..\n\nRRGGB", "row 2 is 5 cells wide, not 6"),
        ("RRGGBBY", "row 1 is 7 cells wide, not 6"),
        ("RRRR..\nRRX...", "row 2 has the unknown letter \"X\""),
        (&"R.....\n".repeat(14), "it has 14 rows, and a field has at most 13"),
        (&" ".repeat(MAX_FIELD_BYTES + 1), "it is longer than 65536 bytes"),
        ("puyop.com/s/pg0r!0", "row 2 has \"!\", which is not a puyop digit"),
        ("puyop.com/s/1pg%5B", "row 2 has \"[\", which holds neither a colour nor a rock"),
        (&format!("puyop.com/s/{}", "1".repeat(40)), "it has 14 rows"),
        ("https://www.puyop.com/", "that address holds no field"),
        ("puyop.com/s/_0E0Z", "move 2 is not a pair in a place on the field"),
        ("https://puyonexus.com/chainsim/?w=8&chain=44", "its field is not 6 wide"),
        ("https://puyonexus.com/chainsim/?chain=43", "row 1 has \"3\", which holds neither"),
        ("https://puyonexus.com/chainsim/chain/abc", "that address holds no field"),
        ("puyop.com/s/pg0\nra09i0", "\"ra09i0\" follows the link"),
        ("https://example.org/s/pg0", "the link is not puyop.com/s/FIELD"),
        ("puyo/practice?seed=7", "the link is not puyop.com/s/FIELD and has no field="),
    ] {
        let refusal = read_field(text).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn a_links_moves_are_played_and_only_the_last_chain_is_left_to_fire() {
    for (link, rows) in [
        (include_str!("fixtures/inputs/puyop-moves-only.txt"), "....R. ....R. ....R. ....R."),
        ("puyop.com/s/_0E0E1a", "RG...."),
        ("puyop.com/s/_7c", "G..... B....."),
        ("ishikawapuyo.net/simu/ps.html?_ccqC", "BG.... RG...."),
    ] {
        assert_eq!(read_field(link).unwrap().to_rows().join(" "), rows, "{link}");
    }
}
