//! Reading files as people really save them, within a size limit.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::{Error, Result};

/// The most that a level, tuning or pilot file may hold.
pub(crate) const MAX_TEXT_MEGABYTES: u64 = 8;

/// A file's bytes, or an error that names it. One past the limit is refused without being read.
pub fn read_bytes(path: &Path, max_megabytes: u64) -> Result<Vec<u8>> {
    let fail = |cause: &str| Error::new(cause).at(path.display());
    let unreadable = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => fail("there is no such file"),
        ErrorKind::IsADirectory => fail("this is a folder, not a file"),
        _ => fail(&format!("cannot be read ({error})")),
    };
    let too_big = || fail(&format!("the file is larger than the limit of {max_megabytes} MB"));
    let limit = max_megabytes << 20;
    let file = fs::File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > limit {
        return Err(too_big());
    }
    // A pipe reports no length, so the read is limited too.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_big()) } else { Ok(bytes) }
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    Ok(decode(&read_bytes(path, MAX_TEXT_MEGABYTES)?))
}

/// Text from UTF-8, UTF-16 with a mark, or failing those Latin-1, with any line ending.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    };
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let clean = "# café\na = 1\n";
        let windows = "\u{feff}# café\r\na = 1\r\n";
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(windows.as_bytes()), clean);
        assert_eq!(decode(&utf16), clean);
        assert_eq!(decode(b"# caf\xe9\ra = 1\r"), clean);
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len((MAX_TEXT_MEGABYTES << 20) + 1).unwrap();
        assert!(read_text(file.path()).unwrap_err().to_string().contains("limit of 8 MB"));
    }
}
