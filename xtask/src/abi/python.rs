//! The raw ctypes declarations. Lists have an item to a line, which ruff leaves alone at any line length.

use super::header::{Function, Header, Meaning, Struct, Type};

const PREFACE: &str = r#""""The raw declarations of carom.h. Made by `cargo xtask generate`; do not edit."""

import ctypes
from typing import Any, Final

"#;

const DECLARE: &str = r#"

def declare(library: ctypes.CDLL) -> None:
    """Give each function of the loaded library its argument and result types."""
    for name, arguments in FALLIBLE.items():
        function = getattr(library, name)
        function.argtypes = arguments
        function.restype = ctypes.c_uint32
    for name, (result, arguments) in INFALLIBLE.items():
        function = getattr(library, name)
        function.argtypes = arguments
        function.restype = result
"#;

/// Those that C allows as names.
const KEYWORDS: [&str; 14] =
    ["and", "as", "def", "del", "from", "global", "import", "in", "is", "lambda", "not", "or", "pass", "with"];

pub fn declarations(header: &Header) -> String {
    let mut text = PREFACE.to_owned();
    for (name, value) in &header.constants {
        text += &format!("{name}: Final = {value}\n");
    }
    for layout in &header.structs {
        text += &class(header, layout);
    }
    let (fallible, infallible): (Vec<_>, Vec<_>) =
        header.functions.iter().partition(|function| function.result.name == "CaromStatus");
    text += "\n\n# The argument types of the functions that return a CaromStatus.\n";
    text += "FALLIBLE: Final[dict[str, list[Any]]] = {\n";
    for function in fallible {
        text += &format!("    \"{}\": {},\n", function.name, arguments(header, function, "    "));
    }
    text += "}\n\n# The result and argument types of the others.\n";
    text += "INFALLIBLE: Final[dict[str, tuple[Any, list[Any]]]] = {\n";
    for function in infallible {
        let (result, arguments) = (ctype(header, &function.result), arguments(header, function, "        "));
        text += &format!("    \"{}\": (\n        {result},\n        {arguments},\n    ),\n", function.name);
    }
    text + "}\n" + DECLARE
}

fn class(header: &Header, layout: &Struct) -> String {
    let (mut annotations, mut fields) = (String::new(), String::new());
    for (field, _) in &layout.fields {
        let name = if KEYWORDS.contains(&field.name.as_str()) { field.name.clone() + "_" } else { field.name.clone() };
        let annotation = match header.meaning(&field.kind.name) {
            Some(Meaning::Primitive(primitive)) if field.kind.length.is_some() => {
                format!("\"ctypes.Array[ctypes.{}]\"", primitive.python)
            }
            Some(Meaning::Primitive(primitive)) if matches!(primitive.c, "float" | "double") => "float".to_owned(),
            Some(Meaning::Primitive(_)) => "int".to_owned(),
            _ => field.kind.name.clone(),
        };
        annotations += &format!("    {name}: {annotation}\n");
        fields += &format!("        (\"{name}\", {}),\n", ctype(header, &field.kind));
    }
    let name = &layout.name;
    format!(
        "\n\nclass {name}(ctypes.Structure):\n    \"\"\"See {name} in carom.h.\"\"\"\n\n{annotations}\n    \
         _fields_ = (\n{fields}    )\n"
    )
}

fn arguments(header: &Header, function: &Function, indent: &str) -> String {
    if function.parameters.is_empty() {
        return "[]".to_owned();
    }
    let line = |text, (name, kind)| format!("{text}{indent}    {},  # {name}\n", ctype(header, kind));
    let lines = function.parameters.iter().map(|each| (&each.name, &each.kind)).fold(String::new(), line);
    format!("[\n{lines}{indent}]")
}

fn ctype(header: &Header, kind: &Type) -> String {
    let (base, pointers) = match header.meaning(&kind.name) {
        Some(Meaning::Primitive(primitive)) if primitive.c == "char" && kind.pointers > 0 => {
            ("ctypes.c_char_p".to_owned(), kind.pointers - 1)
        }
        Some(Meaning::Primitive(primitive)) => (format!("ctypes.{}", primitive.python), kind.pointers),
        Some(Meaning::Struct(layout)) => (layout.name.clone(), kind.pointers),
        _ if kind.pointers == 0 => ("None".to_owned(), 0),
        _ => ("ctypes.c_void_p".to_owned(), kind.pointers - 1),
    };
    let length = kind.length.map(|length| format!(" * {length}")).unwrap_or_default();
    (0..pointers).fold(base, |inner, _| format!("ctypes.POINTER({inner})")) + &length
}
