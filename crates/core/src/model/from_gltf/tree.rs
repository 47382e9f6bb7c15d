//! A file's nodes, the skins that hang on them, and the clips that move them.

use std::collections::BTreeMap;

use glam::{Affine3A, Mat4, Vec3, Vec4};
use gltf::accessor::DataType::{F32, I8, I16, U8, U16};
use gltf::accessor::Dimensions as Shape;
use gltf::animation::util::ReadOutputs;
use gltf::animation::{Channel, Interpolation, Property};
use gltf::mesh::Mode;
use gltf::{Node, Primitive, Semantic};

use super::file::{File, damaged};
use crate::model::rig::{Bone, Clip, Curve, Track};
use crate::model::{MAX_TRIANGLES, too_many_triangles};
use crate::{Error, Result};

/// In all of a file's clips: a hundred bones, for ten minutes at 24 frames a second.
const MAX_KEYS: usize = 4_500_000;
/// Counting each copy of a skinned mesh.
const MAX_JOINTS: usize = 1_000_000;

/// The nodes of the scene, parents first.
pub(super) struct Tree<'a> {
    file: &'a File<'a>,
    pub nodes: Vec<Node<'a>>,
    pub bones: Vec<Bone>,
    /// In the world, at rest.
    pub places: Vec<Mat4>,
    /// From a node's number in the file to its number here.
    numbers: BTreeMap<usize, usize>,
}

/// Those of a node's primitives that are made of triangles.
pub(super) fn primitives<'a>(node: &Node<'a>) -> impl Iterator<Item = Primitive<'a>> {
    let all = node.mesh().into_iter().flat_map(|mesh| mesh.primitives());
    all.filter(|it| matches!(it.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan))
}

impl<'a> Tree<'a> {
    pub fn of(file: &'a File<'a>) -> Result<Self> {
        let scene = file.document.default_scene().or_else(|| file.document.scenes().next());
        let scene = scene.ok_or(Error::new("the model has no scene"))?;
        let mut tree =
            Self { file, nodes: vec![], bones: vec![], places: vec![], numbers: BTreeMap::new() };
        let mut waiting: Vec<(Node, Option<usize>)> = scene.nodes().map(|it| (it, None)).collect();
        while let Some((node, parent)) = waiting.pop() {
            let number = tree.nodes.len();
            if tree.numbers.insert(node.index(), number).is_some() {
                return Err(damaged("its nodes do not form a tree"));
            }
            let outer = parent.map_or(Mat4::IDENTITY, |parent| tree.places[parent]);
            tree.places.push(outer * Mat4::from_cols_array_2d(&node.transform().matrix()));
            let (place, turn, scale) = node.transform().decomposed();
            let rest = [Vec3::from(place).extend(0.0), turn.into(), Vec3::from(scale).extend(0.0)];
            tree.bones.push(Bone { name: node.name().unwrap_or_default().into(), parent, rest });
            waiting.extend(node.children().map(|child| (child, Some(number))));
            tree.nodes.push(node);
        }
        tree.check_size().map(|()| tree)
    }

    fn check_size(&self) -> Result<()> {
        let (mut triangles, mut vertices, mut joints) = (0_usize, 0_usize, 0);
        for node in &self.nodes {
            for primitive in primitives(node) {
                let points = primitive.get(&Semantic::Positions).map_or(0, |it| it.count());
                let corners = primitive.indices().map_or(points, |it| it.count());
                let own = if primitive.mode() == Mode::Triangles { corners / 3 } else { corners };
                triangles = triangles.saturating_add(own.max(1));
                vertices = vertices.saturating_add(points);
                if triangles > MAX_TRIANGLES || vertices > 3 * MAX_TRIANGLES {
                    return Err(too_many_triangles());
                }
            }
            joints += node.skin().map_or(0, |skin| skin.joints().len());
        }
        let past = || Error::new(format!("its skins pass the limit of {MAX_JOINTS} bones"));
        (joints <= MAX_JOINTS).then_some(()).ok_or_else(past)
    }

    /// Those of a node's skin, if it has one: each one's bone, and the way into that bone's space.
    pub fn joints(&self, node: &Node) -> Result<Vec<(usize, Affine3A)>> {
        let Some(skin) = node.skin() else { return Ok(Vec::new()) };
        self.file.check(skin.inverse_bind_matrices(), &[Shape::Mat4], &[F32])?;
        let reader = skin.reader(|buffer| self.file.buffer(buffer));
        let mut matrices = reader.read_inverse_bind_matrices().into_iter().flatten();
        let joint = |joint: Node| {
            let bone = self.numbers.get(&joint.index());
            let into = matrices.next().map_or(Mat4::IDENTITY, |it| Mat4::from_cols_array_2d(&it));
            Ok((
                *bone.ok_or_else(|| damaged("a bone is not in its scene"))?,
                Affine3A::from_mat4(into),
            ))
        };
        skin.joints().map(joint).collect()
    }

    pub fn clips(&self) -> Result<Vec<Clip>> {
        let animations = || self.file.document.animations();
        let keys =
            animations().flat_map(|it| it.channels()).map(|it| it.sampler().output().count());
        if keys.fold(0, usize::saturating_add) > MAX_KEYS {
            return Err(Error::new(format!("its animations pass the limit of {MAX_KEYS} keys")));
        }
        let clip = |animation: gltf::Animation| {
            let name = animation.name().map_or(animation.index().to_string(), String::from);
            let tracks = animation.channels().filter_map(|it| self.track(&it).transpose());
            Ok(Clip { name, tracks: tracks.collect::<Result<_>>()? })
        };
        animations().map(clip).collect()
    }

    /// `None` for one that moves a shape key, or a node of another scene.
    fn track(&self, channel: &Channel) -> Result<Option<Track>> {
        let (sampler, target) = (channel.sampler(), channel.target());
        let (part, shape, types): (_, _, &[_]) = match target.property() {
            Property::Translation => (0, Shape::Vec3, &[F32]),
            Property::Rotation => (1, Shape::Vec4, &[F32, I8, U8, I16, U16]),
            Property::Scale => (2, Shape::Vec3, &[F32]),
            Property::MorphTargetWeights => return Ok(None),
        };
        let Some(&bone) = self.numbers.get(&target.node().index()) else { return Ok(None) };
        self.file.check(Some(sampler.input()), &[Shape::Scalar], &[F32])?;
        self.file.check(Some(sampler.output()), &[shape], types)?;
        let reader = channel.reader(|buffer| self.file.buffer(buffer));
        let times: Vec<f32> = reader.read_inputs().into_iter().flatten().collect();
        let values: Vec<Vec4> = match reader.read_outputs() {
            Some(ReadOutputs::Rotations(turns)) => turns.into_f32().map(Vec4::from).collect(),
            Some(ReadOutputs::Translations(all) | ReadOutputs::Scales(all)) => {
                all.map(|it| Vec3::from(it).extend(0.0)).collect()
            }
            _ => Vec::new(),
        };
        let (curve, each) = match sampler.interpolation() {
            Interpolation::Step => (Curve::Step, 1),
            Interpolation::Linear => (Curve::Straight, 1),
            Interpolation::CubicSpline => (Curve::Spline, 3),
        };
        let is_sane = times.is_sorted()
            && times.iter().all(|time| time.abs() < 1e6)
            && values.iter().all(|value| value.abs_diff_eq(Vec4::ZERO, 1e6));
        if !is_sane || times.is_empty() || values.len() != each * times.len() {
            return Err(damaged("an animation's keys are out of order, out of range or missing"));
        }
        Ok(Some(Track { bone, part, curve, times, values }))
    }
}
