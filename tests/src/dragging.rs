//! The dragging end of XDND, offering only `text/uri-list`, as most file managers do.

use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::display::wait_for;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndProxy, XdndEnter, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection,
        XdndActionCopy, uri_list: b"text/uri-list",
    }
}

/// Where the files are let go of, in pixels from the screen's left and top.
const SPOT: i16 = 40;

pub(crate) fn drop_files(display: &str, paths: &[PathBuf]) {
    let (server, _) = x11rb::connect(Some(display)).unwrap();
    let (root, atoms) =
        (server.setup().roots[0].root, Atoms::new(&server).unwrap().reply().unwrap());
    let own = server.generate_id().unwrap();
    let (class, usual) = (WindowClass::INPUT_ONLY, Default::default());
    server.create_window(0, own, root, 0, 0, 1, 1, 0, class, 0, &usual).unwrap();
    server.set_selection_owner(own, atoms.XdndSelection, CURRENT_TIME).unwrap();

    let target =
        server.translate_coordinates(root, root, SPOT, SPOT).unwrap().reply().unwrap().child;
    let proxy = server.get_property(false, target, atoms.XdndProxy, AtomEnum::WINDOW, 0, 1);
    let proxy = proxy.unwrap().reply().unwrap().value32().and_then(|mut it| it.next());
    let tell = |kind, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, target, kind, data);
        server.send_event(false, proxy.unwrap_or(target), EventMask::NO_EVENT, message).unwrap();
    };
    tell(atoms.XdndEnter, [own, 5 << 24, atoms.uri_list, NONE, NONE]);
    tell(atoms.XdndPosition, [own, 0, SPOT as u32 * 0x1_0001, CURRENT_TIME, atoms.XdndActionCopy]);

    let uri = |path: &PathBuf| format!("file://{}\r\n", path.display()).replace(' ', "%20");
    let list: String = paths.iter().map(uri).collect();
    wait_for("the drop to be taken", || {
        server.flush().unwrap();
        match server.poll_for_event().unwrap() {
            Some(Event::ClientMessage(answer)) if answer.type_ == atoms.XdndStatus => {
                assert_eq!(answer.data.as_data32()[1] & 1, 1, "the window will not take files");
                tell(atoms.XdndDrop, [own, 0, CURRENT_TIME, 0, 0]);
            }
            Some(Event::ClientMessage(answer)) => return answer.type_ == atoms.XdndFinished,
            Some(Event::SelectionRequest(asked)) => {
                let (requestor, property, target) = (asked.requestor, asked.property, asked.target);
                assert_eq!(target, atoms.uri_list);
                let bytes = list.as_bytes();
                server
                    .change_property8(PropMode::REPLACE, requestor, property, target, bytes)
                    .unwrap();
                let ready = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: asked.time,
                    selection: asked.selection,
                    requestor,
                    target,
                    property,
                };
                server.send_event(false, requestor, EventMask::NO_EVENT, ready).unwrap();
            }
            _ => {}
        }
        false
    });
}
