//! Draws the layers that scenes are made of, in large dots.

use super::mood::Mood;
use crate::rules::random::Seed;
use crate::rules::tetris::{Kind, Turn};
use crate::ui::{Color, Icon, Painter, Rect};

/// Dots along the window's longer side.
const DOTS: i32 = 210;
const SKY_BANDS: i32 = 14;

/// Each begins with its colour, or its two.
pub enum Layer {
    /// At the top, and at the horizon.
    Sky(u32, u32),
    /// So many.
    Stars(u32),
    /// A sun or a moon: how far across and up, and its radius in dots.
    Orb(u32, i32, i32, i32),
    /// So many, and their speed.
    Clouds(u32, u32, i32),
    /// Its height, how far it rises over that, the dots from one peak to the next, and its speed.
    Ridge(u32, i32, i32, i32, i32),
    /// Their height, and the colour of their windows.
    Towers(u32, i32, u32),
    /// The height of their feet, and their own.
    Pines(u32, i32, i32),
    /// The dots between them, and their width.
    Trunks(u32, i32, i32),
    /// Weed or grass that sways: its height and its width.
    Stalks(u32, i32, i32),
    Columns(u32, u32),
    /// The ground and its lines, or with `true` its light squares.
    Floor(u32, u32, bool),
    /// Shafts of light, and whether they come from above.
    Rays(u32, bool),
    /// An aurora: its height, and its phase.
    Curtain(u32, i32, i32),
    /// Things that drift: so many, and their speed to the right and down.
    Motes(Mote, u32, u32, i32, i32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mote {
    Dot,
    Firefly,
    Streak,
    Rain,
    Petal,
    Bubble,
    Fish,
    Jelly,
    Piece,
    Mark,
}

impl Layer {
    pub fn is_land(&self) -> bool {
        matches!(
            self,
            Layer::Sky(..)
                | Layer::Ridge(..)
                | Layer::Floor(..)
                | Layer::Pines(..)
                | Layer::Columns(..)
        )
    }
}

/// From 0 to 1, and the same for the same two numbers.
fn chance(salt: u32, index: i32) -> f32 {
    f32::from(Seed(salt.into()).branch(index as u64).0 as u16) / 65536.0
}

fn share(whole: i32, share: f32) -> i32 {
    (whole as f32 * share) as i32
}

/// From -1 to 1 and back in one unit of `phase`.
fn wave(phase: f32) -> f32 {
    (phase * std::f32::consts::TAU).sin()
}

pub struct Canvas<'a, 'b> {
    painter: &'a mut Painter<'b>,
    mood: Mood,
    /// The side of a dot in pixels, and the window in dots.
    dot: i32,
    w: i32,
    h: i32,
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub fn new(painter: &'a mut Painter<'b>, mood: Mood) -> Canvas<'a, 'b> {
        let screen = painter.metrics.screen;
        let dot = (screen.w.max(screen.h) / DOTS).max(2);
        Canvas { painter, mood, dot, w: screen.w / dot + 1, h: screen.h / dot + 1 }
    }

    fn rect(&self, x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect::new(x * self.dot, y * self.dot, w * self.dot, h * self.dot)
    }

    fn fill(&mut self, x: i32, y: i32, w: i32, h: i32, color: Color) {
        self.painter.fill(self.rect(x, y, w, h), color);
    }

    /// The row at so many hundredths of the height.
    fn row(&self, height: i32) -> i32 {
        self.h - self.h * height / 100
    }

    /// So many hundredths of the shorter side, so that nothing is drawn out on an upright phone.
    fn length(&self, hundredths: i32) -> i32 {
        self.h.min(self.w * 3 / 2) * hundredths / 100
    }

    fn travelled(&self, speed: i32) -> i32 {
        share(speed, self.mood.seconds)
    }

    pub fn draw(&mut self, layer: &Layer) {
        let hex = Color::hex;
        match *layer {
            Layer::Sky(top, horizon) => self.sky(hex(top), hex(horizon)),
            Layer::Stars(count) => self.stars(count),
            Layer::Orb(rgb, across, up, radius) => {
                self.orb(hex(rgb), self.w * across / 100, self.row(up), radius)
            }
            Layer::Clouds(rgb, count, speed) => self.clouds(rgb, count, speed),
            Layer::Ridge(rgb, height, rise, pitch, speed) => {
                self.ridge(rgb, height, rise, pitch, speed)
            }
            Layer::Towers(rgb, height, light) => self.towers(rgb, height, hex(light)),
            Layer::Pines(rgb, foot, height) => self.pines(rgb, self.row(foot), self.length(height)),
            Layer::Trunks(rgb, pitch, width) => self.trunks(rgb, pitch, width),
            Layer::Stalks(rgb, height, width) => self.stalks(rgb, self.length(height), width),
            Layer::Columns(shade, light) => self.columns(hex(shade), hex(light)),
            Layer::Floor(ground, lines, is_chequered) => {
                self.floor(hex(ground), hex(lines), is_chequered)
            }
            Layer::Rays(rgb, is_from_above) => self.rays(hex(rgb), is_from_above),
            Layer::Curtain(rgb, height, phase) => {
                self.curtain(hex(rgb), self.row(height), phase as f32)
            }
            Layer::Motes(mote, rgb, count, dx, dy) => self.motes(mote, rgb, count, dx, dy),
        }
    }

    fn sky(&mut self, top: Color, horizon: Color) {
        for band in 0..SKY_BANDS {
            let (y, next) = (self.h * band / SKY_BANDS, self.h * (band + 1) / SKY_BANDS);
            let depth = (band as f32 / (SKY_BANDS - 4) as f32).min(1.0);
            self.fill(0, y, self.w, next - y, top.mixed(horizon, depth * (0.3 + 0.7 * depth)));
        }
    }

    fn stars(&mut self, count: u32) {
        for star in 0..count as i32 {
            let (x, depth) = (share(self.w, chance(1, star)), chance(2, star));
            let light = 0.35
                + 0.2 * wave(self.mood.seconds / 5.0 + chance(3, star))
                + 0.4 * self.mood.energy;
            let place = self.rect(x, share(self.h, 0.7 * depth), 1, 1);
            let size = if star % 7 == 0 { 0 } else { self.dot / 4 };
            self.painter
                .fill(place.inset(size), Color::hex(0xdfe6ff).faded(light * (1.0 - 0.6 * depth)));
        }
    }

    fn orb(&mut self, color: Color, x: i32, y: i32, radius: i32) {
        let is_clear_of_text = self.mood.is_solo && 2 * self.w >= 3 * self.h;
        let (body, halo) = if is_clear_of_text { (0.85, 0.09) } else { (0.11, 0.03) };
        let swell = radius * 3 / 2 + share(radius, self.mood.energy);
        for (radius, light) in [(swell, halo), (radius, body)] {
            let step = 1 + radius / 16;
            for dy in (-radius..radius).step_by(step as usize) {
                let half = (4 * radius * radius - (2 * dy + step).pow(2)).max(0).isqrt() / 2;
                let lower = (dy + radius) as f32 / (2 * radius) as f32;
                self.fill(
                    x - half,
                    y + dy,
                    2 * half,
                    step,
                    color.faded(light * (1.0 - 0.45 * lower)),
                );
            }
        }
    }

    fn clouds(&mut self, rgb: u32, count: u32, speed: i32) {
        for cloud in 0..count as i32 {
            let (long, lap) = (18 + share(26, chance(rgb, cloud)), self.w + 50);
            let x = (share(lap, chance(4, cloud)) + self.travelled(speed)).rem_euclid(lap) - 48;
            let y = share(self.h, 0.05 + 0.45 * chance(5, cloud));
            for (dy, from, to) in [(0, 5, 9), (1, 3, 12), (2, 0, 16)] {
                self.fill(
                    x + long * from / 16,
                    y + 2 * dy,
                    long * (to - from) / 16,
                    2,
                    Color::hex(rgb),
                );
            }
        }
    }

    fn ridge(&mut self, rgb: u32, height: i32, rise: i32, pitch: i32, speed: i32) {
        const STEP: i32 = 3;
        let (shift, foot, rise) = (self.travelled(speed), self.row(height), self.length(rise));
        let top = |column: i32| {
            let (peak, way) =
                ((column * STEP).div_euclid(pitch), (column * STEP).rem_euclid(pitch));
            let [from, to] = [peak, peak + 1].map(|it| chance(rgb, it));
            foot - share(rise, from + (to - from) * way as f32 / pitch as f32)
        };
        let (mut from, last) = (shift.div_euclid(STEP), (shift + self.w).div_euclid(STEP));
        while from <= last {
            let y = top(from);
            let to = (from..=last).find(|&column| top(column) != y).unwrap_or(last + 1);
            self.fill(from * STEP - shift, y, (to - from) * STEP, self.h - y, Color::hex(rgb));
            from = to;
        }
    }

    fn towers(&mut self, rgb: u32, height: i32, light: Color) {
        const PITCH: i32 = 15;
        for tower in 0..=self.w / PITCH + 1 {
            let (x, w) = (tower * PITCH - height % PITCH, 10 + share(6, chance(6, tower + height)));
            let tall = share(self.length(height), 0.35 + 0.65 * chance(rgb, tower));
            self.fill(x, self.h - tall, w, tall, Color::hex(rgb));
            self.fill(x + 3, self.h - tall - 2, w - 7, 2, Color::hex(rgb));
            // More of them light up for a big clear.
            for window in 0..3 + share(6, self.mood.energy) {
                let hour = (self.mood.seconds / 9.0 + chance(7, tower + 99 * window)) as i32;
                let place = chance(rgb + window as u32, tower + 50 * hour);
                let (column, floor) = (share(4096, place) % (w / 3 - 1), share(tall / 4, place));
                self.fill(
                    x + 2 + 3 * column,
                    self.h - tall + 2 + 4 * floor,
                    1,
                    1,
                    light.faded(0.7),
                );
            }
        }
    }

    fn pines(&mut self, rgb: u32, foot: i32, height: i32) {
        const PITCH: i32 = 17;
        self.fill(0, foot, self.w, self.h - foot, Color::hex(rgb));
        for pine in 0..=self.w / PITCH {
            let x = pine * PITCH + share(12, chance(rgb, pine));
            let tier = share(height, 0.5 + 0.5 * chance(8, pine + height)) / 5 + 1;
            for level in 0..5 {
                let half = 1 + level * (tier + 2) / 4;
                self.fill(x - half, foot - (5 - level) * tier, 2 * half - 1, tier, Color::hex(rgb));
            }
        }
    }

    fn trunks(&mut self, rgb: u32, pitch: i32, width: i32) {
        for trunk in 0..=self.w / pitch {
            let x = trunk * pitch + share(pitch / 2, chance(rgb, trunk));
            self.fill(x, 0, width, self.h, Color::hex(rgb));
            let crown = 4 + share(8, chance(9, trunk));
            self.fill(x - pitch / 2, 0, pitch + width, crown, Color::hex(rgb));
            self.fill(x - pitch / 4, crown, pitch / 2 + width, 4, Color::hex(rgb));
        }
    }

    fn stalks(&mut self, rgb: u32, height: i32, width: i32) {
        for stalk in 0..self.w / 13 {
            let x = share(self.w, chance(rgb, stalk));
            let joint = share(height, 0.4 + 0.6 * chance(10, stalk)) / 4 + 1;
            for level in 0..4 {
                let bend = wave(self.mood.seconds / 6.0 + 0.17 * level as f32 + chance(11, stalk));
                self.fill(
                    x + share(level + 1, 0.6 * bend),
                    self.h - (level + 1) * joint,
                    width + 1,
                    joint,
                    Color::hex(rgb),
                );
            }
        }
    }

    fn columns(&mut self, shade: Color, light: Color) {
        let foot = self.row(28);
        for column in 0..=self.w / 40 {
            let x = (self.w / 2 + 15) % 40 + 40 * column;
            self.fill(x, 0, 10, foot, shade);
            self.fill(x + 2, 0, 2, foot, light);
            for (y, reach) in [(foot - 4, 1), (foot - 2, 3), (7, 2), (4, 5), (1, 10), (-2, 16)] {
                self.fill(x - reach, y, 10 + 2 * reach, 3, shade);
            }
        }
    }

    fn floor(&mut self, ground: Color, lines: Color, is_chequered: bool) {
        const ROWS: i32 = 7;
        let horizon = self.row(if is_chequered { 30 } else { 35 });
        self.fill(0, horizon, self.w, self.h - horizon, ground);
        let (dot, middle, deep) = (self.dot, self.w * self.dot / 2, (self.h - horizon) * self.dot);
        let y = |row: f32| horizon * dot + share(deep, (row / ROWS as f32).powi(2));
        let x = |lane: i32, y: i32| {
            middle + lane * (9 * dot + 36 * dot * (y - horizon * dot) / deep.max(1))
        };
        let lanes = self.w / 18 + 1;
        if is_chequered {
            for (row, lane) in
                (0..ROWS).flat_map(|row| (-lanes..lanes).map(move |lane| (row, lane)))
            {
                let (far, near) = (y(row as f32), y(row as f32 + 1.0));
                if (row + lane) % 2 == 0 && x(lane.abs() - 1, far) < 2 * middle {
                    self.painter.polygon(
                        [
                            (x(lane, far), far),
                            (x(lane + 1, far), far),
                            (x(lane + 1, near), near),
                            (x(lane, near), near),
                        ],
                        lines,
                    );
                }
            }
            return;
        }
        let (far, near) = (y(0.0), y(ROWS as f32));
        for lane in -lanes..=lanes {
            let (from, to) = (x(lane, far), x(lane, near));
            self.painter.polygon(
                [(from, far), (from + dot / 2, far), (to + 2 * dot, near), (to, near)],
                lines,
            );
        }
        for row in 0..ROWS {
            let y = y(row as f32 + (self.mood.seconds / 2.0).fract());
            self.painter.fill(Rect::new(0, y, 2 * middle, dot / 2 + row * dot / 8), lines);
        }
    }

    fn rays(&mut self, color: Color, is_from_above: bool) {
        let (w, h) = (self.w * self.dot, self.h * self.dot);
        let (source, end) = if is_from_above { (0, h) } else { (h, 0) };
        for ray in 0..5 {
            let (x, width) = (w * ray / 4 - w / 12, share(w / 14, 0.5 + chance(12, ray)));
            let lean = share(h, 0.3 + 0.12 * wave(self.mood.seconds / 24.0 + chance(13, ray)));
            let corners =
                [(x, source), (x + width / 4, source), (x + lean + width, end), (x + lean, end)];
            self.painter.polygon(corners, color.faded(0.035 + 0.05 * self.mood.energy));
        }
    }

    fn curtain(&mut self, color: Color, foot: i32, phase: f32) {
        const STEP: i32 = 4;
        let time = self.mood.seconds / 14.0 + phase / 10.0;
        for x in (0..self.w).step_by(STEP as usize) {
            let y = foot
                + share(9, wave(x as f32 / 130.0 + time))
                + share(3, wave(x as f32 / 37.0 - 2.0 * time));
            let light = 0.15 + 0.05 * wave(x as f32 / 23.0 + 3.0 * time) + 0.08 * self.mood.energy;
            self.painter.gradient(
                self.rect(x, y - 28, STEP, 28),
                color.faded(0.0),
                color.faded(light),
            );
        }
    }

    /// A big clear brings more of them.
    fn motes(&mut self, mote: Mote, rgb: u32, count: u32, dx: i32, dy: i32) {
        const MARGIN: i32 = 12;
        let (Mood { seconds, energy, .. }, count) = (self.mood, count as i32);
        let (lap_x, lap_y) = (self.w + 2 * MARGIN, self.h + 2 * MARGIN);
        for index in 0..count * if energy > 0.0 { 2 } else { 1 } {
            let (pace, turn) =
                (0.6 + 0.8 * chance(14, index), wave(seconds / 7.0 + chance(15, index)));
            let sway = if matches!(mote, Mote::Streak | Mote::Rain) { 0 } else { share(3, turn) };
            let x = (share(lap_x, chance(rgb, index)) + share(dx, pace * seconds) + sway)
                .rem_euclid(lap_x)
                - MARGIN;
            let y = (share(lap_y, chance(16, index)) + share(dy, pace * seconds)).rem_euclid(lap_y)
                - MARGIN;
            let light = pace / 1.4 * if index < count { 1.0 } else { energy };
            self.mote(mote, (x, y), index, Color::hex(rgb), light, turn);
        }
    }

    fn mote(
        &mut self,
        mote: Mote,
        (x, y): (i32, i32),
        index: i32,
        color: Color,
        light: f32,
        turn: f32,
    ) {
        let theme = self.painter.theme;
        match mote {
            Mote::Dot => self.fill(x, y, 1, 1, color.faded(0.6 * light)),
            Mote::Firefly => {
                self.fill(x - 1, y - 1, 3, 3, color.faded(0.08 * light * (1.0 + turn)));
                self.fill(x, y, 1, 1, color.faded(0.35 * light * (1.2 + turn)));
            }
            Mote::Streak => self
                .painter
                .fill(Rect { h: self.dot / 2, ..self.rect(x, y, 7, 1) }, color.faded(0.35 * light)),
            Mote::Rain => self
                .painter
                .fill(Rect { w: self.dot / 2, ..self.rect(x, y, 1, 5) }, color.faded(0.35 * light)),
            Mote::Petal => self.fill(x, y, 1 + i32::from(turn > 0.0), 1, color.faded(0.6 * light)),
            Mote::Bubble => self.painter.outline(
                self.rect(x, y, 1 + index % 3, 1 + index % 3),
                self.dot / 2,
                color.faded(0.3 * light),
            ),
            Mote::Fish => {
                for (dx, dy, w, h) in [(0, 0, 1, 3), (1, 1, 1, 1), (2, 0, 4, 3), (6, 1, 1, 1)] {
                    self.fill(x + dx, y + dy, w, h, color.faded(0.25 * light));
                }
            }
            Mote::Jelly => {
                let (body, tint) = (
                    self.rect(x, y, 6 + index % 5, 6 + index % 5),
                    theme.puyos[index as usize % 5],
                );
                self.painter.blob(body, tint.faded(0.17 * light));
                self.painter.icon(
                    Icon::FACES[index as usize % 5],
                    body,
                    (body.w / 18).max(1),
                    color.faded(0.17 * light),
                );
            }
            Mote::Piece => {
                let kind = Kind::ALL[index as usize % 7];
                let matrix = (0..index / 7 + index % 3)
                    .fold(kind.matrix(), |it, _| it.turned(Turn::Clockwise));
                for (dx, dy) in matrix.cells() {
                    let cell = self.rect(x + 3 * dx, y + 3 * dy, 3, 3).inset(self.dot / 5);
                    self.painter.fill(cell, theme.blocks[kind as usize].faded(0.17 * light));
                }
            }
            Mote::Mark => {
                let icon = if index % 2 == 0 { Icon::CROSS } else { Icon::RING };
                self.painter.icon(
                    icon,
                    self.rect(x, y, 9, 9),
                    self.dot * (2 + index % 3) / 3,
                    color.faded(0.07 * light),
                );
            }
        }
    }
}
