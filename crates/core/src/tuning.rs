//! Feel values and trick switches, declared once with [`tuning!`](crate::tuning!).
//!
//! `--set`, `--tuning` and `--list-tuning` all work from that declaration.

use std::path::Path;

use toml::de::{DeTable, DeValue};

use crate::toml_file::TomlFile;
use crate::{Error, Result, text_file};

/// The declaration of one tuning value.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// The field's name, which flags and files use too.
    pub name: &'static str,
    /// The move that it belongs to.
    pub group: &'static str,
    /// One line on what it does.
    pub about: &'static str,
    /// What it may be set to.
    pub kind: Kind,
    /// Whether the game reads it only as a level is built.
    pub needs_restart: bool,
}

/// What a tuning value may be set to.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// A number in a range.
    Number {
        /// The value that the game ships with.
        default: f64,
        /// The least allowed.
        min: f64,
        /// The most allowed.
        max: f64,
        /// Whether fractions are refused.
        whole: bool,
        /// Its unit, or empty.
        unit: &'static str,
    },
    /// A trick that is on by default.
    Switch {
        /// The file that holds the trick, within the game's crate.
        source: &'static str,
        /// What goes wrong with it off.
        when_off: &'static str,
    },
}

/// A checked new value for one [`Spec`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    name: &'static str,
    /// For a switch, 0 or 1.
    value: f64,
}

/// A game's tuning struct. [`tuning!`](crate::tuning!) implements it.
pub trait Tunable: Clone + Default {
    /// Every value and switch, as declared.
    const SPECS: &'static [Spec];

    #[doc(hidden)]
    fn put(&mut self, name: &str, value: f64);

    /// The defaults with some changes made in order.
    fn with(changes: &[Change]) -> Self {
        let mut tuning = Self::default();
        changes.iter().for_each(|change| tuning.apply(*change));
        tuning
    }

    /// Makes one change.
    fn apply(&mut self, change: Change) {
        self.put(change.name, change.value);
    }
}

impl Spec {
    /// Its value once these changes are made to the defaults. A switch is 0 or 1.
    pub fn value_after(&self, changes: &[Change]) -> f64 {
        match (changes.iter().rfind(|change| change.name == self.name), self.kind) {
            (Some(change), _) => change.value,
            (None, Kind::Number { default, .. }) => default,
            (None, Kind::Switch { .. }) => 1.0,
        }
    }

    /// A change to the allowed value that is nearest to `value`.
    pub fn change_to(&self, value: f64) -> Change {
        let value = match self.kind {
            _ if value.is_nan() => self.value_after(&[]),
            Kind::Number { min, max, whole: true, .. } => value.round().clamp(min, max),
            Kind::Number { min, max, .. } => value.clamp(min, max),
            Kind::Switch { .. } => f64::from(value != 0.0),
        };
        Change { name: self.name, value }
    }

    fn line(&self, value: f64) -> String {
        let (name, about) = (self.name, self.about.trim());
        match self.kind {
            Kind::Number { min, max, unit, .. } => {
                let range = format!("{min} to {max} {unit}");
                format!("{:<28} # {about} ({})", format!("{name} = {value}"), range.trim())
            }
            Kind::Switch { source, when_off } => {
                let setting = format!("{name} = {}", value != 0.0);
                format!("{setting:<28} # {about} Off: {when_off} ({source})")
            }
        }
    }
}

/// Several [`tuning!`](crate::tuning!) blocks as one list, with all their switches at the end.
pub fn joined(parts: &[&[Spec]]) -> Vec<Spec> {
    let mut specs = parts.concat();
    specs.sort_by_key(|spec| matches!(spec.kind, Kind::Switch { .. }));
    specs
}

/// A tuning file of every value once `changes` are made, with the explanations as comments.
pub fn listing(specs: &[Spec], changes: &[Change]) -> String {
    let mut lines = vec!["version = 1".to_owned()];
    for group in specs.chunk_by(|a, b| a.group == b.group) {
        lines.push(format!("\n# {}", group[0].group));
        lines.extend(group.iter().map(|spec| spec.line(spec.value_after(changes))));
    }
    lines.join("\n")
}

/// Those of the values that `changes` leave other than usual.
pub fn unusual(specs: &[Spec], changes: &[Change]) -> Vec<Change> {
    let changed = specs.iter().filter(|spec| spec.value_after(changes) != spec.value_after(&[]));
    changed.map(|spec| spec.change_to(spec.value_after(changes))).collect()
}

/// Whether most of the keys in some TOML are tuning values, whatever they are set to.
pub fn is_mostly_tuning(specs: &[Spec], text: &str) -> bool {
    fn vote(specs: &[Spec], table: &DeTable) -> i32 {
        let votes = table.iter().map(|(key, value)| match value.get_ref() {
            DeValue::Table(group) => vote(specs, group),
            _ if specs.iter().any(|spec| spec.name == key.get_ref()) => 1,
            _ => -1,
        });
        votes.sum()
    }
    TomlFile::parse("", text).is_ok_and(|file| vote(specs, file.table.get_ref()) > 0)
}

impl Change {
    /// The name of the value that it sets.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What it sets it to. A switch is 0 or 1.
    pub fn value(self) -> f64 {
        self.value
    }

    /// Reads `NAME=VALUE`.
    pub fn parse(specs: &[Spec], assignment: &str) -> Result<Self> {
        let (name, value) = assignment.split_once('=').ok_or(Error::new("write NAME=VALUE"))?;
        Self::checked(specs, name.trim(), value.trim())
    }

    /// Reads a tuning file: `name = value` lines in TOML, under `[group]` headings if wished.
    pub fn read_file(specs: &[Spec], path: &Path) -> Result<Vec<Self>> {
        Self::read_text(specs, &path.display().to_string(), &text_file::read_text(path)?)
    }

    /// Reads the text of a tuning file. Errors call it `name`.
    pub fn read_text(specs: &[Spec], name: &str, text: &str) -> Result<Vec<Self>> {
        let file = TomlFile::parse(name, text)?;
        Self::read_table(specs, &file, file.table.get_ref())
    }

    fn read_table<'a>(
        specs: &[Spec],
        file: &TomlFile<'a>,
        table: &DeTable<'a>,
    ) -> Result<Vec<Self>> {
        let mut changes = Vec::new();
        for (key, value) in table {
            let text = match value.get_ref() {
                DeValue::Table(group) => {
                    changes.extend(Self::read_table(specs, file, group)?);
                    continue;
                }
                DeValue::String(text) => text.trim().to_owned(),
                _ => file.read_value::<toml::Value>(value.clone())?.to_string(),
            };
            let change = Self::checked(specs, key.get_ref(), &text);
            changes.push(change.map_err(|error| file.locate(error, key.span()))?);
        }
        Ok(changes)
    }

    fn checked(specs: &[Spec], name: &str, text: &str) -> Result<Self> {
        let spec = specs.iter().find(|spec| spec.name == name);
        let spec = spec.ok_or_else(|| {
            Error::unknown("tuning value", name, specs.iter().map(|spec| spec.name))
        })?;
        let refuse = |wanted: &str| Error::new(format!("`{name}` takes {wanted}, not {text:.40?}"));
        let value = match spec.kind {
            Kind::Switch { .. } => match text.to_lowercase().as_str() {
                "true" | "on" | "yes" | "1" => 1.0,
                "false" | "off" | "no" | "0" => 0.0,
                _ => return Err(refuse("true or false")),
            },
            Kind::Number { min, max, whole, .. } => match text.parse::<f64>() {
                Ok(number)
                    if (min..=max).contains(&number) && !(whole && number.fract() != 0.0) =>
                {
                    number
                }
                _ if whole => return Err(refuse(&format!("a whole number from {min} to {max}"))),
                _ => return Err(refuse(&format!("a number from {min} to {max}"))),
            },
        };
        Ok(Self { name: spec.name, value })
    }
}

/// Declares a game's `Tuning` struct. Values are `f32` or `u32`; switches are on by default.
/// End a line with `, restart` if the game reads it only as a level is built.
///
/// ```
/// use oddmoves_core::tuning::{Change, Tunable};
///
/// oddmoves_core::tuning! {
///     "Jumping" {
///         /// How high a full jump goes.
///         jump_height: f32 = 2.0, 0.5..=10.0, "m";
///         /// How many ledges a level has.
///         ledges: u32 = 12, 1..=99, "", restart;
///     }
///     switches {
///         /// A jump still works just after leaving a ledge.
///         coyote_time in "src/jump.rs", off "late jumps are lost.";
///     }
/// }
///
/// let tuning = Tuning::with(&[Change::parse(Tuning::SPECS, "jump_height=3")?]);
/// assert_eq!((tuning.jump_height, tuning.coyote_time), (3.0, true));
/// # Ok::<(), oddmoves_core::Error>(())
/// ```
#[macro_export]
macro_rules! tuning {
    (@restart) => { false };
    (@restart restart) => { true };
    (
        $($group:literal {$(
            #[doc = $about:literal]
            $name:ident: $type:ty = $default:literal, $min:literal..=$max:literal, $unit:literal
            $(, $restart:ident)?;
        )*})*
        switches {$(
            #[doc = $switch_about:literal]
            $switch:ident in $source:literal, off $when_off:literal $(, $switch_restart:ident)?;
        )*}
    ) => {
        /// The game's feel values and trick switches.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Tuning {
            $($(#[doc = $about] pub $name: $type,)*)*
            $(#[doc = $switch_about] pub $switch: bool,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($($name: $default,)*)* $($switch: true,)* }
            }
        }

        impl $crate::tuning::Tunable for Tuning {
            const SPECS: &'static [$crate::tuning::Spec] = &[
                $($($crate::tuning::Spec {
                    name: stringify!($name),
                    group: $group,
                    about: $about,
                    needs_restart: $crate::tuning!(@restart $($restart)?),
                    kind: $crate::tuning::Kind::Number {
                        default: $default as f64,
                        min: $min as f64,
                        max: $max as f64,
                        whole: (0.5 as $type) as f64 == 0.0,
                        unit: $unit,
                    },
                },)*)*
                $($crate::tuning::Spec {
                    name: stringify!($switch),
                    group: "Trick switches",
                    about: $switch_about,
                    needs_restart: $crate::tuning!(@restart $($switch_restart)?),
                    kind: $crate::tuning::Kind::Switch { source: $source, when_off: $when_off },
                },)*
            ];

            fn put(&mut self, name: &str, value: f64) {
                match name {
                    $($(stringify!($name) => self.$name = value as $type,)*)*
                    $(stringify!($switch) => self.$switch = value != 0.0,)*
                    _ => {}
                }
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::tuning! {
        "Moving" {
            /// Top speed.
            speed: f32 = 4.0, 0.1..=10.0, "m/s";
            /// Jumps before landing.
            jumps: u32 = 1, 1..=3, "";
        }
        switches {
            /// Late jumps work.
            coyote in "src/jump.rs", off "they do not.";
        }
    }

    fn read(text: &str) -> Result<Tuning> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Change::read_file(Tuning::SPECS, file.path()).map(|changes| Tuning::with(&changes))
    }

    #[test]
    fn a_file_sets_values_and_switches() {
        let tuning = read("version = 1\nspeed = 0.1\n[any]\njumps = 3.0\ncoyote = false").unwrap();
        assert_eq!(tuning, Tuning { speed: 0.1, jumps: 3, coyote: false });
    }

    #[test]
    fn a_listing_reads_back_as_the_same_tuning() {
        let changes = [Tuning::SPECS[0].change_to(99.0), Tuning::SPECS[2].change_to(0.0)];
        let tuning = read(&listing(Tuning::SPECS, &changes)).unwrap();
        assert_eq!(tuning, Tuning { speed: 10.0, jumps: 1, coyote: false });
    }

    #[test]
    fn mistakes_name_the_line_and_the_cause() {
        for (text, expected) in [
            ("\nsped = 2", "line 2: there is no tuning value called `sped`; did you mean `speed`?"),
            ("speed = 11", "line 1: `speed` takes a number from 0.1 to 10"),
            ("speed = nan", "`speed` must be a number"),
            ("jumps = 1.5", "a whole number from 1 to 3"),
            ("coyote = 7", "true or false"),
            ("version = 2", "version 2"),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.contains(expected), "{text:?} gave {error}");
        }
    }
}
