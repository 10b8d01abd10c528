//! Turns gamepads into keys such as `Pad1South`. `assets/page/gamepad.js` does the same in a page.

use std::time::{Duration, Instant};

use crate::platform::Input;

const DIRECTIONS: [&str; 5] = ["Left", "Right", "Up", "Down", "StickUp"];
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const REPEAT: Duration = Duration::from_millis(100);

const DEAD_ZONE: f32 = 0.5;
/// Added to the direction that the stick already has, so that it doesn't flutter at an edge.
const STICK_GRIP: f32 = 0.2;
/// Taken from up and down, so that a sloppy diagonal moves a piece and doesn't drop it.
const SIDEWAYS_BIAS: f32 = 0.1;

/// A connected gamepad at one moment.
#[derive(Default)]
pub struct Reading {
    pub id: usize,
    /// Its name, if it has no standard mapping.
    pub unmapped_name: Option<String>,
    pub pressed: Vec<String>,
    /// From -1 to 1; right and down are positive.
    pub stick: (f32, f32),
}

/// A pad takes the first free place, so that no player's number changes when another leaves.
#[derive(Default)]
pub struct PadKeys([Option<Pad>; 9]);

impl PadKeys {
    /// What has changed, given every pad that is connected now.
    pub fn follow(&mut self, readings: &[Reading], now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &Reading { id, ref unmapped_name, .. } in readings {
            let is_new = self.0.iter().flatten().all(|pad| pad.id != id);
            if let Some((number, free)) = (1..).zip(&mut self.0).find(|it| is_new && it.1.is_none())
            {
                *free = Some(Pad { id, ..Pad::default() });
                inputs.extend(unmapped_name.clone().map(|name| Input::UnmappedPad(number, name)));
            }
        }
        for (number, place) in (1..).zip(&mut self.0) {
            let Some(pad) = place else { continue };
            let reading = readings.iter().find(|reading| reading.id == pad.id);
            inputs.extend(pad.follow(number, reading.unwrap_or(&Reading::default()), now));
            if reading.is_none() {
                *place = None;
                inputs.push(Input::FocusLost);
            }
        }
        inputs
    }

    pub fn next_repeat(&self) -> Option<Instant> {
        self.0.iter().flatten().filter_map(|pad| pad.repeat.as_ref()).map(|(_, time)| *time).min()
    }
}

#[derive(Default)]
struct Pad {
    id: usize,
    held: Vec<String>,
    stick: Option<&'static str>,
    /// The last direction pressed, while it is held, and when it next repeats.
    repeat: Option<(String, Instant)>,
}

impl Pad {
    fn follow(&mut self, number: u8, reading: &Reading, now: Instant) -> Vec<Input> {
        let key = |name: &str| format!("Pad{number}{name}");
        self.stick = stick_direction(reading.stick, self.stick);
        let down: Vec<_> =
            reading.pressed.iter().cloned().chain(self.stick.map(str::to_owned)).collect();
        let released = self.held.extract_if(.., |name| !down.contains(name));
        let mut inputs: Vec<_> = released.map(|name| Input::KeyUp { key: key(&name) }).collect();
        self.repeat.take_if(|(name, _)| !down.contains(name));
        for name in down {
            if !self.held.contains(&name) {
                self.held.push(name.clone());
                inputs.push(Input::KeyDown { key: key(&name), repeat: false });
                if DIRECTIONS.contains(&name.as_str()) || name.starts_with("#a") {
                    self.repeat = Some((name, now + FIRST_REPEAT));
                }
            }
        }
        if let Some((name, time)) = self.repeat.as_mut().filter(|(_, time)| *time <= now) {
            inputs.push(Input::KeyDown { key: key(name), repeat: true });
            *time = now + REPEAT;
        }
        inputs
    }
}

fn stick_direction((x, y): (f32, f32), former: Option<&str>) -> Option<&'static str> {
    [("Left", -x), ("Right", x), ("Down", y - SIDEWAYS_BIAS), ("StickUp", -y - SIDEWAYS_BIAS)]
        .into_iter()
        .map(|(name, push)| (name, push + if former == Some(name) { STICK_GRIP } else { 0.0 }))
        .filter(|&(_, strength)| strength > DEAD_ZONE)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressing(id: usize, pressed: &[&'static str]) -> Reading {
        Reading {
            id,
            pressed: pressed.iter().map(|&name| name.to_owned()).collect(),
            ..Reading::default()
        }
    }

    /// `+` is a press, `*` a repeat and `-` a release.
    fn told(keys: &mut PadKeys, readings: &[Reading], now: Instant) -> String {
        let words = keys.follow(readings, now).into_iter().map(|input| match input {
            Input::KeyDown { key, repeat } => format!("{}{key}", if repeat { '*' } else { '+' }),
            Input::KeyUp { key } => format!("-{key}"),
            other => format!("{other:?}"),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_stick_has_one_direction_and_keeps_it_near_an_edge() {
        let (mut keys, now) = (PadKeys::default(), Instant::now());
        for (stick, expected) in [
            ((0.4, 0.0), ""),
            ((0.7, 0.75), "+Pad1Right"),
            ((0.6, 0.8), ""),
            ((0.4, 0.0), ""),
            ((0.2, 0.9), "-Pad1Right +Pad1Down"),
            ((0.0, -1.0), "-Pad1Down +Pad1StickUp"),
            ((0.0, -0.3), "-Pad1StickUp"),
        ] {
            let reading = Reading { stick, ..Reading::default() };
            assert_eq!(told(&mut keys, &[reading], now), expected, "{stick:?}");
        }
    }

    #[test]
    fn only_a_held_direction_repeats() {
        let (mut keys, start) = (PadKeys::default(), Instant::now());
        let held = [pressing(0, &["Down", "L1", "L1"])];
        assert_eq!(told(&mut keys, &held, start), "+Pad1Down +Pad1L1");
        assert_eq!(told(&mut keys, &held, start + REPEAT), "");
        assert_eq!(told(&mut keys, &held, start + FIRST_REPEAT), "*Pad1Down");
        assert_eq!(keys.next_repeat(), Some(start + FIRST_REPEAT + REPEAT));
        assert_eq!(told(&mut keys, &[pressing(0, &["L1"])], start + 9 * REPEAT), "-Pad1Down");
        assert_eq!(keys.next_repeat(), None);
    }

    #[test]
    fn unplugging_releases_and_pauses_and_the_other_pad_keeps_its_number() {
        let (mut keys, now) = (PadKeys::default(), Instant::now());
        let second = || pressing(7, &["East"]);
        assert_eq!(told(&mut keys, &[pressing(4, &["Up"]), second()], now), "+Pad1Up +Pad2East");
        assert_eq!(told(&mut keys, &[second()], now), "-Pad1Up FocusLost");
        assert_eq!(told(&mut keys, &[second(), pressing(8, &["West"])], now), "+Pad1West");
    }

    #[test]
    fn a_tenth_pad_is_not_heard() {
        let ten: Vec<_> = (0..10).map(|id| pressing(id, &["South"])).collect();
        assert_eq!(PadKeys::default().follow(&ten, Instant::now()).len(), 9);
    }
}
