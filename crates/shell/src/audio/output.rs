//! Getting kira's samples to a device.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use kira::{AudioManager, AudioManagerSettings};

use super::{Mixer, SAMPLE_RATE};

/// A backend that only hands over the renderer, for someone else to pull samples from.
struct ByHand(Option<Renderer>);

impl Backend for ByHand {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub(super) fn by_hand() -> Option<(Mixer, Renderer)> {
    let Ok(mut manager) = AudioManager::<ByHand>::new(AudioManagerSettings::default());
    let renderer = manager.backend_mut().0.take()?;
    Some((Mixer::new(manager)?, renderer))
}

#[cfg(target_os = "linux")]
pub(super) fn open_device() -> Option<Mixer> {
    let mut device = super::alsa::Device::open()?;
    let (mixer, mut renderer) = by_hand()?;
    std::thread::spawn(move || {
        let mut samples = [0.0; 1024];
        loop {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            if !device.write(&samples) {
                break;
            }
        }
    });
    Some(mixer)
}

#[cfg(any(target_os = "windows", target_os = "macos"))]
pub(super) fn open_device() -> Option<Mixer> {
    Mixer::new(AudioManager::<kira::DefaultBackend>::new(AudioManagerSettings::default()).ok()?)
}

#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
pub(super) fn open_device() -> Option<Mixer> {
    None
}
