//! Reads the small part of C that cbindgen writes.

use std::collections::HashMap;
use std::fmt;

/// A type that has the same size on every platform, with its names in C, ctypes and C#.
pub struct Primitive {
    pub c: &'static str,
    pub python: &'static str,
    pub csharp: &'static str,
    pub size: usize,
}

/// The sets of bits that choose the numbers in a row of a bulk call, each with the prefix of its constants.
pub const COLUMN_SETS: [(&str, &str); 4] =
    [("Read", "CAROM_READ_"), ("Write", "CAROM_WRITE_"), ("Gauge", "CAROM_GAUGE_"), ("Command", "CAROM_COMMAND_")];

const PRIMITIVES: [Primitive; 8] = [
    Primitive { c: "char", python: "c_char", csharp: "byte", size: 1 },
    Primitive { c: "uint8_t", python: "c_uint8", csharp: "byte", size: 1 },
    Primitive { c: "int32_t", python: "c_int32", csharp: "int", size: 4 },
    Primitive { c: "uint32_t", python: "c_uint32", csharp: "uint", size: 4 },
    Primitive { c: "int64_t", python: "c_int64", csharp: "long", size: 8 },
    Primitive { c: "uint64_t", python: "c_uint64", csharp: "ulong", size: 8 },
    Primitive { c: "float", python: "c_float", csharp: "float", size: 4 },
    Primitive { c: "double", python: "c_double", csharp: "double", size: 8 },
];

#[derive(Clone)]
pub struct Type {
    pub name: String,
    pub constant: bool,
    pub pointers: usize,
    /// Of an array inside a struct.
    pub length: Option<usize>,
}

impl Type {
    pub fn is_id(&self) -> bool {
        self.name.ends_with("Id")
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let constant = if self.constant { "const " } else { "" };
        let length = self.length.map(|length| format!("[{length}]")).unwrap_or_default();
        write!(f, "{constant}{}{}{length}", self.name, "*".repeat(self.pointers))
    }
}

/// What a type's name stands for, past any alias.
pub enum Meaning<'a> {
    Void,
    Primitive(&'static Primitive),
    Struct(&'a Struct),
    Opaque,
}

pub struct Variable {
    pub name: String,
    pub kind: Type,
}

pub struct Struct {
    pub name: String,
    /// Each with its offset in bytes.
    pub fields: Vec<(Variable, usize)>,
    /// Each field's doc comment, on one line.
    comments: Vec<String>,
    pub size: usize,
    align: usize,
}

pub struct Function {
    pub name: String,
    pub result: Type,
    pub parameters: Vec<Variable>,
}

#[derive(Default)]
pub struct Header {
    /// Names with their values, as decimal literals.
    pub constants: Vec<(String, String)>,
    pub aliases: Vec<Variable>,
    pub opaques: Vec<String>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
    /// The doc comments of all those, by name, each on one line.
    comments: HashMap<String, String>,
}

impl Header {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut header = Self::default();
        let (mut statement, mut comment) = (String::new(), Vec::new());
        // That of the statement, and then one for each field.
        let mut comments = Vec::new();
        // Only inline functions, which are no part of the ABI, follow the exported ones.
        for line in text.lines().map(str::trim).take_while(|line| !line.starts_with("static inline")) {
            if let Some((name, value)) = line.strip_prefix("#define ").and_then(|rest| rest.split_once(' ')) {
                let value = literal(value).ok_or_else(|| format!("{name} must be a plain number, but is {value}"))?;
                header.constants.push((name.to_owned(), value));
                header.comments.insert(name.to_owned(), std::mem::take(&mut comment).join(" "));
            } else if let Some(words) = line.strip_prefix("/// ") {
                comment.push(words);
            } else if !(line.is_empty() || line.starts_with(['#', '/']) || line.contains("extern \"C\"")) {
                if statement.is_empty() || statement.contains('{') && !line.starts_with('}') {
                    comments.push(std::mem::take(&mut comment).join(" "));
                }
                statement = format!("{statement} {line}");
                if line.ends_with(';') && statement.contains('{') == statement.contains('}') {
                    let (whole, own) = (statement.trim().trim_end_matches(';'), comments.remove(0));
                    let name = header.add(whole, std::mem::take(&mut comments));
                    header.comments.insert(name.map_err(|error| format!("{error}, in `{whole}`"))?, own);
                    statement.clear();
                }
            }
        }
        Ok(header)
    }

    /// The doc comment of a constant, type or function.
    pub fn comment(&self, name: &str) -> &str {
        self.comments.get(name).map_or("", String::as_str)
    }

    /// How many numbers each of the constants with this prefix stands for, as their comments begin by saying.
    pub fn widths(&self, prefix: &str) -> Result<String, String> {
        let width = |(name, _): &(String, String)| {
            let says = |count: &&str| self.comment(name).starts_with(&format!("{count} number"));
            let found = ["One", "Two", "Three", "Four"].iter().position(says).map(|at| (at + 1).to_string());
            found.ok_or_else(|| format!("the comment of {name} must start with how many numbers it has"))
        };
        let widths = self.constants.iter().filter(|(name, _)| name.starts_with(prefix)).map(width);
        Ok(widths.collect::<Result<Vec<_>, _>>()?.join(", "))
    }

    pub fn layout(&self, name: &str) -> Result<&Struct, String> {
        self.structs.iter().find(|layout| layout.name == name).ok_or_else(|| format!("the header has no {name}"))
    }

    /// The name of the call that fills a definition with its defaults.
    pub fn initialiser(&self, definition: &str) -> Option<&str> {
        let fills = |it: &&Function| it.name.ends_with("_def_init") && it.parameters[0].kind.name == definition;
        self.functions.iter().find(fills).map(|function| function.name.as_str())
    }

    /// The call that sets the field `name` of a body, with no arguments that are not among the fields of `source`.
    pub fn body_setter(&self, noun: &str, source: &Struct, name: &str) -> Option<&Function> {
        let prefix = format!("carom_{noun}_set_");
        let setters = self.functions.iter().filter(|function| function.name.starts_with(&prefix));
        let plain = |each: &Variable| each.kind.pointers == 0 && source.described().any(|(it, _)| it.name == each.name);
        setters
            .filter(|setter| setter.parameters[2..].iter().all(plain))
            .filter(|setter| setter.parameters[2..].iter().any(|each| each.name == name))
            .min_by_key(|setter| setter.parameters.len())
    }

    pub fn meaning(&self, name: &str) -> Option<Meaning<'_>> {
        if let Some(alias) = self.aliases.iter().find(|alias| alias.name == name) {
            self.meaning(&alias.kind.name)
        } else if let Some(primitive) = PRIMITIVES.iter().find(|primitive| primitive.c == name) {
            Some(Meaning::Primitive(primitive))
        } else if let Some(found) = self.structs.iter().find(|found| found.name == name) {
            Some(Meaning::Struct(found))
        } else if self.opaques.iter().any(|opaque| opaque == name) {
            Some(Meaning::Opaque)
        } else {
            (name == "void").then_some(Meaning::Void)
        }
    }

    /// Returns the name that was declared.
    fn add(&mut self, statement: &str, comments: Vec<String>) -> Result<String, String> {
        if let Some((fields, name)) = statement.strip_prefix("typedef struct {").and_then(|rest| rest.split_once('}')) {
            self.structs.push(Struct { comments, ..self.lay_out(name.trim(), fields)? });
            Ok(name.trim().to_owned())
        } else if let Some((name, _)) = statement.strip_prefix("typedef struct ").and_then(|rest| rest.split_once(' '))
        {
            self.opaques.push(name.to_owned());
            Ok(name.to_owned())
        } else if let Some(alias) = statement.strip_prefix("typedef ") {
            let Variable { name, kind } = self.variable(alias)?;
            self.aliases.push(Variable { name: name.clone(), kind });
            Ok(name)
        } else {
            let (head, list) = statement.trim_end_matches(')').split_once('(').ok_or("not a declaration")?;
            let Variable { name, kind: result } = self.variable(head)?;
            let parameters = list.split(',').filter(|&text| text != "void").map(|text| self.variable(text));
            let parameters = parameters.collect::<Result<_, _>>()?;
            self.functions.push(Function { name: name.clone(), result, parameters });
            Ok(name)
        }
    }

    fn variable(&self, text: &str) -> Result<Variable, String> {
        let (text, length) = match text.trim().strip_suffix(']').and_then(|rest| rest.split_once('[')) {
            Some((text, length)) => (text, Some(length.parse().map_err(|_| "an array's length must be a number")?)),
            None => (text, None),
        };
        let words: Vec<_> = text.split([' ', '*']).filter(|word| !word.is_empty()).collect();
        let ([kind, name] | ["const", kind, name] | ["const", kind, "const", name]) = words[..] else {
            return Err(format!("cannot read `{}`", text.trim()));
        };
        self.meaning(kind).ok_or_else(|| format!("{kind} is not a fixed-width type or one of the header's own"))?;
        let pointers = text.matches('*').count();
        let kind = Type { name: kind.to_owned(), constant: words[0] == "const", pointers, length };
        Ok(Variable { name: name.to_owned(), kind })
    }

    /// With no pointers and no implicit padding, a struct has one layout on every platform.
    fn lay_out(&self, name: &str, fields: &str) -> Result<Struct, String> {
        let mut layout = Struct { name: name.to_owned(), fields: Vec::new(), comments: Vec::new(), size: 0, align: 1 };
        for text in fields.split(';').filter(|text| !text.trim().is_empty()) {
            let field = self.variable(text)?;
            let (size, align) = match self.meaning(&field.kind.name).filter(|_| field.kind.pointers == 0) {
                Some(Meaning::Primitive(primitive)) => (primitive.size, primitive.size),
                Some(Meaning::Struct(inner)) if inner.is_definition() => {
                    return Err(format!("{} can grow, so it must not be nested", inner.name));
                }
                Some(Meaning::Struct(inner)) if field.kind.length.is_none() => (inner.size, inner.align),
                _ => return Err(format!("{} must be a number, an array of numbers or a struct", field.name)),
            };
            let offset = layout.size;
            if !offset.is_multiple_of(align) {
                return Err(format!("{} needs explicit padding before it", field.name));
            }
            layout.size += size * field.kind.length.unwrap_or(1);
            layout.align = layout.align.max(align);
            layout.fields.push((field, offset));
        }
        if !layout.size.is_multiple_of(layout.align) {
            return Err(format!("{name} needs explicit padding at its end"));
        }
        Ok(layout)
    }
}

impl Struct {
    /// The fields that mean something to a user, each with its doc comment.
    pub fn described(&self) -> impl Iterator<Item = (&Variable, &str)> {
        let fields = self.fields.iter().zip(&self.comments).map(|((field, _), comment)| (field, comment.as_str()));
        fields.filter(|(field, _)| field.name != "size" && !field.name.ends_with("padding"))
    }

    pub fn is_definition(&self) -> bool {
        self.fields.first().is_some_and(|(field, _)| field.name == "size")
    }
}

/// The value of `12`, `0.5` or `(1 << 4)`.
fn literal(text: &str) -> Option<String> {
    match text.trim_matches(['(', ')']).split_once(" << ") {
        Some((value, shift)) => Some(value.parse::<u64>().ok()?.checked_shl(shift.parse().ok()?)?.to_string()),
        None => text.parse::<f64>().is_ok_and(f64::is_finite).then(|| text.to_owned()),
    }
}
