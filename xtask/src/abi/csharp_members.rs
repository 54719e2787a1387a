//! What C# says of the header field for field: its enums, the properties of definitions and results, and those of a
//! body. Each type's own file has whatever is more than that.

use super::header::{COLUMN_SETS, Function, Header, Struct, Variable};
use super::text::{COLUMNS, comment, pascal, requote, typeset};

/// The type in C, the enum, the prefix of its constants, and whether they are bits.
const ENUMS: [(&str, &str, &str, bool); 19] = [
    ("CaromBodyKind", "BodyKind", "CAROM_BODY_", false),
    ("CaromEventKind", "EventKind", "CAROM_EVENT_", false),
    ("CaromAxis", "JointAxis", "CAROM_AXIS_", false),
    ("CaromJointKind", "JointKind", "CAROM_JOINT_", false),
    ("CaromLineKind", "LineKinds", "CAROM_LINE_", true),
    ("CaromLocks", "Locks", "CAROM_LOCK_", true),
    ("CaromMix", "Mix", "CAROM_MIX_", false),
    ("CaromOnImpact", "OnImpact", "CAROM_ON_IMPACT_", false),
    ("CaromPairRule", "PairRule", "CAROM_PAIR_", false),
    ("CaromSide", "PlaneSide", "CAROM_SIDE_", false),
    ("CaromOverlap", "PolygonOverlap", "CAROM_OVERLAP_", false),
    ("CaromRead", "Readout", "CAROM_READ_", true),
    ("CaromWrite", "Changes", "CAROM_WRITE_", true),
    ("CaromGauge", "Gauges", "CAROM_GAUGE_", true),
    ("CaromCommand", "Commands", "CAROM_COMMAND_", true),
    ("CaromReports", "Reports", "CAROM_REPORT_", true),
    ("CaromShapeKind", "ShapeKind", "CAROM_SHAPE_", false),
    ("CaromSimd", "Simd", "CAROM_SIMD_", false),
    ("CaromStopReason", "StopReason", "CAROM_STOP_", false),
];

/// The names in C and in C#, and the starts of the names of the fields that are written by hand, as are all arrays.
const DEFINITIONS: [(&str, &str, &[&str]); 10] = [
    ("CaromWorldDef", "WorldDef", &[]),
    ("CaromMaterialDef", "MaterialDef", &["has_", "spin_resistance", "restitution_points", "friction_points"]),
    ("CaromBodyDef", "BodyDef", OPTIONAL_IN_BODIES),
    ("CaromBody2dDef", "Body2DDef", OPTIONAL_IN_BODIES),
    ("CaromCueDef", "CueDef", &[]),
    ("CaromWaterDef", "WaterDef", &[]),
    ("CaromBlastDef", "BlastDef", &[]),
    ("CaromVehicleDef", "VehicleDef", &[]),
    ("CaromWheelDef", "WheelDef", &[]),
    ("CaromCharacterDef", "CharacterDef", &[]),
];

const OPTIONAL_IN_BODIES: &[&str] = &["shape", "material", "mass", "centre_of_mass", "has_", "inertia"];

/// The names in C and in C#, and the type of a field of 64 bits.
const RESULTS: [(&str, &str, &str); 18] = [
    ("CaromBlown", "Blown", "ulong"),
    ("CaromBody2dState", "Body2DState", "ulong"),
    ("CaromBodyState", "BodyState", "ulong"),
    ("CaromCharacterMove", "CharacterMove", "ulong"),
    ("CaromContact", "Contact", "ulong"),
    ("CaromLine", "DebugLine", "ulong"),
    ("CaromHit", "Hit", "ulong"),
    ("CaromImpact", "Impact", "ulong"),
    ("CaromJointState", "JointState", "ulong"),
    ("CaromMeeting", "Meeting", "ulong"),
    ("CaromRebound", "Rebound", "ulong"),
    ("CaromSeparation", "Separation", "ulong"),
    ("CaromShapeInfo", "ShapeInfo", "ulong"),
    ("CaromStatistics", "Statistics", "long"),
    ("CaromStop", "Stop", "int"),
    ("CaromVehicleState", "VehicleState", "ulong"),
    ("CaromWheelState", "WheelState", "ulong"),
    ("CaromEvent", "WorldEvent", "ulong"),
];

/// The struct that a body's properties read, the noun in the names of its calls, the call that fills it, and the
/// private property that makes that call.
const BODY_SOURCES: [(&str, &str, &str, &str); 3] = [
    ("CaromBodyState", "body", "carom_body_get_state", "RawState"),
    ("CaromBody2dState", "body2d", "carom_body2d_get_state", "RawState2D"),
    ("CaromBodyInfo", "body", "carom_body_get_info", "RawInfo"),
];

/// Zero is no mass, and a vanished body still has its user data.
const BY_HAND_IN_BODY: [&str; 2] = ["mass", "user_data"];

pub fn enums(header: &Header) -> Result<String, String> {
    let types = ENUMS.map(|(alias, name, prefix, bits)| {
        let constants = || header.constants.iter().map(|(name, _)| name).filter(|name| name.starts_with(prefix));
        let member =
            |name: &str, meaning: &str, value: &str| format!("{}        {name} = {value},\n", summary(8, meaning));
        let mut members: Vec<_> =
            constants().map(|each| member(&pascal(&each[prefix.len()..]), header.comment(each), each)).collect();
        if bits {
            members.insert(0, member("None", "None of them.", "0"));
        }
        if name == "LineKinds" {
            let all: Vec<_> = constants().map(|each| pascal(&each[prefix.len()..])).collect();
            members.push(member("All", "All of them.", &all.join(" | ")));
        }
        // After a colon the comment names the constants.
        let meaning = header.comment(alias).split([':', '.']).next().unwrap_or_default().to_owned() + ".";
        let flags = if bits { "    [Flags]\n" } else { "" };
        block(&format!("{}{flags}    public enum {name} : uint", summary(4, &meaning)), &members)
    });
    let widths = COLUMN_SETS.iter().map(|(name, prefix)| {
        Ok(format!("        internal static readonly int[] {name} = {{ {} }};\n", header.widths(prefix)?))
    });
    let widths = block("    internal static class Widths", &widths.collect::<Result<Vec<_>, String>>()?);
    Ok(file("The enums", "using System;\nusing static Carom.Native;\n\n", &[&types[..], &[widths]].concat()))
}

pub fn definitions(header: &Header) -> Result<String, String> {
    let mut types = Vec::new();
    for (raw, name, by_hand) in DEFINITIONS {
        let plain =
            |field: &Variable| field.kind.length.is_none() && !by_hand.iter().any(|it| field.name.starts_with(it));
        let property = |(field, meaning): (&Variable, &str)| {
            let Form { kind, read, write } = Form::of(field, "Raw", "ulong");
            let (summary, property, field) = (summary(8, meaning), pascal(&field.name), &field.name);
            format!(
                "{summary}        public {kind} {property}
        {{
            readonly get => {read};
            set => Fill(ref raw).{field} = {write};
        }}
"
            )
        };
        let mut members: Vec<_> = header.layout(raw)?.described().filter(|(it, _)| plain(it)).map(property).collect();
        members.push(defaults(header, raw)?);
        types.push(block(&format!("    public partial struct {name}"), &members));
    }
    let usings = "using static Carom.Arguments;\nusing static Carom.Native;\nusing static Carom.Status;\n\n";
    Ok(file("The plain properties of the definitions", usings, &types))
}

fn defaults(header: &Header, raw: &str) -> Result<String, String> {
    let init = header.initialiser(raw).ok_or_else(|| format!("nothing fills a {raw}"))?;
    Ok(format!(
        "        internal readonly {raw} Raw
        {{
            get
            {{
                var copy = raw;
                return Fill(ref copy);
            }}
        }}

        // A C# 9 struct starts as zeros, so it takes the library's defaults when it is first read or written.
        private static unsafe ref {raw} Fill(ref {raw} def)
        {{
            if (def.size == 0)
            {{
                Library.Require();
                fixed ({raw}* pointer = &def)
                {{
                    Check({init}(pointer, (uint)sizeof({raw})));
                }}
            }}
            return ref def;
        }}
"
    ))
}

pub fn results(header: &Header) -> Result<String, String> {
    let mut types = Vec::new();
    for (raw, name, wide) in RESULTS {
        let (mut assignments, mut members) = (String::new(), Vec::new());
        // Where C says that nothing was found, C# gives null.
        for (field, meaning) in header.layout(raw)?.described().filter(|(field, _)| field.name != "found") {
            let (Form { kind, read, .. }, property) = (Form::of(field, "raw", wide), pascal(&field.name));
            // A handle is a field because C# refuses `hit.A.Velocity = v` on a struct that a property returns.
            if field.kind.is_id() {
                assignments += &format!("            {property} = {};\n", read.replace("(World,", "(world,"));
                members.push(format!("{}        public readonly {kind} {property};\n", summary(8, meaning)));
            } else {
                members.push(format!("{}        public {kind} {property} => {read};\n", summary(8, meaning)));
            }
        }
        let world = if assignments.is_empty() { "" } else { "World world, " };
        let constructor = format!(
            "        private readonly {raw} raw;

        internal {name}({world}in {raw} raw)
        {{
            this.raw = raw;
{assignments}        }}
"
        );
        members.insert(0, constructor);
        types.push(block(
            &format!("{}    public readonly partial struct {name}", summary(4, header.comment(raw))),
            &members,
        ));
    }
    Ok(file("The results", "", &types))
}

pub fn body(header: &Header) -> Result<String, String> {
    let (mut members, spatial) = (Vec::new(), header.layout(BODY_SOURCES[0].0)?);
    for (raw, noun, getter, source) in BODY_SOURCES {
        let layout = header.layout(raw)?;
        for (field, meaning) in layout.described().filter(|(field, _)| !BY_HAND_IN_BODY.contains(&&*field.name)) {
            let twin = spatial.described().find(|(other, _)| noun == "body2d" && other.name == field.name);
            if twin.is_none_or(|(other, _)| other.kind.name != field.kind.name) {
                let name = pascal(&field.name) + if twin.is_some() { "2D" } else { "" };
                let meaning = if noun == "body2d" { format!("For a planar world. {meaning}") } else { meaning.into() };
                let setter = header.body_setter(noun, layout, &field.name);
                members.push(summary(8, &meaning) + &body_property(field, &name, source, setter));
            }
        }
        members.push(body_source(layout, getter, source));
    }
    let usings = "using static Carom.Arguments;\nusing static Carom.Native;\nusing static Carom.Status;\n\n";
    Ok(file(
        "The plain properties of a body",
        usings,
        &[block("    public readonly unsafe partial struct Body", &members)],
    ))
}

fn body_property(field: &Variable, name: &str, source: &str, setter: Option<&Function>) -> String {
    let Form { kind, read, write } = Form::of(field, source, "ulong");
    let Some(setter) = setter else { return format!("        public {kind} {name} => {read};\n") };
    let argument =
        |each: &Variable| if each.name == field.name { write.clone() } else { format!("{source}.{}", each.name) };
    let (call, arguments) = (&setter.name, setter.parameters[2..].iter().map(argument).collect::<Vec<_>>().join(", "));
    format!(
        "        public {kind} {name}
        {{
            get => {read};
            set
            {{
                using var world = Use();
                Check({call}(world, Id, {arguments}));
            }}
        }}
"
    )
}

fn body_source(Struct { name: raw, .. }: &Struct, getter: &str, source: &str) -> String {
    format!(
        "        private {raw} {source}
        {{
            get
            {{
                using var world = Use();
                {raw} raw;
                Check({getter}(world, Id, &raw, (uint)sizeof({raw})));
                return raw;
            }}
        }}
"
    )
}

/// A field's type in C#, the expression that reads it, and the one that converts `value` for it.
struct Form {
    kind: String,
    read: String,
    write: String,
}

impl Form {
    fn of(Variable { name, kind }: &Variable, holder: &str, wide: &str) -> Self {
        let raw = format!("{holder}.{name}");
        let form = |kind: &str, read, write: &str| Self { kind: kind.into(), read, write: write.into() };
        if let Some((_, choice, ..)) = ENUMS.iter().find(|(alias, ..)| *alias == kind.name) {
            return form(choice, format!("({choice}){raw}"), "(uint)value");
        }
        match kind.name.trim_start_matches("Carom") {
            "double" => form("double", raw, "value"),
            "int32_t" => form("int", raw, "value"),
            "uint32_t" => form("int", format!("(int){raw}"), &format!("Count(value, \"{name}\")")),
            "uint64_t" if wide == "ulong" => form(wide, raw, "value"),
            "uint64_t" => form(wide, format!("({wide}){raw}"), "(ulong)value"),
            "Flag" => form("bool", format!("{raw} != 0"), "Flag(value)"),
            id if kind.is_id() => {
                let handle = id.trim_end_matches("Id");
                form(handle, format!("new {handle}(World, {raw})"), "World.IdOf(value)")
            }
            value => form(value, format!("new {value}({raw})"), "value.Raw"),
        }
    }
}

/// A doc comment in C#'s terms.
fn summary(indent: usize, text: &str) -> String {
    let quoted = |code: &str| {
        let prefixes = ENUMS.iter().map(|(_, _, prefix, _)| *prefix).chain(["CAROM_", "carom_", "Carom"]);
        let bare = prefixes.into_iter().find_map(|prefix| code.strip_prefix(prefix)).unwrap_or(code);
        let is_name = bare.chars().all(|it| it.is_alphanumeric() || it == '_') && !code.starts_with("Carom");
        format!("<c>{}</c>", if is_name { pascal(bare) } else { bare.into() })
    };
    let text = typeset(&requote(&text.replace('&', "&amp;").replace('<', "&lt;"), quoted))
        .replace("Default yes", "Default true")
        .replace("Default no.", "Default false.");
    let lead = format!("{:indent$}/// ", "");
    let line = format!("{lead}<summary>{text}</summary>\n");
    if line.chars().count() <= COLUMNS {
        line
    } else {
        format!("{lead}<summary>\n{}{lead}</summary>\n", comment(&lead, &text))
    }
}

fn block(head: &str, members: &[String]) -> String {
    format!("{head}\n    {{\n{}    }}\n", members.join("\n"))
}

fn file(what: &str, usings: &str, types: &[String]) -> String {
    format!(
        "// <auto-generated>\n// {what}, from carom.h. Made by `cargo xtask generate`; do not edit.\n// </auto-generated>\n\n\
         {usings}namespace Carom\n{{\n{}}}\n",
        types.join("\n")
    )
}
