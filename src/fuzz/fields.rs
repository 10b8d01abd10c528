use super::reader::{Reader, refusal, texts};
use crate::formats::fumen;
use crate::formats::puyo::{puyop_link, read_field};
use crate::platform::decode;

pub const FUMEN: Reader = Reader { name: "fumen", samples: || texts(&FUMENS), read: read_fumen };
pub const PUYOP: Reader = Reader { name: "puyop", samples: || texts(&FIELDS), read: read_puyop };

const FUMENS: [&str; 4] = [
    "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATz5L?EuoBAATtB1wB3kBAAA",
    "v115@vhCAgWuAUYHDBQDxRA1dE6B0XHDBQpjRASom2AwngH?BFbcRAF2DfEkUL6Bl/K+BQYAAAAAAAAPAA",
    "https://fumen.zui.jp/?v115@bhhlHeI8AeAINvhAAAA",
    "v115@vhDRGnJmfhlfZhf",
];
const FIELDS: [&str; 4] = [
    "BRG...\r\nBBRG.#\r\nRRGGYP",
    "https://www.puyop.com/s/pg0ra09i0",
    "<puyop.com/s/pg0ra09i0_0a0b?x=1>",
    "https://example.org/#puyo/practice?field=pg0ra09i0&colours=5",
];

fn read_fumen(bytes: &[u8]) -> Result<(), String> {
    let pages = fumen::read(&decode(bytes)).map_err(refusal)?;
    assert_eq!(fumen::read(&fumen::write(&pages)), Ok(pages));
    Ok(())
}

fn read_puyop(bytes: &[u8]) -> Result<(), String> {
    let mut field = read_field(&decode(bytes)).map_err(refusal)?;
    assert_eq!(read_field(&puyop_link(&field)).as_ref(), Ok(&field));
    field.resolve();
    Ok(())
}
