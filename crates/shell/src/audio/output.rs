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

/// Plays on whatever device there is, whenever there is one.
#[cfg(target_os = "linux")]
pub(super) fn open_device() -> Option<Mixer> {
    use std::time::Duration;

    /// About two seconds.
    const BLOCKS_BETWEEN_TRIES: u32 = 170;
    const BLOCK: usize = 512;

    let (mixer, mut renderer) = by_hand()?;
    std::thread::spawn(move || {
        let mut samples = [0.0; 2 * BLOCK];
        let mut mix = |samples: &mut [f32]| {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        };
        loop {
            if let Some(mut device) = super::alsa::Device::open() {
                mix(&mut samples);
                while device.write(&samples) {
                    mix(&mut samples);
                }
            }
            // Sounds are still mixed, so that none queue up for later.
            for _ in 0..BLOCKS_BETWEEN_TRIES {
                mix(&mut samples);
                std::thread::sleep(Duration::from_secs(BLOCK as u64) / SAMPLE_RATE);
            }
        }
    });
    Some(mixer)
}

#[cfg(any(target_os = "windows", target_os = "macos"))]
pub(super) fn open_device() -> Option<Mixer> {
    Mixer::new(AudioManager::<kira::DefaultBackend>::new(AudioManagerSettings::default()).ok()?)
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos", target_family = "wasm")))]
pub(super) fn open_device() -> Option<Mixer> {
    None
}
