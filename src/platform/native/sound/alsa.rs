//! Linux's device. ALSA is loaded at run time, so that neither building nor playing needs it.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use libloading::Library;

use super::SharedMixer;
use crate::platform::SAMPLE_RATE;

const LATENCY_MICROS: c_uint = 25_000;
const SAMPLES_PER_WRITE: usize = 256;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// A left and a right sample.
type Frame = [[u8; 2]; 2];
type Pcm = *mut c_void;
type Text = *const c_char;
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, Text, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const Frame, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    set_thread_error_handler: unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>,
    _library: Library,
}

// SAFETY: the types are those of ALSA's headers, and the library stays loaded beside its functions.
static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| unsafe {
    let library = Library::new("libasound.so.2").ok()?;
    Some(Alsa {
        open: *library.get("snd_pcm_open").ok()?,
        set_params: *library.get("snd_pcm_set_params").ok()?,
        write: *library.get("snd_pcm_writei").ok()?,
        recover: *library.get("snd_pcm_recover").ok()?,
        close: *library.get("snd_pcm_close").ok()?,
        set_thread_error_handler: *library.get("snd_lib_error_set_local").ok()?,
        _library: library,
    })
});

/// ALSA's own handler prints several lines for a missing device.
extern "C" fn ignore_error(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

/// `None` if there is no device, or it goes away.
pub fn play_until_idle(mixer: &SharedMixer) -> Option<()> {
    let device = Device::open(ALSA.as_ref()?)?;
    let opened = Instant::now();
    let mut written = 0;
    while !mixer.lock().is_idle() {
        device.write(&next_frames(mixer))?;
        written += SAMPLES_PER_WRITE as u64;
        // A real device makes each write wait, but ALSA's null one would let this spin. The slack
        // is for a real one's buffer and its clock's error.
        let due = Duration::from_secs_f64(0.99 * written as f64 / SAMPLE_RATE as f64);
        thread::sleep(due.saturating_sub(opened.elapsed() + Duration::from_millis(250)));
    }
    Some(())
}

fn next_frames(mixer: &SharedMixer) -> [Frame; SAMPLES_PER_WRITE] {
    let mut mixer = mixer.lock();
    std::array::from_fn(|_| mixer.next_sample().map(|side| ((side * 32767.0) as i16).to_le_bytes()))
}

struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    fn open(alsa: &'static Alsa) -> Option<Device> {
        let (channels, rate, may_resample) = (2, SAMPLE_RATE as c_uint, 1);
        let mut pcm = ptr::null_mut();
        // SAFETY: `pcm` is used only once it has opened.
        unsafe {
            (alsa.set_thread_error_handler)(ignore_error);
            if (alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Device { alsa, pcm };
            let (format, access) = (FORMAT_S16_LE, ACCESS_RW_INTERLEAVED);
            let status = (alsa.set_params)(
                pcm,
                format,
                access,
                channels,
                rate,
                may_resample,
                LATENCY_MICROS,
            );
            (status >= 0).then_some(device)
        }
    }

    fn write(&self, mut frames: &[Frame]) -> Option<()> {
        while !frames.is_empty() {
            // SAFETY: `pcm` is open, and was set to frames of this form.
            let count =
                unsafe { (self.alsa.write)(self.pcm, frames.as_ptr(), frames.len() as c_ulong) };
            match usize::try_from(count) {
                Ok(count) => frames = &frames[count..],
                Err(_) => self.recover(count as c_int)?,
            }
        }
        Some(())
    }

    /// Carries on after an underrun or the computer's sleep.
    fn recover(&self, error: c_int) -> Option<()> {
        let silently = 1;
        // SAFETY: `pcm` is open.
        (unsafe { (self.alsa.recover)(self.pcm, error, silently) } >= 0).then_some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and this is its last use.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
