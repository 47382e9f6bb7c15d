//! Solid, clipping or ejecting, and moving the body accordingly.

use oddmoves_core::DT;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::physics::GRAVITY;

use crate::skeleton::BONE_COUNT;
use crate::{Event, Noclip};

/// The furthest that a bone may go in one physics step while a wall is near. Longer steps pass
/// thin walls, or stop one bone and let its neighbour fly on.
const SAFE_STEP: f32 = 0.075;
const MAX_SUBSTEPS: f32 = 40.0;
/// A knock of less than this, in m/s, is a landing and not a crash.
const CRASH_SPEED: f32 = 6.0;

/// A throw that has gone on this long is pinned under steel, and the body goes back to its checkpoint.
const PINNED_SECONDS: f32 = 7.0;

/// How the body meets the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// It collides.
    #[default]
    Solid,
    /// The button is held: it passes through everything.
    Clipping,
    /// The button was let go inside something: it is being thrown out.
    Ejecting,
}

#[derive(Clone, Default)]
pub(crate) struct Clip {
    pub phase: Phase,
    /// Time in this phase.
    pub seconds: f32,
    /// The part of that time spent moving slowly.
    pub dawdled: f32,
    pub centre_inside: bool,
    pub in_glass: bool,
    pub bones_inside: [bool; BONE_COUNT],
    /// Whether the body is solid and lies against something.
    pub touching: bool,
    /// Time spent lying still.
    still: f32,
    /// Speed lost so far in a collision that is still going on.
    knocked: f32,
    pub ejections: u32,
    pub crashes: u32,
}

impl Clip {
    pub fn restart(&mut self) {
        *self = Self {
            seconds: 1.0,
            ejections: self.ejections,
            crashes: self.crashes,
            ..Self::default()
        };
    }
}

impl Noclip {
    pub(crate) fn update_phase(&mut self, held: bool, events: &mut Vec<Event>) {
        let is_clear = || {
            !self.clip.bones_inside.contains(&true)
                && !self.ragdoll.touches_scenery(&self.physics, 0.0)
        };
        let change = match self.clip.phase {
            Phase::Solid | Phase::Ejecting if held => Some((Phase::Clipping, Event::Clipped)),
            Phase::Clipping if !held && is_clear() => Some((Phase::Solid, Event::Solidified)),
            Phase::Clipping if !held => Some((Phase::Ejecting, Event::Released)),
            Phase::Ejecting if is_clear() => Some((Phase::Solid, Event::Ejected)),
            // A level may start the body inside something.
            Phase::Solid if self.clip.centre_inside && self.is_buried() => {
                Some((Phase::Ejecting, Event::Released))
            }
            _ => None,
        };
        self.clip.seconds += DT;
        self.clip.dawdled += DT * f32::from(self.velocity().length() < 14.0);
        if let Some((phase, event)) = change {
            if phase == Phase::Clipping && self.clip.touching && !self.is_near_steel(0.1) {
                self.ragdoll.push(&mut self.physics, Vec3::NEG_Y * self.tuning.plunge);
            }
            self.clip.ejections += u32::from(event == Event::Ejected);
            self.clip = Clip { phase, seconds: 0.0, dawdled: 0.0, touching: false, ..self.clip };
            events.push(event);
        }
    }

    fn is_near_steel(&self, margin: f32) -> bool {
        self.world.setting.materials.has_steel()
            && self.ragdoll.touches_steel(&self.physics, margin)
    }

    pub(crate) fn is_pinned(&self) -> bool {
        self.phase() == Phase::Ejecting && self.clip.seconds > PINNED_SECONDS
    }

    /// The centre alone is not enough: a body draped over a rail has its centre in the rail.
    fn is_buried(&self) -> bool {
        self.clip.bones_inside.contains(&true)
    }

    /// Steps the physics, and gives the speed that collisions took away.
    pub(crate) fn move_body(&mut self, stick: Vec2, events: &mut Vec<Event>) -> f32 {
        if self.falls_asleep(stick) {
            return 0.0;
        }
        let solid = self.phase() == Phase::Solid;
        self.ragdoll.set_solid(&mut self.physics, solid);
        let weightless = self.clip.bones_inside.map(|inside| inside && !solid);
        self.ragdoll.each_body(&mut self.physics, |index, body| {
            body.set_gravity_scale(f32::from(!weightless[index]), true)
        });
        self.keep_above_depth_limit();

        let before = self.velocity();
        let substeps = self.substeps_needed(solid);
        self.physics.integration_parameters.dt = DT / substeps as f32;
        // A hard stop has to travel along the whole chain of joints within one step.
        self.physics.integration_parameters.num_internal_pgs_iterations = substeps.min(12) as usize;
        (0..substeps).for_each(|_| self.physics.step());

        let was_inside = self.is_inside();
        self.sense_surroundings();
        if was_inside != self.is_inside() {
            events.push(if was_inside { Event::Left } else { Event::Entered });
        }
        let is_on_steel = self.is_near_steel(0.3);
        let knock = if solid || is_on_steel {
            (self.velocity().distance(before) - 2.0 * GRAVITY * DT).max(0.0)
        } else {
            0.0
        };
        let earlier = self.clip.knocked;
        self.clip.knocked = if knock > 0.2 { earlier + knock } else { 0.0 };
        if earlier < CRASH_SPEED && self.clip.knocked >= CRASH_SPEED {
            self.clip.crashes += 1;
            events.push(Event::Crashed(earlier + before.length()));
            events.extend(is_on_steel.then_some(Event::Clanged));
        }
        knock
    }

    /// Motors and friction never quite agree, so a body left to itself would creep for ever.
    fn falls_asleep(&mut self, stick: Vec2) -> bool {
        let is_still = self.is_touching()
            && stick == Vec2::ZERO
            && self.ragdoll.fastest_bone(&self.physics) < 0.3;
        self.clip.still = if is_still { self.clip.still + DT } else { 0.0 };
        let is_asleep = self.clip.still > 0.5;
        if is_asleep {
            self.ragdoll
                .each_body(&mut self.physics, |_, body| body.set_vels(Default::default(), true));
        }
        is_asleep
    }

    fn substeps_needed(&self, solid: bool) -> u32 {
        let travel = self.ragdoll.fastest_bone(&self.physics) * DT;
        let wall_is_near = travel > SAFE_STEP
            && match solid {
                true => self.ragdoll.touches_scenery(&self.physics, travel + 0.2),
                false => self.is_near_steel(travel + 0.2),
            };
        if wall_is_near { (travel / SAFE_STEP).ceil().min(MAX_SUBSTEPS) as u32 } else { 1 }
    }

    /// The last ten metres are a cushion, and the limit itself a floor.
    fn keep_above_depth_limit(&mut self) {
        let (room, sinking) = (self.centre().y + self.tuning.depth_limit, -self.velocity().y);
        let too_fast = sinking - room.max(0.0) * 6.0;
        if room < 10.0 && too_fast > 0.0 {
            self.ragdoll.push(&mut self.physics, Vec3::Y * too_fast);
        }
        if room < 0.0 {
            self.ragdoll.each_body(&mut self.physics, |_, body| {
                body.set_translation(body.translation() - Vec3::Y * room, true)
            });
        }
    }

    pub(crate) fn sense_surroundings(&mut self) {
        self.clip.bones_inside =
            self.ragdoll_bones().map(|bone| self.is_solid_at(bone.translation));
        self.clip.centre_inside = self.is_solid_at(self.centre());
        self.clip.in_glass =
            self.is_inside() && self.world.setting.materials.is_glass_at(self.centre());
        self.clip.touching = self.phase() == Phase::Solid
            && self.clip.seconds > 0.1
            && self.ragdoll.touches_scenery(&self.physics, 0.08);
    }

    /// How the body meets the world.
    pub fn phase(&self) -> Phase {
        self.clip.phase
    }

    /// Whether the body's centre is inside something.
    pub fn is_inside(&self) -> bool {
        self.clip.centre_inside
    }

    /// Whether the body is solid, and lies against something.
    pub fn is_touching(&self) -> bool {
        self.clip.touching
    }
}
