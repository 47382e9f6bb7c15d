//! A primitive's triangles, and its material.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::accessor::DataType::{F32, U8, U16, U32};
use gltf::accessor::Dimensions as Shape;
use gltf::material::AlphaMode;
use gltf::mesh::Mode;
use gltf::texture::{Info, MagFilter, WrappingMode};
use gltf::{Material, Primitive, Semantic};

use super::file::{File, damaged, data_in, file_in};
use crate::model::style::{for_screen, painted};
use crate::model::{Alpha, Edge, Picture, Sampling, Style, Surface, Weights, finish, or_plain};
use crate::procgen::{Mesh, Vertex};
use crate::{Error, Result};

pub(super) struct Surfaces<'a> {
    file: &'a File<'a>,
    /// By image.
    pictures: BTreeMap<usize, Option<Arc<Picture>>>,
    /// By image and tint.
    glow_maps: BTreeMap<(usize, [u8; 3]), Arc<Picture>>,
    pub warnings: Vec<String>,
}

impl<'a> Surfaces<'a> {
    pub fn of(file: &'a File<'a>) -> Self {
        Self { file, pictures: BTreeMap::new(), glow_maps: BTreeMap::new(), warnings: Vec::new() }
    }

    /// In its node's own space.
    pub fn read(&mut self, primitive: &Primitive) -> Result<Surface> {
        let material = primitive.material();
        let base = material.pbr_metallic_roughness().base_color_texture();
        let texture = base.as_ref().and_then(|info| self.picture(info));
        let glow_map =
            material.emissive_texture().and_then(|it| self.glow_map(&it, emitted(&material)));
        let laid_out = base.or(material.emissive_texture());
        let style = Style {
            alpha: match material.alpha_mode() {
                AlphaMode::Opaque => Alpha::Ignored,
                AlphaMode::Mask => Alpha::CutOut(material.alpha_cutoff().unwrap_or(0.5)),
                AlphaMode::Blend => Alpha::Blended,
            },
            is_two_sided: material.double_sided(),
            is_unlit: material.unlit(),
            sampling: laid_out.as_ref().map(sampling).unwrap_or_default(),
            glow_map,
        };
        Ok(Surface { mesh: self.mesh(primitive, laid_out)?, texture, style })
    }

    /// For each vertex that [`read`](Self::read) gives, its joints among so many and their shares.
    /// `None` if the primitive has none.
    pub fn weights(&self, primitive: &Primitive, joints: usize) -> Result<Option<Vec<Weights>>> {
        self.file.check(primitive.get(&Semantic::Joints(0)), &[Shape::Vec4], &[U8, U16])?;
        self.file.check(primitive.get(&Semantic::Weights(0)), &[Shape::Vec4], &[U8, U16, F32])?;
        let reader = primitive.reader(|buffer| self.file.buffer(buffer));
        let Some((indices, shares)) = reader.read_joints(0).zip(reader.read_weights(0)) else {
            return Ok(None);
        };
        let paired = indices.into_u16().zip(shares.into_f32()).map(|(indices, shares)| {
            let shares = Vec4::from(shares).max(Vec4::ZERO);
            let shares =
                Some(shares / shares.element_sum()).filter(|it| it.is_finite()).unwrap_or(Vec4::X);
            // An unused place may hold any joint at all.
            let mut pairs = [0, 1, 2, 3]
                .map(|at| (if shares[at] > 0.0 { indices[at].into() } else { 0 }, shares[at]));
            pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
            pairs
        });
        let paired: Vec<Weights> = paired.collect();
        let points = primitive.get(&Semantic::Positions).map_or(0, |it| it.count());
        if paired.len() != points || paired.as_flattened().iter().any(|it| it.0 as usize >= joints)
        {
            return Err(damaged("a skin's weights do not fit its mesh or its bones"));
        }
        // With no normals, each triangle got vertices of its own.
        Ok(Some(match primitive.get(&Semantic::Normals) {
            Some(_) => paired,
            None => self
                .triangles(primitive)
                .as_flattened()
                .iter()
                .map(|at| paired[*at as usize])
                .collect(),
        }))
    }

    fn picture(&mut self, info: &Info) -> Option<Arc<Picture>> {
        let (index, file) = (info.texture().source().index(), self.file);
        let load = || {
            let image = &file.document.as_json().images[index];
            let view = image.buffer_view.and_then(|view| file.document.views().nth(view.value()));
            let name = format!("image {index}");
            let decode = |bytes: &[u8]| file.folder.decode(bytes).map_err(|error| error.at(&name));
            match (&image.uri, view.and_then(|view| file.view_bytes(&view))) {
                (_, Some(bytes)) => decode(bytes),
                (Some(uri), _) => match data_in(uri) {
                    Some(data) => data.and_then(|bytes| decode(&bytes)),
                    None => file.folder.picture(&file_in(uri)),
                },
                _ => Err(Error::new("it has no data").at(&name)),
            }
        };
        self.pictures.entry(index).or_insert_with(|| or_plain(load(), &mut self.warnings)).clone()
    }

    fn glow_map(&mut self, info: &Info, emitted: Vec3) -> Option<Arc<Picture>> {
        let tint = for_screen(emitted / emitted.max_element().max(1.0));
        let tint = (tint * 255.0).round().as_u8vec3().to_array();
        let picture = self.picture(info).filter(|_| tint != [0; 3])?;
        let key = (info.texture().source().index(), tint);
        if tint == [255; 3] || self.glow_maps.contains_key(&key) {
            return Some(self.glow_maps.get(&key).cloned().unwrap_or(picture));
        }
        let tinted = self.file.folder.spend_pixels(picture.rgba.len() as u64 / 4).map(|()| {
            let mut tinted = Picture::clone(&picture);
            for (part, by) in tinted.rgba.chunks_mut(4).flat_map(|pixel| pixel.iter_mut().zip(tint))
            {
                *part = (u16::from(*part) * u16::from(by) / 255) as u8;
            }
            Arc::new(tinted)
        });
        or_plain(tinted, &mut self.warnings)
            .inspect(|it| drop(self.glow_maps.insert(key, it.clone())))
    }

    fn mesh(&self, primitive: &Primitive, texture: Option<Info>) -> Result<Mesh> {
        let (file, material) = (self.file, primitive.material());
        let moved = texture.as_ref().and_then(Info::texture_transform);
        let uv_set = moved.as_ref().and_then(|it| it.tex_coord());
        let uv_set = uv_set.or(texture.as_ref().map(Info::tex_coord)).unwrap_or(0);
        let get = |semantic| primitive.get(&semantic);
        file.check(get(Semantic::Positions), &[Shape::Vec3], &[F32])?;
        file.check(get(Semantic::Normals), &[Shape::Vec3], &[F32])?;
        file.check(get(Semantic::TexCoords(uv_set)), &[Shape::Vec2], &[U8, U16, F32])?;
        file.check(get(Semantic::Colors(0)), &[Shape::Vec3, Shape::Vec4], &[U8, U16, F32])?;
        file.check(primitive.indices(), &[Shape::Scalar], &[U8, U16, U32])?;

        let reader = primitive.reader(|buffer| file.buffer(buffer));
        let mut normals = reader.read_normals().into_iter().flatten();
        let mut uvs = reader.read_tex_coords(uv_set).into_iter().flat_map(|uvs| uvs.into_f32());
        let mut colours = reader.read_colors(0).into_iter().flat_map(|it| it.into_rgba_f32());
        let uv_transform = moved.map_or(Affine2::IDENTITY, |by| {
            Affine2::from_scale_angle_translation(
                by.scale().into(),
                -by.rotation(),
                by.offset().into(),
            )
        });
        let base = Vec4::from(material.pbr_metallic_roughness().base_color_factor());
        let even_glow =
            if material.emissive_texture().is_some() { Vec3::ZERO } else { emitted(&material) };
        let vertices = reader.read_positions().into_iter().flatten().map(|position| {
            let colour = base * colours.next().map_or(Vec4::ONE, Vec4::from);
            let opacity = if material.alpha_mode() == AlphaMode::Opaque { 1.0 } else { colour.w };
            let uv = uv_transform.transform_point2(uvs.next().map_or(Vec2::ZERO, Vec2::from));
            let normal = normals.next().map_or(Vec3::Y, Vec3::from);
            painted(Vertex::new(position.into(), normal, uv), colour.truncate(), even_glow, opacity)
        });
        let mesh = Mesh { vertices: vertices.collect(), triangles: self.triangles(primitive) };
        finish(mesh, get(Semantic::Normals).is_some())
    }

    fn triangles(&self, primitive: &Primitive) -> Vec<[u32; 3]> {
        let points = primitive.get(&Semantic::Positions).map_or(0, |it| it.count());
        let order: Vec<u32> = match primitive.reader(|it| self.file.buffer(it)).read_indices() {
            Some(indices) => indices.into_u32().collect(),
            None => (0..points as u32).collect(),
        };
        match primitive.mode() {
            Mode::TriangleFan => {
                order.windows(2).skip(1).map(|edge| [order[0], edge[0], edge[1]]).collect()
            }
            // Every other triangle of a strip runs backward.
            Mode::TriangleStrip => order
                .windows(3)
                .enumerate()
                .map(|(i, run)| [run[i % 2], run[1 - i % 2], run[2]])
                .collect(),
            _ => order.chunks_exact(3).map(|run| [run[0], run[1], run[2]]).collect(),
        }
    }
}

fn emitted(material: &Material) -> Vec3 {
    Vec3::from(material.emissive_factor()) * material.emissive_strength().unwrap_or(1.0)
}

fn sampling(info: &Info) -> Sampling {
    let sampler = info.texture().sampler();
    let edges = [sampler.wrap_s(), sampler.wrap_t()].map(|mode| match mode {
        WrappingMode::Repeat => Edge::Repeat,
        WrappingMode::MirroredRepeat => Edge::Mirror,
        WrappingMode::ClampToEdge => Edge::Extend,
    });
    Sampling { is_sharp: sampler.mag_filter() == Some(MagFilter::Nearest), edges }
}
