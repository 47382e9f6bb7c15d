//! ALSA, loaded at run time, so that building needs no -dev package and playing needs no ALSA.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::Library;

use super::SAMPLE_RATE;

const PLAYBACK: c_int = 0;
const FLOAT_LITTLE_ENDIAN: c_int = 14;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;

/// Loaded once and kept: what it reads of its configuration is lost each time that it is unloaded.
// SAFETY: loading it runs nothing that depends on the state of the program.
static LIBRARY: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

pub(super) struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const f32, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}

/// Without this, a machine with no sound card gets a screenful of complaints.
extern "C" fn ignore_error() {}

impl Device {
    pub fn open() -> Option<Self> {
        // SAFETY: the signatures are those of alsa/pcm.h, and the library outlives the pointers.
        unsafe {
            let library = LIBRARY.as_ref()?;
            library.get::<SetErrorHandler>(b"snd_lib_error_set_handler").ok()?(ignore_error);
            let mut pcm = std::ptr::null_mut();
            if library.get::<Open>(b"snd_pcm_open").ok()?(
                &mut pcm,
                c"default".as_ptr(),
                PLAYBACK,
                0,
            ) < 0
            {
                return None;
            }
            let set_params = *library.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let (write, recover) =
                (*library.get(b"snd_pcm_writei").ok()?, *library.get(b"snd_pcm_recover").ok()?);
            let close = *library.get(b"snd_pcm_close").ok()?;
            let device = Self { pcm, write, recover, close };
            let (format, latency) = (FLOAT_LITTLE_ENDIAN, LATENCY_MICROSECONDS);
            (set_params(pcm, format, INTERLEAVED, 2, SAMPLE_RATE, 1, latency) >= 0)
                .then_some(device)
        }
    }

    /// Waits until the device takes these stereo samples. False once it has gone.
    pub fn write(&mut self, mut samples: &[f32]) -> bool {
        while !samples.is_empty() {
            // SAFETY: the handle is open, and `samples` holds the frames that are claimed.
            let written =
                unsafe { (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong / 2) };
            match usize::try_from(written) {
                Ok(frames) => samples = &samples[frames * 2..],
                // SAFETY: the handle is open.
                Err(_) => return unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0,
            }
        }
        true
    }
}
