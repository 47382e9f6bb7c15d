//! The one error type: a sentence about something that a user supplied.

use std::fmt;

/// A sentence naming the file, line or flag at fault, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

/// A result whose failure is an [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error with this cause.
    pub fn new(cause: impl fmt::Display) -> Self {
        Self(printable(cause))
    }

    /// Says where the cause lies: a file, a line or a flag.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self(format!("{}: {}", printable(place), self.0))
    }

    /// "There is no `kind` called `name`", with the nearest of `known`, or all of them.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let name: String = name.chars().take(60).collect();
        let lowered = name.to_lowercase();
        // By its first letter alone, `c` would pass for nearly any word that starts with it.
        let is_as_long = |option: &&&str| option.len() > 1 || lowered.len() <= 2;
        let nearest = known
            .iter()
            .filter(is_as_long)
            .map(|option| (strsim::jaro_winkler(&lowered, &option.to_lowercase()), option))
            .filter(|(likeness, _)| *likeness > 0.75)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let help = match nearest {
            Some((_, option)) => format!("did you mean `{option}`?"),
            None => format!("choose from {}", known.join(", ")),
        };
        Self(format!("there is no {kind} called `{}`; {help}", name.escape_debug()))
    }
}

/// A stranger's text may be endless, or hold codes that a terminal would obey.
fn printable(text: impl fmt::Display) -> String {
    const MOST_CHARACTERS: usize = 2000;
    let plain = |letter: char| if letter.is_control() && letter != '\n' { '?' } else { letter };
    text.to_string().chars().take(MOST_CHARACTERS).map(plain).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
