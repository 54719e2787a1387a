//! Many bodies in one call.

use super::body_def::CaromBodyDef;
use super::body2d_def::CaromBody2dDef;
use super::code::bits;
use super::guard::{CaromWorld, edit, read};
use super::planar;
use super::pointer::{self, Out, Room};
use super::sized::{OutArray, read_defs};
use super::status::{CaromStatus, Outcome};
use super::value::CaromBodyId;
use crate::body::{BodyId, Id};
use crate::error::{Error, Result};
use crate::limits::MAX_OBJECTS;
use crate::math::{Pose, Vec3};
use crate::world::World;

/// What a bulk read gives of each body: any of the bits `CAROM_READ_*`. The numbers follow each other in the order of
/// the bits, lowest first.
pub type CaromRead = u32;
/// Three numbers: the origin's x, y, z, in m.
pub const CAROM_READ_POSITION: CaromRead = 1;
/// Four numbers: the quaternion's x, y, z, w.
pub const CAROM_READ_ROTATION: CaromRead = 2;
/// Three numbers: the velocity of the centre of mass, in m/s.
pub const CAROM_READ_VELOCITY: CaromRead = 4;
/// Three numbers: the spin about the world's axes, in rad/s.
pub const CAROM_READ_ANGULAR_VELOCITY: CaromRead = 8;
/// Two numbers, in a planar world: the origin's x, y, in m.
pub const CAROM_READ_POSITION_2D: CaromRead = 16;
/// One number, in a planar world: the angle, in rad, from -pi to pi.
pub const CAROM_READ_ANGLE: CaromRead = 32;
/// Two numbers, in a planar world: the velocity of the centre of mass, in m/s.
pub const CAROM_READ_VELOCITY_2D: CaromRead = 64;
/// One number, in a planar world: the spin, in rad/s.
pub const CAROM_READ_SPIN: CaromRead = 128;

/// How many numbers each bit gives.
const WIDTHS: [usize; 8] = [3, 4, 3, 3, 2, 1, 2, 1];
const PLANAR: CaromRead = CAROM_READ_POSITION_2D | CAROM_READ_ANGLE | CAROM_READ_VELOCITY_2D | CAROM_READ_SPIN;
const MOTION: CaromRead = CAROM_READ_VELOCITY | CAROM_READ_ANGULAR_VELOCITY | CAROM_READ_VELOCITY_2D | CAROM_READ_SPIN;

trait Number: Copy {
    fn from_double(value: f64) -> Self;
}

impl Number for f64 {
    fn from_double(value: f64) -> Self {
        value
    }
}

impl Number for f32 {
    fn from_double(value: f64) -> Self {
        value as f32
    }
}

/// Writes one row of numbers for each body into the caller's array.
struct Rows<T> {
    what: CaromRead,
    next: *mut T,
    /// In bytes.
    stride: usize,
    /// How many more rows there is room for.
    left: usize,
}

impl<T: Number> Rows<T> {
    /// With room for no rows, until the caller has checked the array and set `left`.
    fn new(world: &World, what: CaromRead, numbers: *mut T, stride: u32) -> Result<Self> {
        if bits("what", what, (1 << WIDTHS.len()) - 1, "CAROM_READ_*")? == 0 {
            return Err(Error::invalid("what is zero, so there is nothing to read"));
        }
        if what & PLANAR != 0 {
            planar::check(world)?;
        }
        let number = size_of::<T>();
        let row = (0..WIDTHS.len()).filter(|bit| what >> bit & 1 != 0).map(|bit| WIDTHS[bit] * number).sum();
        let stride = if stride == 0 { row } else { stride as usize };
        if stride < row {
            Err(Error::invalid(format!("stride is {stride}, but one body's numbers take {row} bytes")))
        } else if !stride.is_multiple_of(number) {
            Err(Error::invalid(format!("stride is {stride}, which is not a multiple of {number} bytes")))
        } else {
            Ok(Self { what, next: numbers, stride, left: 0 })
        }
    }

    #[inline(always)]
    fn push(&mut self, pose: Pose, velocity: Vec3, spin: Vec3) {
        self.left = self.left.checked_sub(1).expect("a bulk read has room for every body");
        let (what, mut at) = (self.what, self.next);
        let mut put = |bit: CaromRead, values: &[f64]| {
            if what & bit != 0 {
                for &value in values {
                    // SAFETY: this row is within the checked array, and `new` found room in it for what is asked.
                    unsafe { at.write(T::from_double(value)) };
                    at = at.wrapping_add(1);
                }
            }
        };
        put(CAROM_READ_POSITION, &pose.position.to_array());
        put(CAROM_READ_ROTATION, &pose.rotation.to_array());
        put(CAROM_READ_VELOCITY, &velocity.to_array());
        put(CAROM_READ_ANGULAR_VELOCITY, &spin.to_array());
        if what & PLANAR != 0 {
            put(CAROM_READ_POSITION_2D, &[pose.position.x, pose.position.y]);
            if what & CAROM_READ_ANGLE != 0 {
                put(CAROM_READ_ANGLE, &[planar::angle(pose.rotation)]);
            }
            put(CAROM_READ_VELOCITY_2D, &[velocity.x, velocity.y]);
            put(CAROM_READ_SPIN, &[spin.z]);
        }
        self.next = self.next.wrapping_byte_add(self.stride);
    }

    fn push_bodies(&mut self, world: &World, bodies: impl Iterator<Item = BodyId>) -> Outcome {
        for body in bodies {
            let state = world.state(body)?;
            let pose = Pose { position: state.position, rotation: state.rotation };
            self.push(pose, state.velocity, state.angular_velocity);
        }
        Ok(())
    }
}

unsafe fn read_all<T: Number>(
    world: *const CaromWorld,
    what: CaromRead,
    numbers: *mut T,
    stride: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let mut rows = Rows::new(world, what, numbers, stride)?;
        rows.left = Room::new("numbers", numbers, rows.stride, capacity, count)?.claim(world.body_count())?;
        if rows.left == 0 {
            Ok(())
        } else if what & MOTION == 0 {
            world.for_each_pose(|pose| rows.push(pose, Vec3::ZERO, Vec3::ZERO));
            Ok(())
        } else {
            rows.push_bodies(world, world.body_ids())
        }
    })
}

unsafe fn read_listed<T: Number>(
    world: *const CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut T,
    stride: u32,
) -> CaromStatus {
    read(world, |world| {
        let bodies = pointer::slice("bodies", bodies, count, MAX_OBJECTS)?;
        let mut rows = Rows::new(world, what, numbers, stride)?;
        rows.left = pointer::check_array("numbers", numbers, count, rows.stride)?;
        if let Some(index) = bodies.iter().position(|&body| !world.contains(Id(body))) {
            world.pose(Id(bodies[index])).map_err(|error| pointer::at_index("bodies", index, &error))?;
        }
        rows.push_bodies(world, bodies.iter().map(|&body| Id(body)))
    })
}

/// Adds `count` bodies, all or none, and gives their ids in `bodies`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_add(
    world: *mut CaromWorld,
    defs: *const CaromBodyDef,
    count: u64,
    bodies: *mut CaromBodyId,
) -> CaromStatus {
    edit(world, |world| {
        let defs = read_defs("defs", defs, count, MAX_OBJECTS, CaromBodyDef::decode)?;
        Out::optional("bodies", bodies, count)?.put_all(world.add_bodies(&defs)?.iter().map(|body| body.0))
    })
}

/// Adds `count` bodies to a planar world, all or none, and gives their ids in `bodies`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies2d_add(
    world: *mut CaromWorld,
    defs: *const CaromBody2dDef,
    count: u64,
    bodies: *mut CaromBodyId,
) -> CaromStatus {
    edit(world, |world| {
        planar::check(world)?;
        let defs = read_defs("defs", defs, count, MAX_OBJECTS, CaromBody2dDef::decode)?;
        Out::optional("bodies", bodies, count)?.put_all(world.add_bodies(&defs)?.iter().map(|body| body.0))
    })
}

/// Gives the id of every body, in rising order, and their `count`. With `bodies` null and `capacity` zero it only
/// counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_get_bodies(
    world: *const CaromWorld,
    bodies: *mut CaromBodyId,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let ids = world.body_ids().map(|body| body.0);
        OutArray::plain("bodies", bodies, capacity, count)?.put(world.body_count(), ids)
    })
}

/// Gives `what` of every body, in the order of `carom_world_get_bodies`, and their `count`. This is the fastest way to
/// read poses. Each body's numbers start `stride` bytes after the last's, or straight after them if `stride` is zero;
/// the bytes between are left alone. `capacity` is in bodies. With `numbers` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_read_doubles(
    world: *const CaromWorld,
    what: CaromRead,
    numbers: *mut f64,
    stride: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read_all(world, what, numbers, stride, capacity, count)
}

/// As `carom_world_read_doubles`, in floats for a renderer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_world_read_floats(
    world: *const CaromWorld,
    what: CaromRead,
    numbers: *mut f32,
    stride: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read_all(world, what, numbers, stride, capacity, count)
}

/// Gives `what` of each of `count` bodies. Each body's numbers start `stride` bytes after the last's, or straight after
/// them if `stride` is zero; the bytes between are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_read_doubles(
    world: *const CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut f64,
    stride: u32,
) -> CaromStatus {
    read_listed(world, bodies, count, what, numbers, stride)
}

/// As `carom_bodies_read_doubles`, in floats for a renderer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_bodies_read_floats(
    world: *const CaromWorld,
    bodies: *const CaromBodyId,
    count: u64,
    what: CaromRead,
    numbers: *mut f32,
    stride: u32,
) -> CaromStatus {
    read_listed(world, bodies, count, what, numbers, stride)
}
