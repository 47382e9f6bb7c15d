//! Times, distances and points, as they are written.

use oddmoves_core::Measure;

pub(crate) fn format(value: f32, measure: Measure) -> String {
    match measure {
        Measure::Seconds => {
            let hundredths = (value * 100.0).round() as u32;
            format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
        }
        Measure::Metres => format!("{value:.0} m"),
        _ => format!("{value:.0}"),
    }
}

/// A long while, such as all the time played.
pub(crate) fn duration(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{} min {} s", seconds / 60, seconds % 60),
        hours => format!("{hours} h {} min", seconds / 60 % 60),
    }
}

/// The difference between two figures.
pub(crate) fn margin(value: f32, measure: Measure) -> String {
    match measure {
        Measure::Seconds => format!("{value:.2} s"),
        Measure::Metres => format!("{value:.1} m"),
        _ => format(value, measure),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_that_rounds_up_carries_into_the_minutes() {
        assert_eq!(format(59.999, Measure::Seconds), "1:00.00");
        assert_eq!(format(7.25, Measure::Seconds), "0:07.25");
    }
}
