//! One C call as a C++ method.
//!
//! Its name loses its noun and any `get_`. An array with its count becomes a span, a pointer to a definition becomes a
//! reference, and what the call writes at its end is returned.

use crate::abi::header::{Function, Header, Type, Variable};
use crate::abi::text::{COLUMNS, comment, without};

/// The class that a method goes in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    World,
    Asset,
    Prediction,
    Geometry,
    Body,
    Shape,
    Material,
    Joint,
    Field,
    Vehicle,
}

impl Owner {
    const VIEWS: [Self; 6] = [Self::Body, Self::Shape, Self::Material, Self::Joint, Self::Field, Self::Vehicle];
    pub const ALL: [Self; 10] = {
        let [a, b, c, d, e, f] = Self::VIEWS;
        [Self::World, Self::Asset, Self::Prediction, Self::Geometry, a, b, c, d, e, f]
    };
}

/// Calls on two things at once, which belong to neither.
const OF_THE_WORLD: [(&str, &str); 2] =
    [("carom_material_set_pair", "set_pair_material"), ("carom_body_set_pair_rule", "set_pair_rule")];

/// The definitions whose defaults make sense as they are, so that one may be left out at the end of a call.
const COMPLETE: [&str; 5] = ["CaromDriveDef", "CaromLinesDef", "CaromMaterialDef", "CaromQueryDef", "CaromSurfaceDef"];

/// What a sentence holds that only a C caller needs.
const ONLY_FOR_C: [&str; 5] = ["sizeof", "`capacity`", " null", "End it with", "End the"];

pub fn cpp_type(kind: &Type) -> String {
    match kind.name.strip_prefix("Carom") {
        Some("Flag") => "bool".to_owned(),
        Some(name) if kind.is_id() || name.starts_with("Vec") || matches!(name, "Quat" | "Mat3") => name.to_owned(),
        _ => kind.name.clone(),
    }
}

pub fn derive(header: &Header, function: &Function) -> Result<(Owner, String), String> {
    let (owner, name, receivers) = place(function);
    let mut rest = &function.parameters[receivers..];
    let (mut declared, mut passed) = (Vec::new(), vec![function.name.clone()]);
    let mut default = String::new();
    while let Some(Variable { name, kind }) = rest.first().filter(|it| it.kind.pointers == 0 || it.kind.constant) {
        let counted = kind.pointers == 1 && rest.get(1).is_some_and(|next| is_count(next) || next.name == "terms");
        let (declaration, argument) = match kind.name.as_str() {
            _ if counted => (format!("Span<const {}> {name}", kind.name), format!("{name}.data(), {name}.size()")),
            "CaromAsset" => (format!("const Asset &{name}"), format!("{name}.raw()")),
            "CaromWorld" => (format!("const World &{name}"), format!("{name}.raw()")),
            raw if kind.pointers == 1 && raw.ends_with("Def") => (format!("const {raw} &{name}"), format!("&{name}")),
            _ if kind.pointers == 0 => (format!("{} {name}", cpp_type(kind)), name.clone()),
            _ => return Err(by_hand(function)),
        };
        let optional = !counted && COMPLETE.contains(&kind.name.as_str()) && !function.name.contains("_set_");
        default = if optional { format!(" = {}()", kind.name.trim_start_matches("Carom")) } else { String::new() };
        declared.push(declaration);
        passed.push(argument);
        rest = &rest[1 + usize::from(counted)..];
    }
    let writes = function.parameters.first().is_some_and(|it| it.kind.name == "CaromWorld" && !it.kind.constant);
    let (scope, constant) = match owner {
        Owner::Geometry => ("inline ", ""),
        Owner::Asset if receivers == 0 => ("static ", ""),
        Owner::World if writes => ("", ""),
        _ => ("", " const"),
    };
    let (this, indent) = match owner {
        Owner::Geometry => ("detail::Free().", ""),
        _ if Owner::VIEWS.contains(&owner) => ("this->", "    "),
        _ => ("", "    "),
    };
    let write = |result: &str, declared: &[String], last: &str, body: String| {
        let head = format!("{indent}{scope}{result} {name}(");
        let mut parameters = declared.to_vec();
        parameters.last_mut().into_iter().for_each(|it| *it += last);
        definition(&head, &parameters, &format!("){constant}"), indent, &body)
    };
    let giving = |helper: &str, kind: &str| {
        let template = if this == "this->" { "template " } else { "" };
        format!("return {this}{template}{helper}<{kind}>({});", passed.join(", "))
    };
    let mut text = comment(&format!("{indent}/// "), &described(header, function));
    let names: Vec<_> = rest.iter().skip(1).map(|it| it.name.as_str()).collect();
    let Some(Variable { kind, .. }) = rest.first() else {
        return Ok((owner, text + &write("void", &declared, &default, format!("{this}call({});", passed.join(", ")))));
    };
    let item = cpp_type(kind);
    match names[..] {
        [] if kind.name == "CaromAsset" => {
            let receiver = if receivers == 0 { "" } else { ", this->raw(), this->id()" };
            let rest = passed[1..].iter().fold(String::new(), |all, each| all + ", " + each);
            text +=
                &write("Asset", &declared, &default, format!("return Asset::build({}{receiver}{rest});", passed[0]));
        }
        [] if item == "bool" => {
            text += &write(&item, &declared, &default, giving("value", &kind.name).replace(';', " != 0;"));
        }
        [] if writes && owner == Owner::World => {
            text += &write(&item, &declared, &default, format!("return add({});", passed.join(", ")));
        }
        [] => text += &write(&item, &declared, &default, giving("value", &kind.name)),
        ["size"] => text += &write(&item, &declared, &default, giving("get", &item)),
        ["size", "capacity", "count"] | ["capacity", "count"] => {
            let (list, vector) = (if names.len() == 3 { "list" } else { "values" }, format!("std::vector<{item}>"));
            text += &write(&vector, &declared, &default, giving(list, &item));
            text += &format!("{indent}/// The same, in a vector whose memory is used again.\n");
            declared.push(format!("{vector} &into"));
            text += &write("void", &declared, "", format!("{this}{list}_into(into, {});", passed.join(", ")));
        }
        _ => return Err(by_hand(function)),
    }
    Ok((owner, text))
}

fn is_count(parameter: &Variable) -> bool {
    parameter.kind.pointers == 0 && parameter.name.ends_with("count")
}

fn by_hand(function: &Function) -> String {
    format!("{} follows no pattern: give it a method in xtask/src/abi/cpp", function.name)
}

fn described(header: &Header, function: &Function) -> String {
    let text = without(header.comment(&function.name), &ONLY_FOR_C);
    [", and their `count`", " and their `count`", ", with their `count`", ", and gives its `count` of bytes"]
        .iter()
        .fold(text, |text, words| text.replace(words, ""))
        .replace("`count` ", "")
}

/// The class, the method's name, and how many of the first arguments the object itself stands for.
fn place(function: &Function) -> (Owner, String, usize) {
    if let Some((_, name)) = OF_THE_WORLD.iter().find(|(call, _)| *call == function.name) {
        return (Owner::World, (*name).to_owned(), 1);
    }
    let (noun, verb) = function.name.trim_start_matches("carom_").split_once('_').unwrap_or_default();
    let name = verb.trim_start_matches("get_").trim_start_matches("build_").to_owned();
    let takes = |at: usize, kind: &str| function.parameters.get(at).is_some_and(|it| it.kind.name == kind);
    let view = Owner::VIEWS.into_iter().find(|view| takes(1, &format!("Carom{view:?}Id")));
    match (noun, verb.strip_prefix("add"), view) {
        ("geometry", ..) => (Owner::Geometry, name, 0),
        ("asset", ..) => (Owner::Asset, name, usize::from(takes(0, "CaromAsset"))),
        ("prediction", ..) => (Owner::Prediction, name, 1),
        ("shape", Some("_asset"), _) => (Owner::World, "add_shape".to_owned(), 1),
        (_, Some(""), _) => (Owner::World, format!("add_{}", noun.trim_end_matches("2d")), 1),
        ("body2d", _, Some(view)) if !matches!(verb, "set_angle" | "set_spin") => (view, name + "2d", 2),
        (_, None, Some(view)) if noun != "world" => (view, name, 2),
        _ => (Owner::World, name, 1),
    }
}

/// A function with one statement, on one line if it fits.
fn definition(head: &str, parameters: &[String], tail: &str, indent: &str, statement: &str) -> String {
    let line = format!("{head}{}{tail} {{ {statement} }}\n", parameters.join(", "));
    if line.len() <= COLUMNS {
        return line;
    }
    let (call, arguments) = statement.split_once('(').unwrap_or_default();
    let arguments: Vec<_> = arguments.split(", ").map(str::to_owned).collect();
    let body = folded(&format!("{indent}    {call}("), &arguments, "");
    format!("{}\n{body}\n{indent}}}\n", folded(head, parameters, &format!("{tail} {{")))
}

/// A list that goes on under its first item where a line would be too long.
fn folded(head: &str, items: &[String], tail: &str) -> String {
    let (mut text, mut column) = (head.to_owned(), head.len());
    for (at, item) in items.iter().enumerate() {
        let end = if at + 1 == items.len() { tail.len() } else { 1 };
        if at > 0 && column + 2 + item.len() + end > COLUMNS {
            text += &format!(",\n{:1$}", "", head.len());
            column = head.len();
        } else if at > 0 {
            text += ", ";
            column += 2;
        }
        text += item;
        column += item.len();
    }
    text + tail
}
