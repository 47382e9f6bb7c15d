//! The opening's captions, and the menus of the shop and the lab.

use oddmoves_core::glam::Vec2;
use oddmoves_shell::ui::{Text, Ui};

use super::hud::coin;
use crate::labyrinth::maze::Stage;
use crate::labyrinth::{Control, Good, Growth, Lab, Labyrinth, Menu, Ware};

pub fn draw_caption(game: &Labyrinth, growth: &Growth, ui: &Ui) {
    let (heading, line): (String, String) = match growth.stage() {
        Stage::Generation(0) => {
            ("Noise".into(), "Half of the cells are alive. Alive is hedge.".into())
        }
        Stage::Generation(number) => {
            (format!("Generation {number}"), "Three rules run until nothing changes.".into())
        }
        Stage::Polish => ("More walls".into(), "A border, and walls for richer junctions.".into()),
        Stage::Shore => ("An island".into(), "A second automaton votes on the coast.".into()),
        Stage::Flood => {
            let broken = game.maze().broken.len();
            (
                "A flood from the start".into(),
                format!("When stuck, it breaks a wall. Broken: {broken}."),
            )
        }
        Stage::Seal => ("A flood from the end".into(), "What it misses is sealed.".into()),
        Stage::Furnish => {
            ("Night falls".into(), "Sealed ground becomes rooms. Remember the way!".into())
        }
    };
    banner(ui, &heading, &line);
}

fn banner(ui: &Ui, heading: &str, line: &str) {
    let (loud, plain) = (Text::size(28.0).loud().colour(ui.theme.accent), Text::size(20.0));
    let lead = ui.text_width(heading, loud).max(190.0) + 44.0;
    let width = lead + ui.text_width(line, plain) + 24.0;
    let corner = Vec2::new((ui.size.x - width) / 2.0, 10.0);
    ui.panel(corner, Vec2::new(width, 50.0), ui.theme.panel.faded(0.88));
    ui.text(heading, corner + Vec2::new(22.0, 25.0), loud);
    ui.text(line, corner + Vec2::new(lead, 26.0), plain);
}

/// Draws a row's panel, and gives the middles of its two ends and its text style.
fn row(ui: &Ui, menu: &Menu, index: usize) -> (Vec2, Vec2, Text) {
    let unit = ui.size.y / 2.0;
    let size = menu.row * unit;
    let corner =
        ui.size / 2.0 + menu.corner * Vec2::new(unit, -unit) + Vec2::Y * size.y * index as f32;
    let (fill, ink) = match index == menu.selected {
        true => (ui.theme.accent, ui.theme.panel),
        false => (ui.theme.panel.faded(0.9), ui.theme.text),
    };
    ui.panel(corner, size - Vec2::Y * 6.0, fill);
    let left = corner + Vec2::new(16.0, size.y / 2.0 - 3.0);
    (left, left + Vec2::X * (size.x - 32.0), Text::size(18.0).colour(ink))
}

/// A name, what it does, its price, and whether it can be bought.
type Offer = (&'static str, &'static str, u32, bool);

fn offers(game: &Labyrinth) -> Vec<Offer> {
    let of_ware = |ware: Ware| {
        let (name, does) = match ware {
            Ware::Oil => ("Oil", "Fills the lantern"),
            Ware::Compass => ("Compass", "Points to each key, gate or exit"),
            Ware::Thread => ("Thread", "Marks the way to what you need next"),
            Ware::Bomb => ("Bomb", "Opens a cracked wall"),
        };
        (name, does, ware.price(), game.can_buy(ware))
    };
    let of_good = |good: &Good| {
        let (name, does) = match good {
            Good::Oil => ("Oil", "Fills the lantern"),
            Good::Seed => ("Seed", "Blossom, wherever you sow it"),
            Good::Wick => ("Spider-silk wick", "Oil lasts twice as long"),
            Good::Lens => ("Sea-glass lens", "Your light holds more of the hedge"),
            Good::Gloves => ("Dibble's gloves", "Cut any hedge, thorn or ivy"),
        };
        (name, does, good.price(), game.can_afford(*good))
    };
    if game.is_living() {
        Good::ALL.iter().map(of_good).collect()
    } else {
        Ware::ALL.map(of_ware).into()
    }
}

pub fn draw_shop(game: &Labyrinth, menu: &Menu, ui: &Ui) {
    for (index, (name, does, price, can_buy)) in offers(game).into_iter().enumerate() {
        let (left, right, style) = row(ui, menu, index);
        ui.text(name, left - Vec2::Y * 12.0, style.loud().zoomed(1.25));
        ui.text(does, left + Vec2::Y * 14.0, style);
        ui.disc(right - Vec2::X * 10.0, 12.0, ui.theme.panel);
        coin(ui, right - Vec2::X * 10.0);
        let price = match can_buy {
            true => price.to_string(),
            false if game.explorer().coins < price => format!("needs {price}"),
            _ => "no need".into(),
        };
        ui.text(
            &price,
            right - Vec2::new(28.0, 12.0 * f32::from(price.len() > 2)),
            style.loud().right(),
        );
    }
    let (left, _, style) = row(ui, menu, menu.rows - 1);
    ui.text("Leave", left, style.loud().zoomed(1.25));
}

pub fn draw_lab(lab: &Lab, ui: &Ui) {
    let line = match (lab.is_settled, lab.is_life) {
        (true, _) => "Settled: this generation equals the last.",
        (_, true) => "Born with three neighbours; survives with two or three.",
        _ => "Odd cells die, lonely cells live, ragged cells may die.",
    };
    banner(ui, &format!("Generation {}", lab.generation), line);
    for (index, control) in Control::ALL.into_iter().enumerate() {
        let (left, right, style) = row(ui, &lab.menu, index);
        let (name, value) = match control {
            Control::Run => {
                (if lab.is_running && !lab.is_settled { "Pause" } else { "Run" }, String::new())
            }
            Control::Step => ("Step", String::new()),
            Control::Rewind => ("Rewind", String::new()),
            Control::Life => ("Rules", if lab.is_life { "Life" } else { "Maze" }.into()),
            Control::Lattice => {
                ("1: odd cells die", if lab.rules.lattice { "yes" } else { "no" }.into())
            }
            Control::Lonely => ("2: born if at most", lab.rules.lonely.to_string()),
            Control::DeathChance => {
                ("3: ragged die", format!("{:.0}%", lab.rules.death_chance * 100.0))
            }
            Control::Noise => ("New noise", String::new()),
            Control::Clear => ("Clear", String::new()),
        };
        let is_idle = lab.is_life
            && matches!(control, Control::Lattice | Control::Lonely | Control::DeathChance);
        ui.text(name, left, style);
        ui.text(if is_idle { "-" } else { &value }, right, style.loud().right());
    }
}
