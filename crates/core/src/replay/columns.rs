//! Inputs, rearranged so that they deflate well.
//!
//! Each field gets a column of its own. A key that is held repeats, a look that turns steadily
//! has repeating differences, and one that eases in has repeating differences of those.

use miniz_oxide::deflate::compress_to_vec;

use crate::Input;

/// How many times differences were taken, and what was left.
pub(super) type Column = (u8, Vec<i16>);

const MOST_DIFFERENCES: u8 = 2;

pub(super) fn split(inputs: &[Input]) -> Vec<Column> {
    let column = |field: usize| {
        let values: Vec<i16> = inputs.iter().map(|input| input.to_columns()[field]).collect();
        let next = |(times, values): &Column| {
            (*times < MOST_DIFFERENCES).then(|| (times + 1, differences(values)))
        };
        let ways = std::iter::successors(Some((0, values)), next);
        ways.min_by_key(packed_size).unwrap_or_default()
    };
    (0..Input::COLUMNS).map(column).collect()
}

/// `None` unless the columns are such as [`split`] makes.
pub(super) fn join(columns: Vec<Column>) -> Option<Vec<Input>> {
    let mut columns: [Column; Input::COLUMNS] = columns.try_into().ok()?;
    let ticks = columns[0].1.len();
    for (times, values) in &mut columns {
        if *times > MOST_DIFFERENCES || values.len() != ticks {
            return None;
        }
        (0..*times).for_each(|_| add_up(values));
    }
    let input = |tick: usize| Input::from_columns(columns.each_ref().map(|(_, it)| it[tick]));
    Some((0..ticks).map(input).collect())
}

fn differences(values: &[i16]) -> Vec<i16> {
    let before = [&0].into_iter().chain(values);
    values.iter().zip(before).map(|(value, before)| value.wrapping_sub(*before)).collect()
}

fn add_up(values: &mut [i16]) {
    for index in 1..values.len() {
        values[index] = values[index].wrapping_add(values[index - 1]);
    }
}

fn packed_size(column: &Column) -> usize {
    compress_to_vec(&postcard::to_stdvec(column).unwrap_or_default(), 6).len()
}
