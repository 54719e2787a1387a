"""Prints the C reference, from the comments of include/carom.h."""

import re
from pathlib import Path

import page

HEADER = Path("include/carom.h").read_text(encoding="utf-8")
COMMENT = r"((?:^ */// ?.*\n)+)"


def prose(comment: str) -> str:
    return re.sub(r"(?m)^ */// ?", "", comment).strip()


def found(pattern: str, text: str = HEADER) -> list[tuple[str, ...]]:
    """Each match that has a comment before it, as the comment's prose and then the pattern's groups."""
    return [(prose(comment), *rest) for comment, *rest in re.findall(COMMENT + pattern, text, re.MULTILINE)]


def functions() -> dict[str, list[tuple[str, ...]]]:
    """By the noun that follows `carom_`."""
    groups: dict[str, list[tuple[str, ...]]] = {}
    for meaning, declaration, name in found(r"^(\w[\w *]*\b(carom_\w+)\([^)]*\))"):
        inline = declaration.startswith("static inline")
        group = "Inline helpers" if inline else f"carom_{name.split('_')[1]}_*"
        groups.setdefault(group, []).append((name, declaration, meaning))
    documented = {name for group in groups.values() for name, _, _ in group}
    if missing := set(re.findall(r"(?m)^\w[\w *]*\b(carom_\w+)\(", HEADER)) - documented:
        raise SystemExit(f"these have no comment: {sorted(missing)}")
    return dict(sorted(groups.items(), key=lambda group: group[0].lower()))


def main() -> None:
    groups = {f"`{name}`" if "*" in name else name: members for name, members in functions().items()}
    page.start("C", "include/carom.h", "c-api.md", [*groups, "Structs", "Other types", "Constants"])
    for group, members in groups.items():
        print(f"\n## {group}")
        for name, declaration, meaning in members:
            print(f"\n### {name}")
            page.code("c", f"{declaration};")
            page.paragraph(meaning)
    page.paragraph("Each `carom_x_def()` returns what `carom_x_def_init` fills in.")

    print("\n## Structs")
    for meaning, body, name in sorted(found(r"^typedef struct \{\n((?: .*\n)+)\} (\w+);"), key=lambda row: row[2]):
        print(f"\n### {name}")
        page.paragraph(meaning)
        fields = re.findall(COMMENT + r"?^ +(\w.*);", body, re.MULTILINE)
        page.table("field", ((field, prose(comment)) for comment, field in fields))

    print("\n## Other types")
    page.table("typedef", ((alias, meaning) for meaning, alias in found(r"^typedef ([\w ]+);")))
    print("\n## Constants")
    page.table("constant", ((f"{name} = {value}", meaning) for meaning, name, value in found(r"^#define (\w+) (.*)")))


main()
