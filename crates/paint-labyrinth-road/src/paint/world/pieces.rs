//! From a level's floors, props and solids to objects that can be painted.

use std::sync::Arc;

use oddmoves_core::Result;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::model::{Model, Part};
use oddmoves_core::physics::check_overlaps;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::Aabb;
use oddmoves_core::solid::Solid;

use super::floor::Floor;
use super::furnish;
use super::level::Finish;
use super::props::Prop;
use super::route::Stop;
use crate::paint::Object;
use crate::paint::ferry::Travel;
use crate::paint::unwrap::unwrap;

/// What all the masks of a level may hold.
const MAX_MASK_MEGABYTES: usize = 256;
const MAX_TRIANGLES: usize = 300_000;

/// One object of a level, before it has a mask.
#[derive(Default)]
pub(super) struct Piece {
    mesh: Mesh,
    is_phantom: bool,
    is_slight: bool,
    is_painted: bool,
    travel: Option<Travel>,
    model: Option<Arc<Model>>,
}

/// Everything in a level, unless it passes a limit that is quick to check.
pub(super) fn pieces(
    source: &LevelSource,
    floors: &[Floor],
    props: &[Prop],
    solids: &[Solid],
    kept_clear: &[Stop],
) -> Result<Vec<Piece>> {
    let (mut pieces, mut triangles) = (Vec::new(), 0);
    let mut add = |piece: Piece| {
        triangles += piece.mesh.triangles.len();
        if triangles > MAX_TRIANGLES {
            return Err(source.error(format!("it passes the limit of {MAX_TRIANGLES} triangles")));
        }
        pieces.push(piece);
        Ok(())
    };
    let of_prop = |prop: &Prop| Piece {
        mesh: prop.mesh(),
        is_slight: prop.kind.is_slight(),
        is_painted: prop.painted,
        ..Piece::default()
    };
    for floor in floors {
        let (is_phantom, is_painted, travel) = (floor.phantom, floor.painted, floor.travel());
        add(Piece { mesh: floor.mesh(), is_phantom, is_painted, travel, ..Piece::default() })?;
        let decor = furnish::furnish(floor, floors, props, kept_clear);
        decor.iter().try_for_each(|prop| add(of_prop(prop)))?;
    }
    props.iter().try_for_each(|prop| add(of_prop(prop)))?;
    for model in Solid::build_all(solids, source, MAX_TRIANGLES)? {
        let mesh = plastered(&model);
        add(Piece { mesh, model: (!model.is_plain()).then(|| model.into()), ..Piece::default() })?;
    }
    if pieces.is_empty() {
        return Err(source.error("it needs at least one `floor` or `solid`"));
    }

    // Wherever a floor travels to counts too.
    let swept = |piece: &Piece| {
        let ((low, high), by) = (piece.mesh.bounds(), piece.travel.map_or(Vec3::ZERO, |it| it.by));
        Aabb::new(low.min(low + by), high.max(high + by))
    };
    check_overlaps(&pieces.iter().map(swept).collect::<Vec<_>>()).map_err(|it| source.error(it))?;
    Ok(pieces)
}

pub(super) fn paintable(source: &LevelSource, pieces: &[Piece]) -> Result<Vec<Object>> {
    let unpaintable = || source.error("an object has no area, or is in too many pieces to paint");
    // Every mask is measured before any is made, so that a refusal is quick.
    let (mut unwrapped, mut bytes) = (Vec::new(), 0);
    for piece in pieces {
        if bytes > MAX_MASK_MEGABYTES << 20 {
            let cause = format!("it passes the limit of {MAX_MASK_MEGABYTES} MB of masks");
            return Err(source.error(cause));
        }
        let (mesh, size, density) = unwrap(&piece.mesh).ok_or_else(unpaintable)?;
        bytes += 4 * size.element_product() as usize;
        unwrapped.push((mesh, size, density));
    }
    let object = |(piece, unwrapped): (&Piece, _)| {
        let mut object =
            Object::new(unwrapped, piece.is_phantom, piece.travel).ok_or_else(unpaintable)?;
        (object.model, object.is_slight) = (piece.model.clone(), piece.is_slight);
        if piece.is_painted {
            object.paint_all_over();
        }
        Ok(object)
    };
    pieces.iter().zip(unwrapped).map(object).collect()
}

/// A model as one mesh. Its UVs are about to be replaced, so its texture goes into its vertices.
fn plastered(model: &Model) -> Mesh {
    let bake = |Part { mesh, texture }: &Part| {
        let mut mesh = mesh.clone();
        for vertex in &mut mesh.vertices {
            if let Some(picture) = texture {
                let [x, y] = [(vertex.uv.x, picture.width), (vertex.uv.y, picture.height)]
                    .map(|(uv, side)| ((uv.rem_euclid(1.0) * side as f32) as u32).min(side - 1));
                let texel = &picture.rgba[4 * (y * picture.width + x) as usize..][..3];
                vertex
                    .colour
                    .iter_mut()
                    .zip(texel)
                    .for_each(|(own, by)| *own = (u16::from(*own) * u16::from(*by) / 255) as u8);
            }
            vertex.colour[3] = (Finish::Plaster.as_opacity() * 255.0) as u8;
        }
        mesh
    };
    model.parts.iter().map(bake).collect()
}
