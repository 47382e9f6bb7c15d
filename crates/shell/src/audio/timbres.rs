//! What each instrument is made of: a few sine waves that die at their own rates, and some noise.

use oddmoves_core::song::Instrument;

const FOR_EVER: f32 = f32::INFINITY;

/// Times are in seconds, and those of dying away are half-lives.
#[derive(Clone, Copy)]
pub(super) struct Timbre {
    /// Each one's pitch as a multiple of the note's, its level, and its half-life.
    pub partials: &'static [(f32, f32, f32)],
    pub attack: f32,
    /// Once the note has been let go.
    pub release: f32,
    /// The share by which a long note's pitch wavers.
    pub vibrato: f32,
    /// The share by which it starts sharp, as a drum's skin does.
    pub drop: f32,
    /// Its level, half-life, and the pitch in hertz that it is centred on.
    pub noise: (f32, f32, f32),
    /// From -1, left, to 1.
    pub side: f32,
}

const PLAIN: Timbre = Timbre {
    partials: &[],
    attack: 0.003,
    release: 0.04,
    vibrato: 0.0,
    drop: 0.0,
    noise: (0.0, FOR_EVER, 1000.0),
    side: 0.0,
};
/// For what is struck, and so cannot be let go.
const STRUCK: Timbre = Timbre { attack: 0.0015, release: FOR_EVER, ..PLAIN };

#[rustfmt::skip]
pub(super) fn of(instrument: Instrument) -> Timbre {
    match instrument {
        Instrument::Flute => Timbre {
            partials: &[(1.0, 0.95, 4.0), (2.0, 0.2, 2.0), (3.0, 0.06, 1.0)],
            attack: 0.05, vibrato: 0.007, noise: (0.09, 0.12, 2500.0), side: 0.15, ..PLAIN
        },
        Instrument::Reed => Timbre {
            partials: &[(1.0, 0.7, 3.0), (3.0, 0.45, 2.0), (5.0, 0.25, 1.5), (7.0, 0.1, 1.0), (9.0, 0.04, 1.0)],
            attack: 0.025, release: 0.025, vibrato: 0.003, side: 0.15, ..PLAIN
        },
        Instrument::Lead => Timbre {
            partials: &[(1.0, 0.6, 2.0), (2.003, 0.4, 2.0), (3.0, 0.3, 1.5), (4.006, 0.22, 1.0), (5.0, 0.18, 0.8), (6.0, 0.14, 0.6), (7.0, 0.11, 0.5), (8.0, 0.09, 0.4)],
            attack: 0.008, vibrato: 0.008, side: 0.1, ..PLAIN
        },
        Instrument::Pad => Timbre {
            partials: &[(0.997, 0.17, FOR_EVER), (1.003, 0.13, FOR_EVER), (2.004, 0.11, FOR_EVER), (2.992, 0.06, FOR_EVER), (4.01, 0.03, FOR_EVER)],
            attack: 0.35, release: 0.12, side: -0.25, ..PLAIN
        },
        Instrument::Keys => Timbre {
            partials: &[(1.0, 0.45, 0.7), (2.0, 0.22, 0.35), (3.0, 0.07, 0.2), (7.02, 0.05, 0.05)],
            side: -0.3, ..PLAIN
        },
        Instrument::Pluck => Timbre {
            partials: &[(1.0, 0.6, 0.3), (2.0, 0.45, 0.18), (3.0, 0.35, 0.11), (4.0, 0.22, 0.08), (5.0, 0.16, 0.06), (6.0, 0.12, 0.04)],
            noise: (0.2, 0.004, 3000.0), side: 0.35, ..PLAIN
        },
        Instrument::Marimba => Timbre {
            partials: &[(1.0, 1.2, 0.11), (3.93, 0.4, 0.03), (9.54, 0.12, 0.012)],
            side: -0.15, ..STRUCK
        },
        Instrument::Bell => Timbre {
            partials: &[(1.0, 0.6, 0.4), (2.76, 0.22, 0.2), (5.4, 0.12, 0.1), (8.93, 0.05, 0.05)],
            side: 0.3, ..STRUCK
        },
        // The upper partials are what a laptop's speaker has of it.
        _ => Timbre {
            partials: &[(1.0, 1.0, 0.9), (2.0, 0.55, 0.35), (3.0, 0.28, 0.2), (4.0, 0.12, 0.1)],
            attack: 0.006, release: 0.02, ..PLAIN
        },
    }
}

/// In the order of [`DRUMS`](oddmoves_core::song::DRUMS), each with its pitch in hertz.
#[rustfmt::skip]
pub(super) const KIT: [(f32, Timbre); 6] = [
    (50.0, Timbre { partials: &[(1.0, 1.7, 0.05)], drop: 2.2, noise: (0.3, 0.003, 2000.0), ..STRUCK }),
    (185.0, Timbre { partials: &[(1.0, 0.55, 0.025), (1.8, 0.25, 0.02)], drop: 0.3, noise: (1.5, 0.03, 3000.0), ..STRUCK }),
    (0.0, Timbre { noise: (0.55, 0.01, 9000.0), side: 0.3, ..STRUCK }),
    (0.0, Timbre { noise: (0.45, 0.07, 8000.0), side: 0.3, ..STRUCK }),
    (110.0, Timbre { partials: &[(1.0, 1.1, 0.07), (1.6, 0.3, 0.04)], drop: 0.5, side: -0.3, ..STRUCK }),
    (1200.0, Timbre { partials: &[(1.0, 0.6, 0.01), (2.3, 0.25, 0.006)], side: -0.2, ..STRUCK }),
];
