//! Every shader in the workspace, held to GLSL ES 1.00 by the reference compiler.
//!
//! A driver forgives much that the next one does not, so drawing here proves little.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::program::{Needs, Program, SkyStep};
use super::{Mix, Quality, Shader, flat, post};

const ALL: Needs = Needs {
    texture: true,
    holes: true,
    glow_map: true,
    is_unlit: true,
    baked_light: true,
    shadow_map: true,
    local_lights: true,
    is_final: true,
};

/// The shell's own folder of shaders, and then each game's.
fn folders() -> Vec<PathBuf> {
    let shell = Path::new(env!("CARGO_MANIFEST_DIR"));
    let games = fs::read_dir(shell.join("../../assets")).unwrap();
    let games = games.map(|game| game.unwrap().path().join("shaders")).filter(|it| it.is_dir());
    [shell.join("src/render/shaders")].into_iter().chain(games).collect()
}

fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The programs that some hook can be part of. None, if the code is only there to be shared.
fn programs(code: &'static str) -> Vec<Program> {
    let meshes = |shader: Shader| {
        let other = Shader { mix: Mix::Additive, two_sided: true, ..shader };
        vec![
            Program::Mesh { shader, needs: Needs::default() },
            Program::Mesh { shader: other, needs: ALL },
            Program::Mesh { shader, needs: ALL },
        ]
    };
    if code.contains("void surface(") {
        meshes(Shader { surface: code, ..Shader::default() })
    } else if code.contains("void displace(") {
        let shadow = vec![Program::Shadow { displace: code }, Program::Hull { displace: code }];
        [meshes(Shader { displace: code, ..Shader::default() }), shadow].concat()
    } else if code.contains("vec3 sky(") {
        skies(code)
    } else {
        Vec::new()
    }
}

fn skies(code: &'static str) -> Vec<Program> {
    use SkyStep::*;
    [Whole, Smooth, Baking, Copying, Below]
        .map(|step| Program::Sky { code, step, is_final: step != Baking })
        .into()
}

/// What the compiler has against a pair of shaders, or nothing.
fn complaints(vertex: &str, fragment: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("it.vert"), vertex).unwrap();
    fs::write(folder.path().join("it.frag"), fragment).unwrap();
    let mut compiler = Command::new("glslangValidator");
    let output = compiler.args(["-l", "it.vert", "it.frag"]).current_dir(&folder).output();
    let output = output.expect("glslangValidator; `make test` installs it");
    if output.status.success() {
        String::new()
    } else {
        String::from_utf8_lossy(&output.stdout).into()
    }
}

fn complaints_of(programs: &[Program]) -> String {
    let at_each_quality = |program: &Program| {
        [Quality::Low, Quality::High].map(|quality| {
            let (vertex, fragment, _) = program.assemble(quality, &BTreeMap::new());
            complaints(&vertex, &fragment)
        })
    };
    programs.iter().flat_map(at_each_quality).collect()
}

#[test]
fn the_shells_own_shaders_are_valid() {
    let plain = Program::Mesh { shader: Shader::default(), needs: ALL };
    let screens =
        [post::FINISH, [post::INK, post::BLUR, post::COPY]].map(|it| it.map(Program::Screen));
    let scene =
        [plain, Program::Shadow { displace: "" }, Program::Hull { displace: "" }, Program::Creases];
    assert_eq!(complaints_of(&[screens.as_flattened(), &scene, &skies("")].concat()), "");
    assert_eq!(complaints(flat::VERTEX, flat::FRAGMENT), "");
}

#[test]
fn every_hook_is_valid_by_itself_or_after_each_of_its_games_shared_files() {
    let mut checked = 0;
    for folder in folders() {
        let is_hook = |code: &str| !programs(code.to_owned().leak()).is_empty();
        let files =
            files(&folder).into_iter().filter(|(path, _)| path.extension().unwrap() == "glsl");
        let (hooks, shared): (Vec<_>, Vec<_>) = files.partition(|(_, code)| is_hook(code));
        for (path, code) in hooks {
            let after = |first: &str| complaints_of(&programs(format!("{first}{code}").leak()));
            let alone = after("");
            let is_valid = alone.is_empty()
                || !shared.is_empty() && shared.iter().all(|(_, it)| after(it).is_empty());
            assert!(is_valid, "{}: {alone}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 30);
}

#[test]
fn what_only_a_desktop_driver_forgives_is_refused() {
    let sloppy = "void surface(inout Surface s) { s.glow = 1; }";
    assert!(complaints_of(&programs(sloppy)).contains("cannot convert"));
}

/// Calls of `smoothstep` whose first edge starts with a larger number than its second.
fn reversed_edges(code: &str) -> Vec<&str> {
    let leading = |edge: &str| edge.split_whitespace().next()?.parse::<f32>().ok();
    let is_reversed = |call: &&str| {
        let mut edges = call.split(',').map(leading);
        matches!((edges.next(), edges.next()), (Some(Some(low)), Some(Some(high))) if low > high)
    };
    code.lines().flat_map(|line| line.split("smoothstep(").skip(1)).filter(is_reversed).collect()
}

/// The compiler allows it, but the result is undefined, and differs between drivers.
#[test]
fn no_smoothstep_runs_backward() {
    assert_eq!(reversed_edges("smoothstep(0.6, 0.4 + a, x) * smoothstep(0.0, 1.0, x)").len(), 1);
    for (path, code) in folders().iter().flat_map(|folder| files(folder)) {
        assert_eq!(reversed_edges(&code), [""; 0], "{}", path.display());
    }
}
