//! The list of everything that a compiled program may rely on, one fact a line. Facts are added and never taken away.

use super::header::{Header, Type};
use std::collections::BTreeSet;

pub const PATH: &str = "tests/abi/frozen.txt";

const PREFACE: &str =
    "# The frozen ABI. `cargo xtask generate` adds lines; a released line is never changed or removed.\n";

/// The facts that hold of `header`.
pub fn facts(header: &Header) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for (name, value) in header.constants.iter().filter(|(name, _)| name != "CAROM_ABI_VERSION") {
        facts.insert(format!("constant {name} {value}"));
    }
    facts.extend(header.aliases.iter().map(|alias| format!("alias {} {}", alias.name, alias.kind)));
    facts.extend(header.opaques.iter().map(|name| format!("opaque {name}")));
    for function in &header.functions {
        let parameters: Vec<_> = function.parameters.iter().map(|parameter| parameter.kind.to_string()).collect();
        facts.insert(format!("function {}({}) {}", function.name, parameters.join(", "), function.result));
    }
    for layout in &header.structs {
        for (field, offset) in &layout.fields {
            facts.insert(format!("field {} {offset:03} {} {}", layout.name, field.name, field.kind));
        }
        if !can_grow(header, &layout.name) {
            facts.insert(format!("size {} {}", layout.name, layout.size));
        }
    }
    facts
}

/// A struct cannot grow once it lies inside another or is passed by value.
fn can_grow(header: &Header, name: &str) -> bool {
    let by_value = |kind: &Type| kind.name == name && kind.pointers == 0;
    let mut fields = header.structs.iter().flat_map(|layout| &layout.fields).map(|(field, _)| &field.kind);
    let mut parameters = header.functions.iter().flat_map(|function| &function.parameters).map(|each| &each.kind);
    let mut results = header.functions.iter().map(|function| &function.result);
    !(fields.any(by_value) || parameters.any(by_value) || results.any(by_value))
}

/// The facts in the text of the list.
pub fn listed(list: &str) -> BTreeSet<String> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
}

/// The text of `list` with the new facts of `header`, or an error that names the facts that no longer hold.
pub fn extended(list: &str, header: &Header) -> Result<String, String> {
    let facts = facts(header);
    let broken: Vec<_> = listed(list).difference(&facts).cloned().collect();
    if !broken.is_empty() {
        return Err(format!("the ABI may only grow, but these lines of {PATH} no longer hold:\n{}", broken.join("\n")));
    }
    Ok(facts.iter().fold(PREFACE.to_owned(), |text, fact| text + fact + "\n"))
}
