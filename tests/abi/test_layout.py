"""The ctypes structures lie as the frozen list says, which a Rust test holds to the C compiler."""

import ctypes
import runpy
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).parent


def test_structures_have_the_frozen_offsets_and_no_padding():
    native = runpy.run_path(str(HERE.parents[1] / "bindings/python/carom/_native.py"))
    frozen = defaultdict(list)
    for line in (HERE / "frozen.txt").read_text().splitlines():
        if line.startswith("field "):
            _, structure, offset, field, _ = line.split()
            frozen[structure].append((int(offset), field))
    assert "CaromBodyDef" in frozen

    for name, fields in frozen.items():
        members = [(getattr(native[name], field), field) for field, _ in native[name]._fields_]
        assert [(member.offset, field.rstrip("_")) for member, field in members] == sorted(fields)
        assert ctypes.sizeof(native[name]) == sum(member.size for member, _ in members)
