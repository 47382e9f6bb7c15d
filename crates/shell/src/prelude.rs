//! What most of a small game's view needs, with core's prelude: `use oddmoves_shell::prelude::*`.

pub use oddmoves_core::prelude::*;

pub use crate::audio::{Clip, Loop, Tone, Tune, Wave};
pub use crate::render::{Burst, Frame, GpuMesh, Light, Material, Mix, Scenery};
pub use crate::ui::{Text, Theme, Ui, Xray};
pub use crate::{Action, Binding, Cover, Key, Mouse, Stage, Tween, View};
