//! A body's plain settings in Python: the attributes of `Body`, and the keywords of `World.add_body`.

use super::header::{Header, Variable};
use super::text::{COLUMNS, lines, typeset};

const PREFACE: &str = r#""""A body's plain settings, from carom.h. Made by `cargo xtask generate`; do not edit."""

from collections.abc import Iterable
from typing import TypedDict

from . import _codecs as codecs
from ._codecs import BodyKind, Lock, OnImpact, Report
from ._library import lib
from ._setting import HasSettings, Setting
from ._values import VectorLike


class BodyOptions(TypedDict, total=False):
    """The keywords of `World.add_body`. Each is described by the attribute of `Body` with its name."""

"#;

const FIELDS: &str = r#"

class BodyFields(HasSettings):
    """The part of `Body` whose attributes each stand for one field of `CaromBodyInfo`."""

    __slots__ = ()

"#;

/// Zero is no mass, and a vanished body still has its user data.
const BY_HAND: [&str; 2] = ["mass", "user_data"];

pub fn module(header: &Header) -> Result<String, String> {
    let mut text = PREFACE.to_owned();
    let mut named = vec!["shape", "material", "has_centre_of_mass"];
    for (field, _) in header.layout("CaromBodyDef")?.described().chain(header.layout("CaromBody2dDef")?.described()) {
        if !named.contains(&field.name.as_str()) {
            named.push(&field.name);
            text += &format!("    {}: {}\n", field.name, form(field)?.1);
        }
    }
    text += FIELDS;
    let info = header.layout("CaromBodyInfo")?;
    for (field, meaning) in info.described().filter(|(field, _)| !BY_HAND.contains(&field.name.as_str())) {
        let Some(setter) = header.body_setter("body", info, &field.name) else { continue };
        let mut arguments = vec![format!("codecs.{}", form(field)?.0), format!("lib.{}", setter.name), string(meaning)];
        if let several @ [_, _, ..] = &setter.parameters[2..] {
            let names: Vec<_> = several.iter().map(|each| format!("\"{}\"", each.name)).collect();
            arguments.push(format!("({})", names.join(", ")));
        }
        text += &format!("    {} = Setting(\n        {},\n    )\n", field.name, arguments.join(",\n        "));
    }
    Ok(text)
}

/// The name of a field's codec, and the type that it takes.
fn form(Variable { name, kind }: &Variable) -> Result<(&'static str, &'static str), String> {
    Ok(match (name.as_str(), kind.name.trim_start_matches("Carom")) {
        ("scale", _) => ("SCALE", "VectorLike | float"),
        ("torque", _) => ("AXIAL", "VectorLike | float"),
        ("mass", _) => ("", "float | None"),
        ("centre_of_mass", _) => ("", "VectorLike | None"),
        ("inertia", _) => ("", "Iterable[VectorLike] | VectorLike | float | None"),
        (_, "Quat") => ("", "VectorLike"),
        (_, "double") => ("NUMBER", "float"),
        (_, "Flag") => ("FLAG", "bool"),
        (_, "uint64_t") => ("BITS", "int"),
        (_, "Vec3") => ("VECTOR", "VectorLike"),
        (_, "ShapeId") => ("SHAPE", ""),
        (_, "MaterialId") => ("MATERIAL", ""),
        (_, "BodyKind") => ("KIND", "BodyKind"),
        (_, "OnImpact") => ("ON_IMPACT", "OnImpact"),
        (_, "Locks") => ("LOCKS", "Lock | Iterable[Lock]"),
        (_, "Reports") => ("REPORTS", "Report | Iterable[Report]"),
        _ => return Err(format!("Python has no codec for {kind}, the type of a body's {name}")),
    })
}

/// A literal that is broken where a line would be too long, as ruff leaves it.
fn string(meaning: &str) -> String {
    const INDENT_AND_MARKS: usize = "        \"\",".len();
    let text = typeset(meaning).replace("N m", "N·m");
    format!("\"{}\"", lines(&text, COLUMNS - INDENT_AND_MARKS).join(" \"\n        \""))
}
