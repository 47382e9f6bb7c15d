//! What old exporters write, put as the OBJ reader expects it.

/// The lines of a file, with continued ones joined, and without comments or stray control codes.
fn lines(text: &str) -> Vec<String> {
    let joined = text.replace("\\\n", " ");
    let clean = |line: &str| {
        let line = line.replace(|letter: char| letter.is_control(), " ");
        // A `#` inside a word is part of a name, as in `Material_#25`, or of `1.#QNAN`.
        let is_named =
            ["usemtl", "newmtl", "mtllib", "map_"].iter().any(|it| line.trim().starts_with(it));
        line.split(if is_named { "\n" } else { " #" }).next().unwrap_or_default().trim().to_owned()
    };
    joined.lines().map(clean).collect()
}

/// Some write decimal commas, and some a failed sum as `1.#QNAN`.
fn number(word: &str) -> String {
    if word.contains('#') { "0".into() } else { word.replace(',', ".") }
}

pub(super) fn obj(text: &str) -> String {
    let (mut tidy, mut last_form) = (String::with_capacity(text.len()), None);
    for line in lines(text) {
        let (keyword, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let words = || rest.split_whitespace();
        let numbers = |count: usize| {
            let padded = words().map(number).chain(std::iter::repeat("0".into()));
            format!("{keyword} {}", padded.take(count).collect::<Vec<_>>().join(" "))
        };
        tidy += &match keyword {
            // A seventh number is an opacity.
            "v" => numbers(if words().count() == 5 { 3 } else { words().count().min(6) }),
            "vt" => numbers(2),
            "vn" => numbers(3),
            "f" => {
                // The reader loses its place if only some faces of an object have UVs or normals.
                let form = words().next().map(|it| {
                    [1, 2].map(|at| it.split('/').nth(at).is_some_and(|it| !it.is_empty()))
                });
                let has_changed = last_form.replace(form).is_some_and(|last| last != form);
                format!("{}{line}", if has_changed { "g\n" } else { "" })
            }
            "usemtl" if rest.is_empty() => "usemtl (none)".into(),
            "mtllib" => rest.split_inclusive(".mtl ").map(|it| format!("mtllib {it}\n")).collect(),
            _ => line.clone(),
        };
        tidy.push('\n');
    }
    tidy
}

/// Only the lines that are used are kept, so that no other can spoil the file.
pub(super) fn mtl(text: &str) -> String {
    let tidied = |line: String| {
        let (keyword, rest) = line.split_once(' ')?;
        let numbers: Vec<f32> =
            rest.split_whitespace().filter_map(|it| number(it).parse().ok()).collect();
        // One number is a grey.
        let part = |index: usize| numbers.get(index).or(numbers.first());
        let colour = |name| Some(format!("{name} {} {} {}", part(0)?, part(1)?, part(2)?));
        match keyword.to_lowercase().as_str() {
            "newmtl" => Some(format!("newmtl {rest}")),
            "kd" => colour("Kd"),
            "ke" => colour("Ke"),
            "d" => Some(format!("d {}", part(0)?)),
            "tr" => Some(format!("Tr {}", part(0)?)),
            "map_kd" => Some(format!("map_Kd {rest}")),
            "map_d" => Some(format!("map_d {rest}")),
            _ => None,
        }
    };
    lines(text).into_iter().filter_map(tidied).collect::<Vec<_>>().join("\n")
}
