//! The gallery's pictures: a PNG for each level that has been won.

use std::io;

use super::Saves;

impl Saves {
    /// It takes the place of the level's last.
    pub fn hang_picture(&mut self, level: &str, png: &[u8]) {
        let name = self.picture_name(level);
        if let Err(error) = self.store.disk().and_then(|disk| disk.write(&name, png)) {
            self.store.notices.push(format!("The picture could not be kept ({error})."));
        }
    }

    pub fn picture(&self, level: &str) -> Option<Vec<u8>> {
        self.store.disk.as_ref()?.read(&self.picture_name(level)).ok()?
    }

    /// Hands the player a copy that no later win replaces, and gives where it is.
    pub fn copy_picture(&self, level: &str) -> io::Result<String> {
        let png = self.picture(level).ok_or(io::ErrorKind::NotFound)?;
        self.hand_over(level, &png)
    }

    #[cfg(target_family = "wasm")]
    fn hand_over(&self, level: &str, png: &[u8]) -> io::Result<String> {
        let name = format!("{}-{level}.png", self.game);
        crate::page::download(&name, png);
        Ok(name)
    }

    #[cfg(not(target_family = "wasm"))]
    fn hand_over(&self, level: &str, png: &[u8]) -> io::Result<String> {
        let disk = self.store.disk()?;
        let mut names = (1..).map(|count| format!("{}/pictures/{level}-{count}.png", self.game));
        let name = names.find(|name| !matches!(disk.read(name), Ok(Some(_)))).unwrap_or_default();
        disk.write(&name, png).map(|()| disk.describe(&name))
    }

    fn picture_name(&self, level: &str) -> String {
        format!("{}/gallery/{level}.png", self.game)
    }
}
