//! TOML with errors that give the line, and the nearest right name for a misspelt one.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, ValueDeserializer};

use crate::{Error, Result};

/// The version of the level and tuning formats. A file that states none is version 1.
const FORMAT_VERSION: u32 = 1;
/// Far beyond any real level, and small enough that squaring it in `f32` is safe.
const MAX_NUMBER: f64 = 1e6;

/// Reads versioned TOML that a person may have typed. Errors give `name`, the line and the cause.
pub fn parse<T: serde::de::DeserializeOwned>(name: &str, text: &str) -> Result<T> {
    TomlFile::parse(name, text)?.read()
}

pub(crate) struct TomlFile<'a> {
    name: &'a str,
    text: &'a str,
    pub table: Spanned<DeTable<'a>>,
}

impl<'a> TomlFile<'a> {
    pub fn parse(name: &'a str, text: &'a str) -> Result<Self> {
        let mut file = Self { name, text, table: Spanned::new(0..0, DeTable::new()) };
        file.table = DeTable::parse(text).map_err(|error| file.explain(&error))?;
        let version = file.take::<u32>("version")?.unwrap_or(1);
        if !(1..=FORMAT_VERSION).contains(&version) {
            let cause =
                format!("its format is version {version}; this build reads up to {FORMAT_VERSION}");
            return Err(Error::new(cause).at(name));
        }
        for (key, value) in file.table.get_ref() {
            file.check_numbers(key.get_ref(), value)?;
        }
        Ok(file)
    }

    /// Removes one top-level key and reads its value.
    pub fn take<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<T>> {
        let value = self.table.get_mut().remove(key);
        value.map(|value| self.read_value(value)).transpose()
    }

    pub fn read_value<T: Deserialize<'a>>(&self, value: Spanned<DeValue<'a>>) -> Result<T> {
        T::deserialize(ValueDeserializer::from(value)).map_err(|error| self.explain(&error))
    }

    /// Reads all the keys not yet taken.
    pub fn read<T: Deserialize<'a>>(&self) -> Result<T> {
        T::deserialize(Deserializer::from(self.table.clone())).map_err(|error| self.explain(&error))
    }

    pub fn locate(&self, error: Error, span: Range<usize>) -> Error {
        if span == (0..0) {
            return error.at(self.name);
        }
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        error.at(format_args!("{}, line {line}", self.name))
    }

    fn explain(&self, error: &toml::de::Error) -> Error {
        let message = error.message();
        // serde writes: unknown field `name`, expected one of `a`, `b`
        let mut quoted = message.split('`').skip(1).step_by(2);
        let cause = match quoted.next() {
            Some(name) if message.starts_with("unknown field") => {
                Error::unknown("key", name, quoted)
            }
            Some(name) if message.starts_with("unknown variant") => {
                Error::unknown("choice", name, quoted)
            }
            Some(name) if message.starts_with("missing field") => {
                Error::new(format!("`{name}` is missing"))
            }
            _ if message.contains("sequence of 3") || message.contains("array of length 3") => {
                let line = self.text[..error.span().map_or(0, |span| span.start)].lines().last();
                let is_start = line.is_some_and(|line| line.trim_start().starts_with("start"));
                Error::new(if is_start {
                    "write the start as { at = [x, y, z] }"
                } else {
                    "this takes three numbers, as [x, y, z]"
                })
            }
            _ => Error::new(
                message
                    .replace("f32", "a number")
                    .replace("f64", "a number")
                    .replace("u32", "a whole number"),
            ),
        };
        self.locate(cause, error.span().unwrap_or(0..0))
    }

    fn check_numbers(&self, key: &str, value: &Spanned<DeValue<'a>>) -> Result<()> {
        match value.get_ref() {
            DeValue::Table(table) => {
                table.iter().try_for_each(|(key, value)| self.check_numbers(key.get_ref(), value))
            }
            DeValue::Array(items) => {
                items.iter().try_for_each(|item| self.check_numbers(key, item))
            }
            DeValue::Integer(_) if key == "seed" => Ok(()),
            DeValue::Integer(_) | DeValue::Float(_) => {
                if self.read_value::<f64>(value.clone())?.abs() <= MAX_NUMBER {
                    return Ok(());
                }
                let cause = format!("`{key}` must be a number from -{MAX_NUMBER} to {MAX_NUMBER}");
                Err(self.locate(Error::new(cause), value.span()))
            }
            _ => Ok(()),
        }
    }
}
