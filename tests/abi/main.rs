//! The header and what is made from it are up to date, agree with the C compiler, and only ever grow.

#[path = "../../xtask/src/abi/mod.rs"]
mod abi;
mod coverage;

use abi::{frozen, header::Header};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// What build.rs has just made of `src/ffi`.
const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/carom.h"));

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap().replace("\r\n", "\n")
}

fn header() -> Header {
    Header::parse(HEADER).unwrap()
}

/// What freezing says of the header with one passage replaced.
fn freeze_after(old: &str, new: &str) -> Result<String, String> {
    assert!(HEADER.contains(old), "the header has no `{old}`");
    frozen::extended(&read(frozen::PATH), &Header::parse(&HEADER.replacen(old, new, 1))?)
}

#[test]
fn generated_files_are_up_to_date() {
    for (path, text) in abi::generated_files(HEADER).unwrap() {
        assert!(read(path) == text, "{path} is stale: run `cargo xtask generate`");
    }
}

#[test]
fn everything_frozen_still_holds_and_everything_new_is_frozen() {
    let list = read(frozen::PATH);
    let extended = frozen::extended(&list, &header()).unwrap_or_else(|error| panic!("{error}"));
    let new: Vec<_> = frozen::listed(&extended).difference(&frozen::listed(&list)).cloned().collect();
    assert!(new.is_empty(), "run `cargo xtask generate` to freeze {new:#?}");
}

#[test]
fn freezing_allows_additions() {
    let grown = freeze_after("} CaromImpact;", "double later;\n} CaromImpact;").unwrap();
    assert!(grown.contains(" later double\n"));
    let added = freeze_after("CaromStatus carom_world_step(", "void carom_later(void);\nCaromStatus carom_world_step(");
    assert!(added.unwrap().contains("function carom_later() void\n"));
}

#[test]
fn freezing_refuses_whatever_would_break_a_compiled_program() {
    for (old, new, named) in [
        ("CaromStatus carom_world_step(", "CaromStatus carom_world_tick(", "function carom_world_step"),
        ("double dt)", "float dt)", "function carom_world_step"),
        ("#define CAROM_BODY_STATIC 1", "#define CAROM_BODY_STATIC 7", "constant CAROM_BODY_STATIC 1"),
        ("typedef uint32_t CaromStatus;", "typedef uint64_t CaromStatus;", "alias CaromStatus"),
        ("double elastic;", "double early;\ndouble elastic;", "field CaromMaterialDef 008 elastic"),
        ("} CaromQuat;", "double later;\n} CaromQuat;", "size CaromQuat 32"),
        ("} CaromImpact;", "uint32_t later;\n} CaromImpact;", "explicit padding"),
        ("} CaromImpact;", "size_t later;\n} CaromImpact;", "not a fixed-width type"),
        ("} CaromImpact;", "CaromWorldDef later;\n} CaromImpact;", "must not be nested"),
    ] {
        let error = freeze_after(old, new).expect_err(new);
        assert!(error.contains(named), "`{new}` gave: {error}");
    }
}

/// The Python and C# tests in this folder hold their declarations to the same offsets, through the frozen list.
#[test]
fn sizes_and_offsets_are_those_of_the_c_compiler() {
    let mut source = format!("{HEADER}\n#include <stddef.h>\n");
    for layout in header().structs {
        let (name, size) = (layout.name, layout.size);
        source += &format!("_Static_assert(sizeof({name}) == {size}, \"size of {name}\");\n");
        for (field, offset) in layout.fields {
            source += &format!("_Static_assert(offsetof({name}, {0}) == {offset}, \"{name}.{0}\");\n", field.name);
        }
    }
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("layout.c");
    fs::write(&file, source).unwrap();
    let mut compiler = Command::new(env::var_os("CC").unwrap_or("cc".into()));
    let done = compiler.args(["-std=c11", "-fsyntax-only"]).arg(file).output().expect("a C compiler");
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
}

#[test]
fn every_definition_has_an_init_function_and_a_one_line_default() {
    let header = header();
    for layout in header.structs.iter().filter(|layout| layout.is_definition() || layout.name.ends_with("Def")) {
        let name = &layout.name;
        assert!(layout.is_definition(), "{name} must start with its size");
        let mut inits = header.functions.iter().filter(|function| function.name.ends_with("_def_init"));
        let init =
            inits.find(|init| init.parameters[0].kind.name == *name).unwrap_or_else(|| panic!("no init for {name}"));
        let line = format!("CAROM_DEFAULTS({name}, {})", init.name.trim_end_matches("_init"));
        assert!(HEADER.contains(&line), "add {line} to cbindgen.toml");
    }
}
