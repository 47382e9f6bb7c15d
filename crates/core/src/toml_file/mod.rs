//! TOML with errors that give the line, and the nearest right name for a misspelt one.

mod mistake;

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use toml_parser::lexer::TokenKind;

use self::mistake::{Mistake, names_wanted};
use crate::text_file::MAX_TEXT_MEGABYTES;
use crate::{Error, Result};

/// The version of the level and tuning formats. A file that states none is version 1.
const FORMAT_VERSION: u32 = 1;
/// Far beyond any real level, and small enough that squaring it in `f32` is safe.
const MAX_NUMBER: f64 = 1e6;
/// In all its lists and tables, however deep. Each takes some hundreds of bytes to read.
const MAX_VALUES: usize = 300_000;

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
        check_size(text).map_err(|error| error.at(name))?;
        let mut file = Self { name, text, table: Spanned::new(0..0, DeTable::new()) };
        file.table = DeTable::parse(text).map_err(|error| file.quote(&error))?;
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
        value.map(|value| self.read_named(key, value)).transpose()
    }

    pub fn read_value<T: Deserialize<'a>>(&self, value: Spanned<DeValue<'a>>) -> Result<T> {
        self.read_named("", value)
    }

    fn read_named<T: Deserialize<'a>>(&self, key: &str, value: Spanned<DeValue<'a>>) -> Result<T> {
        let data = || {
            let data = serde_value::Value::deserialize(ValueDeserializer::from(value.clone()));
            data.map_err(|error| self.quote(&error))
        };
        let read = |data| serde_path_to_error::deserialize::<serde_value::Value, T>(data);
        let failure = match read(data()?) {
            Ok(value) => return Ok(value),
            Err(failure) => failure,
        };
        let names = names_wanted(&data()?, failure.path(), &|data| read(data).err());
        let Mistake { cause, span } = Mistake::at(&value, key, &failure, names);
        Err(self.locate(cause, span))
    }

    /// Reads all the keys not yet taken.
    pub fn read<T: Deserialize<'a>>(&self) -> Result<T> {
        self.read_value(Spanned::new(0..0, DeValue::Table(self.table.get_ref().clone())))
    }

    pub fn locate(&self, error: Error, span: Range<usize>) -> Error {
        if span == (0..0) {
            return error.at(self.name);
        }
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        error.at(format_args!("{}, line {line}", self.name))
    }

    /// In toml's own words.
    fn quote(&self, error: &toml::de::Error) -> Error {
        self.locate(Error::new(error.message()), error.span().unwrap_or(0..0))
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

/// Counts without keeping anything, so that a huge file is refused at once.
fn check_size(text: &str) -> Result<()> {
    // A byte of Latin-1 may have become two.
    if text.len() as u64 > 2 * (MAX_TEXT_MEGABYTES << 20) {
        return Err(Error::new(format!("it is larger than the limit of {MAX_TEXT_MEGABYTES} MB")));
    }
    let tokens = toml_parser::Source::new(text).lex().map(|token| token.kind());
    let opens_a_value = |kind: &TokenKind| {
        matches!(kind, TokenKind::Comma | TokenKind::Equals | TokenKind::LeftSquareBracket)
    };
    match tokens.filter(opens_a_value).nth(MAX_VALUES) {
        Some(_) => Err(Error::new(format!("it passes the limit of {MAX_VALUES} values in all"))),
        None => Ok(()),
    }
}
