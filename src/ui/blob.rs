//! The puyo's body: a shaded blob, drawn into the atlas once for each way that it can join others.

/// Texels along a side.
pub const SIDE: i32 = 24;
/// The body that is a rock's. Those before it are numbered by their joins: 1 up, 2 right, 4 down
/// and 8 left.
pub const ROCK: usize = 16;
/// Marks that lie over a body, around its face, where shades alone are too alike.
pub const STRIPES: usize = 17;
pub const SPOTS: usize = 18;

const RADIUS: f32 = 11.2;
const NECK: f32 = 6.2;
/// How softly a neck runs into the body.
const FILLET: f32 = 3.5;

/// The distance from the body's edge, below zero inside it. The centre is (0, 0), and y grows down.
fn distance(body: usize, x: f32, y: f32) -> f32 {
    if body == ROCK {
        return (x.abs() - 10.5)
            .max((y - 1.0).abs() - 10.0)
            .max((x.abs() + (y - 1.0).abs() - 15.5) * 0.75);
    }
    let mut distance = (x * x + y * y).sqrt() - RADIUS;
    for (side, (along, across)) in [(-y, x), (x, y), (y, x), (-x, y)].into_iter().enumerate() {
        if body & (1 << side) != 0 && along > 0.0 {
            let neck = across.abs() - NECK;
            let closeness = (FILLET - (distance - neck).abs()).max(0.0);
            distance = distance.min(neck) - closeness * closeness / (4.0 * FILLET);
        }
    }
    distance
}

/// The grey of one texel, to be tinted, or `None` outside the body.
pub fn grey(body: usize, column: i32, row: i32) -> Option<u8> {
    let middle = (SIDE - 1) as f32 / 2.0;
    let (x, y) = (column as f32 - middle, row as f32 - middle);
    if body >= STRIPES {
        let is_on_rim = (-4.6..-1.1).contains(&distance(0, x, y));
        let is_marked =
            if body == STRIPES { (column + row) % 4 < 2 } else { column % 4 < 2 && row % 4 < 2 };
        return (is_on_rim && is_marked).then_some(255);
    }
    match distance(body, x, y) {
        0.0.. => None,
        -1.1.. => Some(110),
        // Lit from the top left.
        _ if distance(body, x + 1.5, y + 2.5) > -1.1 => Some(195),
        _ => Some(255),
    }
}
