"""What the three pages of the API reference share."""

import re
from collections.abc import Iterable


def start(title: str, source: str, guide: str, sections: Iterable[str]) -> None:
    print(f"# {title} reference\n")
    print(
        f"Made from {source} by `cargo xtask generate`. [The guide](../{guide}) has the rules that hold throughout.\n"
    )
    print(" ·\n".join(f"[{name}](#{anchor(name)})" for name in sections))


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def paragraph(text: str) -> None:
    if text:
        print(f"\n{text}")


def code(language: str, text: str) -> None:
    print(f"\n```{language}\n{text}\n```")


def table(heading: str, rows: Iterable[tuple[str, str]]) -> None:
    """Declarations beside what they mean."""
    lines = [f"| `{cell(name)}` | {cell(meaning)} |" for name, meaning in rows]
    if lines:
        print(f"\n| {heading} | meaning |\n|---|---|", *lines, sep="\n")


def cell(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")
