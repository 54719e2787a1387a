//! Every C call is tested from C, and has a form in C++, Python and C#.

use crate::{HEADER, Header, read};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Calls that a binding may leave out, and the call that does their job there.
const TWINS: [(&[&str], &str); 15] = [
    // Python's vectors have two numbers in a planar world.
    (&["body2d_set_position"], "body_set_position"),
    (&["body2d_set_velocity"], "body_set_velocity"),
    (&["body2d_apply_impulse"], "body_apply_impulse"),
    (&["body2d_apply_impulse_at"], "body_apply_impulse_at"),
    (&["body2d_apply_angular_impulse"], "body_apply_angular_impulse"),
    // Python and C# make every shape through an asset.
    (&["shape_add_sphere", "shape_add_point", "shape_add_plane", "shape_add_box"], "asset_build_primitive"),
    (&["shape_add_capsule", "shape_add_cylinder", "shape_add_ellipsoid"], "asset_build_primitive"),
    (&["shape_add_hull"], "asset_build_hull"),
    (&["shape_add_polygon"], "asset_build_polygon"),
    (&["shape_add_chain"], "asset_build_chain"),
    (&["shape_add_mesh", "shape_set_one_sided", "shape_set_smooth_angle"], "asset_build_mesh"),
    (&["shape_add_height_field"], "asset_build_height_field"),
    (&["shape_add_compound", "shape_add_compound2d"], "asset_build_compound"),
    // It is only a quicker way to one field.
    (&["body2d_peek_angle"], "body2d_get_state"),
    // In C# a stroke carries its trial.
    (&["cue_get_trials"], "cue_get_stroke"),
];

/// The source of each language, the ending of its files, and the file that only declares the calls.
const BINDINGS: [(&str, &str, &str); 3] = [
    ("include", "hpp", ""),
    ("bindings/python/carom", "py", "_native.py"),
    ("bindings/csharp/Carom", "cs", "Native.g.cs"),
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The names of the calls that some files make, without `carom_`. A comment makes none.
fn calls_in(folder: &str, ending: &str, declarations: &str) -> BTreeSet<String> {
    let mut files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    files.retain(|file| file.extension().is_some_and(|it| it == ending) && file.file_name().unwrap() != declarations);
    let text: String = files.iter().map(read).collect();
    let code = text.lines().filter(|line| !["//", "# "].iter().any(|mark| line.trim_start().starts_with(mark)));
    let words = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.filter_map(|word| word.strip_prefix("carom_")).map(str::to_owned).collect()
}

fn declared(header: &str) -> Vec<String> {
    Header::parse(header).unwrap().functions.iter().map(|function| function.name.replacen("carom_", "", 1)).collect()
}

/// A definition's defaults are no feature: a binding may state all its fields instead.
fn without_a_form(header: &str, calls: &BTreeSet<String>) -> Vec<String> {
    let has_twin = |name: &str| TWINS.iter().any(|(names, twin)| names.contains(&name) && calls.contains(*twin));
    let missing = |name: &String| !(calls.contains(name) || has_twin(name) || name.ends_with("_def_init"));
    declared(header).into_iter().filter(missing).collect()
}

#[test]
fn every_call_is_made_by_a_c_test() {
    let calls = &calls_in("tests/c", "c", "") | &calls_in("tests/c", "h", "");
    let missed: Vec<_> = declared(HEADER).into_iter().filter(|name| !calls.contains(name)).collect();
    assert!(missed.is_empty(), "nothing in tests/c calls {missed:#?}");
}

#[test]
fn every_call_has_a_form_in_each_language_and_a_new_one_has_none() {
    let step = "CaromStatus carom_world_step(";
    let grown = HEADER.replacen(step, &format!("CaromStatus carom_world_later(CaromWorld *world);\n{step}"), 1);
    for (folder, ending, declarations) in BINDINGS {
        let calls = calls_in(folder, ending, declarations);
        assert_eq!(without_a_form(HEADER, &calls), [""; 0], "these calls have no form in {folder}");
        assert_eq!(without_a_form(&grown, &calls), ["world_later"]);
    }
}
