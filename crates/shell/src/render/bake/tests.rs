//! That baked light falls where it should. No window is needed until it is uploaded.

use oddmoves_core::Colour;

use super::*;

/// A floor at zero, with a wall 4 m high standing on it along Z.
fn yard() -> Mesh {
    let floor = Mesh::cuboid(Vec3::new(40.0, 1.0, 40.0)).moved(Vec3::NEG_Y * 0.5);
    floor.and(Mesh::cuboid(Vec3::new(1.0, 4.0, 20.0)).moved(Vec3::Y * 2.0))
}

/// The light on the floor at this x, as shares of the sky's and the sun's.
fn on_floor(bake: &Bake, x: f32) -> (f32, f32) {
    let oven = Oven::new(bake, bake.texel, &[&yard()], &[&yard()]);
    let lamps: Vec<&Light> = bake.lamps.iter().collect();
    let [sky, .., sun] =
        oven.light_on(Vec3::X * x, Vec3::Y, &lamps).map(|it| f32::from(it) / 255.0);
    (sky * BRIGHTEST, sun)
}

#[test]
fn a_wall_darkens_its_foot_and_shades_the_side_away_from_the_sun() {
    let bake = Bake::new(Vec3::new(1.0, 1.0, 0.0), 0.2);
    let [sunny, foot, shaded, beyond] = [9.0, 0.6, -3.0, -6.0].map(|x| on_floor(&bake, x));
    assert_eq!([sunny, shaded, beyond], [(1.0, 1.0), (1.0, 0.0), (1.0, 1.0)]);
    assert!((0.4..0.8).contains(&foot.0), "{foot:?}");
}

#[test]
fn a_sheet_that_faces_away_has_the_sun_on_its_back() {
    let (mut sheet, bake) = (Mesh::default(), Bake::new(Vec3::new(0.3, 1.0, 0.2), 0.2));
    sheet.add_face(&[Vec3::NEG_X, Vec3::NEG_Z, Vec3::X, Vec3::Z].map(|corner| corner * 9.0));
    let oven = Oven::new(&bake, bake.texel, &[&sheet], &[&sheet]);
    assert_eq!(oven.light_on(Vec3::ZERO, Vec3::NEG_Y, &[])[3], 255);
}

#[test]
fn a_lamp_lights_its_own_side_of_a_wall() {
    let mut bake = Bake::new(Vec3::Y, 0.2);
    bake.lamps.push(Light::new(Vec3::new(3.0, 1.0, 0.0), Colour::WHITE, 12.0));
    assert!(on_floor(&bake, 3.0).0 > 1.8);
    assert_eq!(on_floor(&bake, -3.0).0, 1.0);
}

#[test]
fn a_slope_does_not_darken_or_shade_itself() {
    let slope = Mesh::ramp(Vec3::new(30.0, 11.0, 30.0))
        .turned(oddmoves_core::glam::Quat::from_rotation_y(0.6));
    let (bake, faces) = (Bake::new(Vec3::new(0.3, 1.0, 0.2), 0.2), charts::faces(&slope));
    let top = faces.iter().find(|face| face.normal.y > 0.5).unwrap();
    let oven = Oven::new(&bake, bake.texel, &[&slope], &[&slope]);
    for step in 20..80_u8 {
        let point = top.point(Vec2::new(f32::from(step) / 100.0, 0.5));
        assert_eq!(oven.light_on(point, top.normal, &[]), [102, 102, 102, 255]);
    }
}

#[test]
fn a_level_of_any_size_fits_the_map_and_no_two_faces_share_a_texel() {
    for scale in [1.0, 30.0, 1e5] {
        let mesh = yard().scaled(Vec3::splat(scale));
        let faces = charts::faces(&mesh);
        assert_eq!((faces.len(), charts::creases(&mesh, faces.iter()).len()), (12, 2 * 24));
        let cuts = [Cut { layer: 0, mesh, coat: Coat::default(), is_huge: false, faces }];
        let (texel, corners, map) = lay_out(&cuts, 0.2);
        let mut is_taken = vec![false; map.rgba.len() / 4];
        for (corner, size) in
            corners.zip(cuts[0].faces.iter().filter_map(|face| face.texels(texel)))
        {
            let rows = (corner.y..corner.y + size.y).map(|y| y * map.width + corner.x);
            for index in rows.flat_map(|first| first..first + size.x) {
                assert!(!std::mem::replace(&mut is_taken[index as usize], true));
            }
        }
        assert!(is_taken.iter().filter(|it| **it).count() <= MOST_TEXELS as usize);
    }
}
