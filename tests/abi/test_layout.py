"""The ctypes structures lie as the frozen list says, and so as the C compiler's do."""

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
        kind = native[name]
        members = {key.rstrip("_"): getattr(kind, key) for key, _ in kind._fields_}
        assert [(each.offset, key) for key, each in members.items()] == sorted(fields)
        assert ctypes.sizeof(kind) == sum(each.size for each in members.values())
