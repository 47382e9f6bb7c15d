//! The icon that Windows shows for a program.

use std::path::Path;
use std::sync::Once;
use std::{fs, io};

/// Has the linker add a PNG as the icon. Of several games in one program, the first gives it.
pub(crate) fn attach(png: &Path, out: &Path) {
    static ONCE: Once = Once::new();
    let Ok(picture) = fs::read(png) else { return };
    ONCE.call_once(|| {
        // A game without its icon still plays, so a missing resource compiler is no failure.
        if let Err(error) = compile(&picture, &out.join("icon.ico")) {
            println!("cargo::warning=the program gets no icon ({error})");
        }
    });
}

fn compile(picture: &[u8], ico: &Path) -> io::Result<()> {
    // One entry: 256 pixels each way, written as 0, in 32 bits. The PNG follows the 22 bytes.
    let entry = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    let [length, offset] = [picture.len() as u32, 22].map(u32::to_le_bytes);
    fs::write(ico, [&entry[..], &length, &offset, picture].concat())?;
    winresource::WindowsResource::new().set_icon(&ico.to_string_lossy()).compile()
}
