//! Files dropped on the window, by XDND. miniquad takes only bare paths, and most file managers
//! offer only `text/uri-list`, so a hidden window of our own stands in for the game's.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;
/// Of a list of files, in units of four bytes.
const MOST_READ: u32 = 1 << 18;

type Outcome<T> = Result<T, Box<dyn Error>>;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection,
        XdndActionCopy, uri_list: b"text/uri-list",
    }
}

pub(crate) struct Drops {
    server: RustConnection,
    atoms: Atoms,
    game: Window,
    proxy: Window,
    /// The window that is dragging.
    source: Window,
}

impl Drops {
    pub fn open() -> Option<Self> {
        Self::stand_in().ok()
    }

    pub fn take(&mut self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        while let Ok(Some(event)) = self.server.poll_for_event() {
            paths.extend(self.answer(event).unwrap_or_default());
        }
        paths
    }

    fn stand_in() -> Outcome<Self> {
        let (server, screen) = RustConnection::connect(None)?;
        let (root, atoms) = (server.setup().roots[screen].root, Atoms::new(&server)?.reply()?);
        let (game, proxy) = (own_window(&server, root, atoms.XdndAware)?, server.generate_id()?);
        let class = WindowClass::INPUT_ONLY;
        server.create_window(0, proxy, root, 0, 0, 1, 1, 0, class, 0, &Default::default())?;
        for (window, property, kind, value) in [
            (proxy, atoms.XdndAware, AtomEnum::ATOM, VERSION),
            (proxy, atoms.XdndProxy, AtomEnum::WINDOW, proxy),
            (game, atoms.XdndProxy, AtomEnum::WINDOW, proxy),
        ] {
            server.change_property32(PropMode::REPLACE, window, property, kind, &[value])?;
        }
        server.flush()?;
        Ok(Self { server, atoms, game, proxy, source: 0 })
    }

    /// Gives the files, if this event ends a drop.
    fn answer(&mut self, event: Event) -> Outcome<Vec<PathBuf>> {
        let Atoms { XdndSelection: selection, XdndActionCopy: copy, uri_list, .. } = self.atoms;
        match event {
            Event::ClientMessage(message) => {
                let [source, _, time, ..] = message.data.as_data32();
                self.source = source;
                if message.type_ == self.atoms.XdndPosition {
                    self.tell(self.atoms.XdndStatus, [self.game, 1, 0, 0, copy])?;
                } else if message.type_ == self.atoms.XdndDrop {
                    self.server
                        .convert_selection(self.proxy, selection, uri_list, selection, time)?;
                    self.server.flush()?;
                }
            }
            Event::SelectionNotify(_) => {
                let list = self.server.get_property(
                    true,
                    self.proxy,
                    selection,
                    AtomEnum::ANY,
                    0,
                    MOST_READ,
                );
                let list = list?.reply()?.value;
                self.tell(self.atoms.XdndFinished, [self.game, 1, copy, 0, 0])?;
                return Ok(String::from_utf8_lossy(&list).lines().filter_map(path_in).collect());
            }
            _ => {}
        }
        Ok(Vec::new())
    }

    fn tell(&self, kind: Atom, data: [u32; 5]) -> Outcome<()> {
        let message = ClientMessageEvent::new(32, self.source, kind, data);
        self.server.send_event(false, self.source, EventMask::NO_EVENT, message)?;
        Ok(self.server.flush()?)
    }
}

/// This process's window that takes drops. miniquad does not say which it is.
fn own_window(server: &RustConnection, root: Window, aware: Atom) -> Outcome<Window> {
    let everyone = ClientIdSpec { client: 0, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let mut clients = server.res_query_client_ids(&[everyone])?.reply()?.ids;
    clients.retain(|client| client.value == [std::process::id()]);
    let owner = |window: Window| window & !server.setup().resource_id_mask;
    let mut windows = std::collections::VecDeque::from([root]);
    while let Some(window) = windows.pop_front() {
        if clients.iter().any(|client| client.spec.client == owner(window))
            && server.list_properties(window)?.reply()?.atoms.contains(&aware)
        {
            return Ok(window);
        }
        // Another program's window may have closed meanwhile.
        windows
            .extend(server.query_tree(window)?.reply().map(|it| it.children).unwrap_or_default());
    }
    Err("there is none".into())
}

fn path_in(uri: &str) -> Option<PathBuf> {
    let host_and_path = uri.strip_prefix("file://")?;
    let path = percent_encoding::percent_decode_str(&host_and_path[host_and_path.find('/')?..]);
    Some(OsString::from_vec(path.collect()).into())
}
