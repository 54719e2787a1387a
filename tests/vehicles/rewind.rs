use crate::rig::*;
use carom::rewind::Prediction;

/// A car that turns under power across loose planks, with a second asleep on one of its own.
fn busy() -> Rig {
    let mut rig = Spec { speed: 6.0, ..Spec::default() }.build();
    for (k, weight) in (1..).zip([2.0, 40.0, 300.0, 10.0]) {
        rig.block(Vec3::new(0.6, 0.04, 6.0), Vec3::new(1.0 + 2.0 * f64::from(k), 0.04, 0.0), |def| {
            def.mass = mass(weight)
        });
    }
    rig.block(Vec3::new(3.0, 0.1, 2.0), Vec3::new(-20.0, 0.1, 0.0), |def| def.mass = mass(400.0));
    let parked = Spec::default();
    let (_, spare) = parked.add_car(&mut rig.world, Vec3::new(-40.0, 0.0, 0.0), &parked.wheels());
    parked.add_car(&mut rig.world, Vec3::new(-20.0, 0.2, 0.0), &parked.wheels());
    rig.world.remove_vehicle(spare).unwrap();
    rig.drive(VehicleInput { steering: 0.2, throttle: 0.5, ..COAST }, 0.0);
    rig
}

fn hash_at(mut world: World, time: f64) -> u64 {
    world.advance_to(time).unwrap();
    world.state_hash()
}

#[test]
fn every_frame_rate_and_thread_count_gives_the_same_bits() {
    let play = |rate: u32, threads| {
        let mut rig = busy();
        rig.world.set_threads(threads).unwrap();
        for frame in 1..=4 * rate {
            rig.world.advance_to(f64::from(frame) / f64::from(rate)).unwrap();
            let input = if frame < 2 * rate { rig.state().input } else { VehicleInput { steering: -1.0, ..HANDBRAKE } };
            rig.world.set_vehicle_input(rig.car, &input).unwrap();
        }
        (rig.world.save().unwrap(), rig.wheels())
    };
    let first = play(1, 1);
    for (rate, threads) in [(7, 1), (60, 2), (144, 1), (1000, 1)] {
        assert!(play(rate, threads) == first, "{rate} frames a second");
    }
}

#[test]
fn clones_copies_and_snapshots_go_on_bit_for_bit_from_any_moment() {
    let (mut rig, mut copy) = (busy(), Spec::planar().build().world);
    let right = hash_at(rig.world.clone(), 3.0);
    for moment in 0..40 {
        rig.world.advance_to(f64::from(moment) * 0.0625).unwrap();
        let (bytes, now) = (rig.world.save().unwrap(), rig.world.state_hash());
        let loaded = World::load(&bytes).unwrap();
        assert!(loaded.state_hash() == now && loaded.save().unwrap() == bytes);
        copy.copy_from(&rig.world);
        assert_eq!([loaded, copy.clone(), rig.world.clone()].map(|world| hash_at(world, 3.0)), [right; 3]);
    }
}

#[test]
fn prediction_is_what_then_happens() {
    let (mut rig, mut prediction) = (busy(), Prediction::default());
    rig.world.predict(2.0, [], 0, &mut prediction).unwrap();
    for time in [0.31, 1.0, 2.0] {
        rig.world.advance_to(time).unwrap();
        assert_eq!(prediction.state_at(rig.chassis, time).unwrap(), rig.body());
    }
}

#[test]
fn input_gear_and_settings_are_in_the_hash() {
    let rig = busy();
    let changes: [fn(&mut World, VehicleId) -> carom::error::Result<()>; 3] = [
        |world, car| world.set_vehicle_input(car, &BRAKE),
        |world, car| world.set_vehicle_gear(car, 3),
        |world, car| world.set_wheel_def(car, 3, &WheelDef { friction: 2.0, ..world.wheel_def(car, 3)? }),
    ];
    for change in changes {
        let mut other = rig.world.clone();
        change(&mut other, rig.car).unwrap();
        assert_ne!(other.state_hash(), rig.world.state_hash());
        assert_eq!(other.first_difference(&rig.world), Some(rig.chassis));
    }
}

/// Gives changed bytes their checksum.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let end = bytes.len() - 8;
    let sum = xxhash_rust::xxh3::xxh3_64(&bytes[..end]);
    bytes[end..].copy_from_slice(&sum.to_le_bytes());
    bytes
}

#[test]
fn snapshot_without_its_cache_keeps_a_parked_vehicle_asleep_and_a_moving_one_going() {
    let mut rig = busy();
    rig.run(3.0);
    let mut bytes = rig.world.save().unwrap();
    // The cache's version.
    bytes[12] ^= 0x80;
    let mut loaded = Rig { world: World::load(&resealed(bytes)).unwrap(), ..rig };
    let parked = loaded.world.vehicle_state(loaded.world.vehicle_ids().last().unwrap()).unwrap().chassis;
    rig.run(1.0);
    loaded.run(1.0);
    near(loaded.body().position.distance(rig.body().position), 0.0, 1e-3);
    assert!(loaded.world.state(parked).unwrap().resting);
    loaded.world.remove_body(loaded.floor).unwrap();
    loaded.run(1.0);
    near(loaded.world.state(parked).unwrap().velocity.y, -G, 0.1);
}

#[test]
fn snapshot_with_any_byte_of_a_vehicle_changed_is_refused_or_runs() {
    let mut rig = Spec { speed: 5.0, lift: 0.2, ..Spec::default() }.build();
    rig.block(Vec3::new(9.0, 0.1, 2.0), Vec3::Y * 0.1, |def| def.mass = mass(400.0));
    rig.drive(THROTTLE, 0.105);
    let bytes = rig.world.save().unwrap();
    let state_end = 32 + u64::from_le_bytes(bytes[16..24].try_into().unwrap()) as usize;
    let mut refused = 0;
    for (at, flip) in (state_end - 1900..state_end).flat_map(|at| [0x01, 0x10, 0x80].map(|flip| (at, flip))) {
        let mut changed = bytes.clone();
        changed[at] ^= flip;
        let Ok(mut world) = World::load(&resealed(changed)).inspect_err(|_| refused += 1) else { continue };
        world.step(0.1).unwrap();
        assert!(world.body_ids().all(|body| world.state(body).unwrap().position.is_finite()), "byte {at}");
    }
    assert!(refused > 100);
}
