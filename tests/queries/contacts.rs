//! A body's present contacts.

use crate::support::*;
use carom::query::{Contact, QueryFilter};

fn contacts(sim: &Sim, body: BodyId) -> Vec<Contact> {
    let mut found = Vec::new();
    sim.contacts(body, &QueryFilter::default(), &mut found).unwrap();
    found
}

#[test]
fn a_ball_rolling_down_a_slope_presses_with_its_weight_times_the_cosine() {
    let (mut sim, normal) = (PLAIN.earth(stone()), v(0.5, 0.75f64.sqrt(), 0.0));
    let [slope, roller] = sim.add_all([wall(normal, ZERO), ball(0.1).at(0.1 * normal).mass(2.0)]);
    sim.run_to(0.73);
    for (body, other, sign) in [(roller, slope, 1.0), (slope, roller, -1.0)] {
        let [contact] = contacts(&sim, body)[..] else { panic!("not one contact") };
        assert_eq!(contact.other, other);
        exact(contact.normal, sign * normal);
        exact(contact.point, sim.position(roller) - 0.1 * normal);
        exact(contact.force, 2.0 * G * normal.y);
    }
}

#[test]
fn the_lower_of_two_crates_bears_both_awake_and_asleep() {
    let mut sim = PLAIN.earth(stone());
    let [ground, lower, upper] =
        sim.add_all([floor(), cube(0.5).at(0.5 * Y).mass(3.0), cube(0.5).at(1.5 * Y).mass(2.0)]);
    for time in [0.4, 5.0] {
        sim.run_to(time);
        let [below, above] = contacts(&sim, lower)[..] else { panic!("not two contacts") };
        assert_eq!((below.other, above.other), (ground, upper));
        near(below.force, 5.0 * G, 0.02);
        near(above.force, 2.0 * G, 0.02);
        within(above.point, Y, 0.02);
        within(above.normal, -Y, 1e-3);
    }
    assert!(sim.all_resting());
}

#[test]
fn whatever_touches_is_a_contact_before_any_step_unless_it_could_not_collide() {
    let mut sim = PLAIN.space(elastic());
    let ghost = ball(0.5).at(Y).with(|def| def.filter.mask = 0);
    let [body, beside, _, _, sensor] =
        sim.add_all([ball(0.5), cube(0.5).at(X), ball(0.5).at(-1.01 * X), ghost, ball(2.0).fixed().sensor()]);
    assert!(matches!(contacts(&sim, body)[..], [contact] if contact.other == beside && contact.force == 0.0));
    let mut found = Vec::new();
    sim.contacts(body, &QueryFilter { sensors: true, ignore: beside, ..QueryFilter::default() }, &mut found).unwrap();
    assert!(matches!(found[..], [contact] if contact.other == sensor));
    sim.set_position(beside, 2.0 * X).unwrap();
    assert_eq!(contacts(&sim, body), []);
}
