//! Why a value does not fit its type, and where it stands in the file.
//!
//! toml reports that only as a sentence. So values are read through serde-value, whose errors are
//! data, and serde_path_to_error, which names the key.

use std::ops::Range;

use serde_path_to_error::{Path, Segment};
use serde_value::{DeserializerError as Cause, Unexpected, Value};
use toml::Spanned;
use toml::de::DeValue;

use crate::Error;

type Failure = serde_path_to_error::Error<Cause>;

/// The names that could stand at some place in a file.
pub(super) enum Names {
    Keys(&'static [&'static str]),
    Choices(&'static [&'static str]),
}

/// A type lists its keys or choices only when it meets a wrong one, so one is put at `path`.
pub(super) fn names_wanted(
    data: &Value,
    path: &Path,
    read: &dyn Fn(Value) -> Option<Failure>,
) -> Option<Names> {
    const WRONG: &str = "\0";
    let mut data = data.clone();
    let place = path.iter().try_fold(&mut data, |value, segment| match (value, segment) {
        (Value::Seq(items), Segment::Seq { index }) => items.get_mut(*index),
        (Value::Map(table), Segment::Map { key }) => table.get_mut(&Value::String(key.clone())),
        _ => None,
    })?;
    *place = Value::Map([(Value::String(WRONG.into()), Value::Unit)].into());
    match read(data)?.into_inner() {
        Cause::UnknownField(name, known) if name == WRONG => Some(Names::Keys(known)),
        Cause::UnknownVariant(name, known) if name == WRONG => Some(Names::Choices(known)),
        _ => None,
    }
}

pub(super) struct Mistake {
    pub cause: Error,
    pub span: Range<usize>,
}

impl Mistake {
    pub fn at(top: &Spanned<DeValue>, key: &str, failure: &Failure, names: Option<Names>) -> Self {
        let (mut value, mut key, mut span) = (top, key, top.span());
        for segment in failure.path() {
            let inner = match (segment, value.get_ref()) {
                (Segment::Seq { index }, DeValue::Array(items)) => items.get(*index),
                (
                    Segment::Map { key: name } | Segment::Enum { variant: name },
                    DeValue::Table(table),
                ) => {
                    key = name;
                    table.get(name.as_str())
                }
                _ => None,
            };
            let Some(inner) = inner else { break };
            (value, span) = (inner, inner.span());
        }
        Self { cause: explain(key, failure.inner(), names), span }
    }
}

fn explain(key: &str, cause: &Cause, names: Option<Names>) -> Error {
    let this = if key.is_empty() { "this".into() } else { format!("`{key:.60}`") };
    Error::new(match cause {
        Cause::UnknownField(name, known) => {
            return Error::unknown("key", name, known.iter().copied());
        }
        Cause::UnknownVariant(name, known) => {
            return Error::unknown("choice", name, known.iter().copied());
        }
        Cause::MissingField(name) => format!("`{name}` is missing"),
        // A start is the one table that looks as if it could be a bare place.
        Cause::InvalidType(..) | Cause::InvalidLength(..) if key == "start" => {
            "write the start as { at = [x, y, z] }".into()
        }
        Cause::InvalidType(..) | Cause::InvalidValue(..) | Cause::InvalidLength(..)
            if let Some(names) = names =>
        {
            match names {
                Names::Keys(keys) => format!(
                    "{this} takes a table, as {{ {} = … }}; its keys are {}",
                    keys.first().unwrap_or(&"key"),
                    keys.join(", ")
                ),
                Names::Choices(choices) => {
                    format!("{this} takes one word in quotes; choose from {}", choices.join(", "))
                }
            }
        }
        Cause::InvalidLength(count, wanted) => {
            format!("{this} takes {}, and has only {count}", plainly(wanted))
        }
        Cause::InvalidType(found, wanted) | Cause::InvalidValue(found, wanted) => {
            format!("{this} takes {}, not {}", plainly(wanted), describe(found))
        }
        Cause::Custom(sentence) => sentence.clone(),
        other => other.to_string(),
    })
}

/// What a type says that it wants, for someone who has never met Rust.
fn plainly(wanted: &str) -> &str {
    match wanted {
        "f32" | "f64" => "a number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "a map" => "a table, as { key = … }",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a sequence" => "a list, in [ ]",
        "a sequence of 2 f32 values" | "an array of length 2" => "two numbers, as [x, y]",
        "a sequence of 3 f32 values" | "an array of length 3" => "three numbers, as [x, y, z]",
        _ if wanted.starts_with("struct ") => "a table, as { key = … }",
        other => other,
    }
}

fn describe(found: &Unexpected) -> String {
    match found {
        Unexpected::Bool(flag) => flag.to_string(),
        Unexpected::Unsigned(number) => number.to_string(),
        Unexpected::Signed(number) => number.to_string(),
        Unexpected::Float(number) => number.to_string(),
        Unexpected::Str(text) => format!("{:?}", text.chars().take(40).collect::<String>()),
        Unexpected::Seq => "a list".into(),
        Unexpected::Map => "a table".into(),
        _ => "what it has".into(),
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, Vec3};

    use crate::level::Start;
    use crate::solid::Solid;

    #[derive(Debug, Default, serde::Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Level {
        start: Option<Start>,
        starting_coins: Vec<Vec3>,
        den: Vec2,
        lives: u32,
        dark: bool,
        solid: Vec<Solid>,
    }

    #[test]
    fn a_mistake_names_its_key_its_line_and_what_is_wanted() {
        let solid = "[[solid]]\nat = [0, 0, 0]\nsize = [1, 1, 1]\n";
        for (text, expected) in [
            ("start = [0, 1, 0]", "line 1: write the start as { at = [x, y, z] }"),
            (
                "start = { at = [0, 1] }",
                "line 1: `at` takes three numbers, as [x, y, z], and has only 2",
            ),
            (
                "starting_coins = [\n[1, 2, 3],\n4]",
                "line 3: `starting_coins` takes three numbers, as [x, y, z], not 4",
            ),
            ("\nden = [1, 'f32']", "line 2: `den` takes a number, not \"f32\""),
            (
                "solid = ['ball']",
                "line 1: `solid` takes a table, as { shape = … }; its keys are shape, model, at, size, turn, colour, glow",
            ),
            (
                &format!("{solid}shape = {{}}"),
                "line 4: `shape` takes one word in quotes; choose from box, ramp, cylinder, cone, ball, arch",
            ),
            ("version = '1'", "line 1: `version` takes a whole number, 0 or more, not \"1\""),
            ("den = 3", "line 1: `den` takes two numbers, as [x, y], not 3"),
            ("lives = -2", "line 1: `lives` takes a whole number, 0 or more, not -2"),
            ("dark = 'yes'", "line 1: `dark` takes true or false, not \"yes\""),
            ("'da`rk' = true", "line 1: there is no key called `da`rk`; did you mean `dark`?"),
            (&format!("{solid}\n[[solid]]\nat = [0, 0, 0]"), "line 5: `size` is missing"),
            (
                &format!("{solid}{solid}glwo = 1"),
                "line 7: there is no key called `glwo`; did you mean `glow`?",
            ),
        ] {
            let error = crate::parse_toml::<Level>("a.toml", text).unwrap_err();
            assert_eq!(error.to_string(), format!("a.toml, {expected}"));
        }
    }
}
