//! Box3D through its raw C API.
//!
//! SAFETY, throughout: every id comes from the world that `Box3d` owns, definitions start from
//! Box3D's defaults, and meshes outlive the world.

mod games;

use super::{larger, smaller};
use crate::games::{Game, GameWorld};
use crate::*;
use boxddd_sys::ffi::*;

pub struct Box3d {
    world: b3WorldId,
    bodies: Vec<b3BodyId>,
    meshes: Vec<*mut b3MeshData>,
    substeps: i32,
}

fn vec3([x, y, z]: V3) -> b3Vec3 {
    b3Vec3 { x: x as f32, y: y as f32, z: z as f32 }
}

fn array(v: b3Vec3) -> V3 {
    [v.x, v.y, v.z].map(f64::from)
}

/// Notes a cast's hit in the `Option<f32>` at `nearest`, and clips the cast to it.
unsafe extern "C" fn keep_nearest(
    _: b3ShapeId,
    _: b3Pos,
    _: b3Vec3,
    fraction: f32,
    _: u64,
    _: i32,
    _: i32,
    nearest: *mut std::ffi::c_void,
) -> f32 {
    unsafe { nearest.cast::<Option<f32>>().write(Some(fraction)) };
    fraction
}

impl Box3d {
    /// `smooth` keeps bodies from catching on the edges between triangles.
    fn add_mesh(
        &mut self,
        body: b3BodyId,
        def: &b3ShapeDef,
        mut vertices: Vec<b3Vec3>,
        triangles: &[[u32; 3]],
        smooth: bool,
    ) -> b3ShapeId {
        let mut indices: Vec<_> = triangles.iter().flatten().map(|&i| i as i32).collect();
        unsafe {
            let mesh_def = b3MeshDef {
                vertices: vertices.as_mut_ptr(),
                vertexCount: vertices.len() as i32,
                indices: indices.as_mut_ptr(),
                triangleCount: triangles.len() as i32,
                identifyEdges: smooth,
                ..std::mem::zeroed()
            };
            let mesh = b3CreateMesh(&mesh_def, std::ptr::null_mut(), 0);
            assert!(!mesh.is_null());
            self.meshes.push(mesh);
            b3CreateMeshShape(body, def, mesh, vec3([1.0; 3]))
        }
    }

    fn add(&mut self, body: &Body, scene: &Scene, s: &Settings) {
        unsafe {
            let mut def = b3DefaultBodyDef();
            def.type_ = if body.fixed { b3BodyType_b3_staticBody } else { b3BodyType_b3_dynamicBody };
            def.position = vec3(body.position);
            def.linearVelocity = vec3(body.velocity);
            def.angularVelocity = vec3(body.spin);
            def.isBullet = s.is_bullet(body);
            def.allowFastRotation = s.flag("tuned", false) && matches!(body.shape, Shape::Ball(_));
            def.enableContactRecycling = s.flag("recycle", true);
            def.sleepThreshold = 0.05;
            let id = b3CreateBody(self.world, &def);
            self.bodies.push(id);

            let mut def = b3DefaultShapeDef();
            def.density = body.density as f32;
            def.baseMaterial.friction = body.material.friction as f32;
            def.baseMaterial.restitution = body.material.restitution as f32;
            def.baseMaterial.rollingResistance = body.material.rolling as f32;
            if scene.no_collisions {
                def.filter.maskBits = 0;
            }
            match &body.shape {
                &Shape::Ball(r) => {
                    b3CreateSphereShape(id, &def, &b3Sphere { center: vec3([0.0; 3]), radius: r as f32 })
                }
                &Shape::Cuboid([x, y, z]) => {
                    let hull = b3MakeBoxHull(x as f32, y as f32, z as f32);
                    b3CreateHullShape(id, &def, (&raw const hull).cast())
                }
                &Shape::Capsule { radius, half_segment } => {
                    let [center1, center2] = [-half_segment, half_segment].map(|y| vec3([0.0, y, 0.0]));
                    b3CreateCapsuleShape(id, &def, &b3Capsule { center1, center2, radius: radius as f32 })
                }
                Shape::Mesh { vertices, triangles } => {
                    let vertices = vertices.iter().copied().map(vec3).collect();
                    self.add_mesh(id, &def, vertices, triangles, s.flag("tuned", false))
                }
                Shape::Wall { .. } => unreachable!("Box3D has no planes"),
            };
        }
    }
}

impl Engine for Box3d {
    const NAME: &str = "box3d";
    const HAS_ROLLING_RESISTANCE: bool = true;

    fn new(scene: &Scene, s: &Settings) -> Self {
        assert!(!scene.planar, "Box3D has no planar worlds");
        unsafe {
            // `unit` scales the slop and margins only: speeds keep their values in m/s.
            b3SetLengthUnitsPerMeter(1.0);
            let mut def = b3DefaultWorldDef();
            b3SetLengthUnitsPerMeter(s.or("unit", 1.0) as f32);
            def.gravity = vec3([0.0, -scene.gravity, 0.0]);
            def.enableSleep = scene.sleep;
            def.enableContinuous = s.flag("continuous", true);
            def.workerCount = s.or("threads", 1.0) as u32;
            def.frictionCallback = Some(larger);
            def.restitutionCallback = Some(smaller);
            def.contactSpeed = s.or("push", def.contactSpeed.into()) as f32;
            if s.flag("tuned", false) {
                def.restitutionThreshold = 0.0;
                def.maximumLinearSpeed = 1e5;
            }
            let substeps = s.or("substeps", 4.0) as i32;
            let mut this = Self { world: b3CreateWorld(&def), bodies: Vec::new(), meshes: Vec::new(), substeps };
            for body in &scene.bodies {
                this.add(&body.boxed(), scene, s);
            }
            for joint in &scene.joints {
                let mut def = b3DefaultSphericalJointDef();
                def.base.bodyIdA = this.bodies[joint.a];
                def.base.bodyIdB = this.bodies[joint.b];
                def.base.localFrameA.p = vec3(joint.anchor);
                def.base.localFrameB.p = vec3(joint.anchor.map(|x| -x));
                b3CreateSphericalJoint(this.world, &def);
            }
            this
        }
    }

    fn load_game(game: &Game, s: &Settings) -> Box<dyn GameWorld> {
        Box::new(games::load(game, s))
    }

    fn step(&mut self, dt: f64) {
        unsafe { b3World_Step(self.world, dt as f32, self.substeps) }
    }

    fn state(&self, body: usize) -> State {
        let id = self.bodies[body];
        unsafe {
            let q = b3Body_GetRotation(id);
            State {
                position: array(b3Body_GetPosition(id)),
                rotation: [q.v.x, q.v.y, q.v.z, q.s].map(f64::from),
                velocity: array(b3Body_GetLinearVelocity(id)),
                spin: array(b3Body_GetAngularVelocity(id)),
            }
        }
    }

    fn cast(&self, origin: V3, direction: V3, radius: f64, length: f64) -> Option<f64> {
        let (origin, translation, mut fraction) = (vec3(origin), vec3(direction.map(|x| x * length)), None::<f32>);
        unsafe {
            if radius == 0.0 {
                let result = b3World_CastRayClosest(self.world, origin, translation, b3DefaultQueryFilter());
                fraction = result.hit.then_some(result.fraction);
            } else {
                let ball = b3ShapeProxy { points: &vec3([0.0; 3]), count: 1, radius: radius as f32 };
                let (filter, nearest) = (b3DefaultQueryFilter(), (&raw mut fraction).cast());
                b3World_CastShape(self.world, origin, &ball, translation, filter, Some(keep_nearest), nearest);
            }
        }
        fraction.map(|fraction| f64::from(fraction) * length)
    }

    fn add_alike(&mut self, bodies: &[Body], scene: &Scene, s: &Settings) {
        bodies.iter().for_each(|body| self.add(body, scene, s));
    }

    fn remove_from(&mut self, first: usize) -> usize {
        self.bodies.drain(first..).for_each(|body| unsafe { b3DestroyBody(body) });
        unsafe { b3World_GetCounters(self.world).bodyCount as usize }
    }

    fn set_spin(&mut self, body: usize, spin: V3) {
        unsafe { b3Body_SetAngularVelocity(self.bodies[body], vec3(spin)) }
    }
}

impl Drop for Box3d {
    fn drop(&mut self) {
        unsafe {
            b3DestroyWorld(self.world);
            self.meshes.iter().for_each(|&mesh| b3DestroyMesh(mesh));
        }
    }
}
