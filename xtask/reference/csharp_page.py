"""Prints the C# reference, from the XML comments, which the compiler demands of everything public."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import page

# A comment, any attributes, and the text that follows.
COMMENTED = re.compile(r"(?m)^( +)(///.*\n(?:\1///.*\n)*)(?:\1\[.*\n)*")
TYPE = re.compile(r"(?:class|struct|enum|interface) (\w+)")


@dataclass
class Type:
    declaration: str = ""
    meaning: str = ""
    members: list[tuple[str, str]] = field(default_factory=list)


def prose(element: ElementTree.Element) -> str:
    inside = (element.text or "") + "".join(prose(child) + (child.tail or "") for child in element)
    match element.tag:
        case "c" | "see" | "paramref" | "typeparamref":
            return f"`{inside or next(iter(element.attrib.values()))}`"
        case "param" | "typeparam":
            return f"<br>`{element.attrib['name']}`: {inside}"
        case "exception":
            return f"<br>Throws `{element.attrib['cref']}`: {inside}"
        case "returns":
            return f"<br>Returns: {inside}"
    return inside


def declaration(text: str) -> str:
    """What `text` starts with, up to its body or value."""
    head = re.match(r"(?:operator [=!<>]+|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|[^{;=,<]|<[^>]*>)*", text)
    assert head
    rest = text[head.end() :]
    kept = re.sub(r"\b(public|unsafe|partial) | : (this|base)\(.*", "", " ".join(head[0].split())).replace("( ", "(")
    if kept.endswith(")") or TYPE.search(kept) or not rest.startswith(("{", "=>")):
        return kept
    # A property's accessors end with its line, or with the brace that is indented as a member is.
    first = rest.partition("\n")[0]
    accessors = first if first != "{" else rest.partition("\n        }")[0]
    settable = re.search(r"(?<!private )(?<!internal )\bset\b", accessors)
    return kept + (" { get; set; }" if settable else " { get; }")


def read_types() -> dict[str, Type]:
    types: dict[str, Type] = {}
    root = Path("bindings/csharp/Carom")
    for path in sorted(root.rglob("*.cs"), key=Path.as_posix):
        if path.relative_to(root).parts[0] in ("bin", "obj"):
            continue
        source = path.read_text(encoding="utf-8")
        outer = list(re.finditer(r"(?m)^    (\w+) [\w ]*?" + TYPE.pattern, source))
        for comment in COMMENTED.finditer(source):
            owner = [match for match in outer if match.start() <= comment.end()][-1:]
            text = source[comment.end() :].lstrip()
            if not owner or owner[0][1] != "public" or not (text.startswith("public ") or " enum " in owner[0][0]):
                continue
            meaning = " ".join(prose(ElementTree.fromstring(f"<doc>{comment[2].replace('///', '')}</doc>")).split())
            entry = types.setdefault(owner[0][2], Type())
            if owner[0].start() == comment.end():
                entry.declaration, entry.meaning = declaration(text), meaning
            elif meaning:
                entry.members.append((declaration(text), meaning))
    return dict(sorted(types.items()))


def main() -> None:
    types = read_types()
    page.start("C#", "the binding's XML comments", "csharp.md", types)
    for name, entry in types.items():
        print(f"\n## {name}")
        page.code("csharp", entry.declaration)
        page.paragraph(entry.meaning)
        page.table("member", entry.members)


main()
