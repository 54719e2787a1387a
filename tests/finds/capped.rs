//! Requests far past the limits, each made in a child process whose memory and CPU time are capped.

use crate::kit::{ball, world};
use carom::error::ErrorKind;
use carom::ffi::{shape::carom_shape_add_mesh, status::CAROM_ERROR_LIMIT, value::CaromVec3, world::*};
use std::process::Command;

/// Room for the test program itself. The pairs of 10,000 bodies, or 2³² triangles, would need many times more.
const MEMORY: libc::rlim_t = 512 << 20;
const CPU_SECONDS: libc::rlim_t = 5;
const IN_CHILD: &str = "CAROM_CAPPED";
const DONE: &str = "finished within the caps";

/// Runs the calling test again in a child, and `request` there under the caps.
fn capped(request: impl FnOnce()) {
    if std::env::var_os(IN_CHILD).is_some() {
        for (resource, cap) in [(libc::RLIMIT_AS, MEMORY), (libc::RLIMIT_CPU, CPU_SECONDS), (libc::RLIMIT_CORE, 0)] {
            // SAFETY: the limit outlives the call.
            assert_eq!(unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: cap, rlim_max: cap }) }, 0);
        }
        assert!(Vec::<u8>::new().try_reserve(MEMORY as usize).is_err(), "the cap on memory does not hold");
        request();
        return println!("{DONE}");
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new(std::env::current_exe().unwrap());
    let child = command.args([&test, "--exact", "--nocapture"]).env(IN_CHILD, "1").output().unwrap();
    assert!(child.status.success() && String::from_utf8_lossy(&child.stdout).contains(DONE), "{child:?}");
}

#[test]
fn ten_thousand_bodies_at_one_point_are_refused() {
    capped(|| {
        let mut world = world();
        let def = ball(&mut world, 0.5);
        assert_eq!(world.add_bodies(&vec![def; 10_000]).unwrap_err().kind, ErrorKind::Limit);
        assert_eq!(world.body_count(), 0);
        let refusals = (0..10_000).filter_map(|_| world.add_body(&def).err());
        assert_eq!(refusals.filter(|error| error.kind == ErrorKind::Limit).count(), 10_000 - 256);
    });
}

#[test]
fn a_step_of_a_million_seconds_is_refused() {
    capped(|| {
        let mut world = world();
        let def = ball(&mut world, 0.5);
        world.add_bodies(&[def; 8]).unwrap();
        assert_eq!(world.step(1e6).unwrap_err().kind, ErrorKind::Limit);
        assert_eq!(world.advance_to(1e6).unwrap_err().kind, ErrorKind::Limit);
        assert_eq!(world.time(), 0.0);
    });
}

#[test]
fn a_mesh_that_claims_four_billion_triangles_is_refused() {
    capped(|| {
        let (mut world, mut shape, vertices) = (std::ptr::null_mut(), 0, [CaromVec3::default(); 3]);
        let (triangle, materials) = ([0, 1, 2], std::ptr::null());
        // SAFETY: the world is live until the last line, and a count past the limit is refused before any is read.
        unsafe {
            carom_world_create(&CaromWorldDef::default(), &mut world);
            let status =
                carom_shape_add_mesh(world, vertices.as_ptr(), 3, triangle.as_ptr(), 1 << 32, materials, &mut shape);
            assert_eq!((status, shape), (CAROM_ERROR_LIMIT, 0));
            carom_world_destroy(world);
        }
    });
}
