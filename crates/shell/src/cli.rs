//! The command line, which is the same for every game.

use std::path::PathBuf;

use clap::Parser;
use oddmoves_core::tuning::{Change, Spec};
use oddmoves_core::{Result, TICKS_PER_SECOND};

use crate::render::Quality;

/// With no flags, opens the title screen.
#[derive(Clone, Debug, Parser)]
#[cfg_attr(target_family = "wasm", derive(Default))]
#[command(version, args_override_self = true)]
pub(crate) struct Options {
    /// A link that a friend sent, or level, replay and tuning files
    #[arg(value_name = "LINK|FILE")]
    pub open: Vec<PathBuf>,
    /// Print the names of the levels
    #[arg(long)]
    pub list_levels: bool,
    /// Print a line `LEVEL AWARD` for everything that can be earned
    #[arg(long)]
    pub list_awards: bool,
    /// Write each tune, once through, and each effect as a WAV file, with no window
    #[arg(long, value_name = "DIR")]
    pub export_sounds: Option<PathBuf>,
    /// Go straight into a level [default: the first]
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<String>,
    /// The seed for generated levels and the random pilot [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Who plays instead of the keyboard [default when headless: idle]
    #[arg(long, value_name = "bot|collector|idle|random|FILE")]
    pub pilot: Option<String>,
    /// Change a tuning value or trick switch; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// Read tuning values from a file, before any --set
    #[arg(long, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
    /// Print every tuning value and trick switch, as a tuning file
    #[arg(long)]
    pub list_tuning: bool,
    /// Stop after N ticks, or sooner when won or lost [default when headless: 36000, or a replay's length]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub ticks: Option<u32>,
    /// Run with no window or sound, as fast as possible, and print the summary
    #[arg(long)]
    pub headless: bool,
    /// Print the summary after a run in a window too
    #[arg(long)]
    pub summary: bool,
    /// Write a line of JSON for each tick
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play a replay back; with --level FILE, its models are those beside that file
    #[arg(long, value_name = "FILE|LINK", conflicts_with_all = ["seed", "pilot"])]
    pub replay: Option<PathBuf>,
    /// Race the run in a replay, on its level and seed
    #[arg(long, value_name = "FILE|LINK")]
    pub ghost: Option<PathBuf>,
    /// Print a link to the level, seed and tuning; with --pilot or --replay, to that run too
    #[arg(long, conflicts_with_all = ["screenshot", "compare", "ghost"])]
    pub share: bool,
    /// Save a PNG of the frame at --ticks [default: 0], then stop
    #[arg(long, value_name = "FILE", conflicts_with = "headless")]
    pub screenshot: Option<PathBuf>,
    /// Save N numbered screenshots, a frame apart [default --frame-rate: 15]
    #[arg(long, value_name = "N", requires = "screenshot", value_parser = clap::value_parser!(u16).range(1..=9999))]
    pub frames: Option<u16>,
    /// Start with the lab open (F1)
    #[arg(long)]
    pub lab: bool,
    /// Play two copies side by side, the second with this trick off
    #[arg(long, value_name = "SWITCH", conflicts_with = "headless")]
    pub compare: Option<String>,
    /// Start with the x-ray on (F2)
    #[arg(long)]
    pub xray: bool,
    /// Draw no score, meters or prompts, as for a picture of a level
    #[arg(long)]
    pub no_hud: bool,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    pub size: (u16, u16),
    /// How much drawing may cost [default: the setting, or what the machine keeps up with]
    #[arg(long, value_enum)]
    pub quality: Option<Quality>,
    /// Draw the scene at this share of the window, and never change it [default: what the machine keeps up with]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(10..=100))]
    pub resolution: Option<u8>,
    /// Treat every frame as 1/N of a second, however long it takes to draw
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(4..=1000))]
    pub frame_rate: Option<u16>,
}

impl Options {
    /// Whether it means nothing until one game of a binary's several is named.
    pub fn needs_a_game(&self) -> bool {
        let lists = self.list_levels || self.list_tuning || self.list_awards;
        let tunes = self.tuning.is_some() || !self.set.is_empty();
        lists || tunes || self.export_sounds.is_some() || self.skips_title()
    }

    pub fn skips_title(&self) -> bool {
        let names_a_run = self.level.is_some() || self.seed.is_some() || self.pilot.is_some();
        let names_a_file =
            self.replay.is_some() || self.ghost.is_some() || self.screenshot.is_some();
        let is_a_study = self.lab || self.compare.is_some();
        let is_a_delivery = self.share || !self.open.is_empty();
        names_a_run
            || names_a_file
            || is_a_delivery
            || is_a_study
            || self.ticks.is_some()
            || self.headless
    }

    /// Each screenshot's tick and file.
    pub fn screenshots(&self) -> Vec<(u32, PathBuf)> {
        let (Some(path), first) = (&self.screenshot, self.ticks.unwrap_or(0)) else {
            return Vec::new();
        };
        let Some(count) = self.frames else { return vec![(first, path.clone())] };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let shot = |frame: u32| {
            let later = frame * TICKS_PER_SECOND / u32::from(self.frame_rate.unwrap_or(15));
            (first.saturating_add(later), path.with_file_name(format!("{stem}-{frame:04}.png")))
        };
        (0..count.into()).map(shot).collect()
    }

    pub fn tuning_changes(&self, specs: &[Spec]) -> Result<Vec<Change>> {
        let mut changes = match &self.tuning {
            Some(path) => Change::read_file(specs, path)?,
            None => Vec::new(),
        };
        for assignment in &self.set {
            changes.push(
                Change::parse(specs, assignment)
                    .map_err(|error| error.at(format_args!("--set {assignment}")))?,
            );
        }
        Ok(changes)
    }
}

fn parse_size(text: &str) -> std::result::Result<(u16, u16), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (16..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| "write it like 1280x720, with each side from 16 to 8192".into())
}
