import ctypes
import gc
import itertools
import os
import subprocess
import sys
import threading
import time
import weakref

import pytest

import carom
from carom import _core


@pytest.fixture
def destroyed(monkeypatch):
    """The statuses with which native worlds are destroyed during the test."""
    gc.collect()
    statuses, destroy = [], _core.Owner._destroy

    def spy(address):
        if address:
            statuses.append(destroy(address))

    monkeypatch.setattr(_core.Owner, "_destroy", staticmethod(spy))
    return statuses


def pile(count, threads=1):
    world = carom.World(threads=threads, sleep=False)
    wood, box = world.add_material(), world.add_shape(carom.Box((0.5, 0.5, 0.5)))
    world.add_body(world.add_shape(carom.Plane()), wood, kind="static")
    crates = world.add_bodies(
        world.add_shape(carom.Compound([carom.Part(box)])), wood, [(2 * k, 0.5, 0) for k in range(count)]
    )
    return world, crates[0]


def test_leaving_a_with_block_frees_the_world_at_once(destroyed):
    world, crate = pile(1)
    with pytest.raises(carom.InvalidArgumentError) as kept, world:
        world.step(-1)
    assert world.closed and destroyed == [0] and kept.traceback
    for call in (lambda: world.step(1), lambda: crate.position, crate.remove, world.add_material, world.impacts):
        with pytest.raises(carom.ClosedError):
            call()
    world.close()
    assert destroyed == [0]


@pytest.mark.parametrize("order", list(itertools.permutations(range(4))))
def test_a_world_lasts_as_long_as_anything_in_it(destroyed, order):
    world, crate = pile(1)
    handles = {0: world, 1: crate, 2: crate.shape, 3: crate.material}
    watcher = weakref.ref(world)
    del world, crate
    for key in order:
        assert watcher().body_count == 2 and destroyed == []
        del handles[key]
    assert watcher() is None and destroyed == [0]


def test_a_finaliser_in_a_cycle_finds_its_world_working_or_closed(destroyed):
    outcomes = []

    class Sprite:
        def __del__(self):
            try:
                outcomes.append(self.body.position)
            except carom.ClosedError:
                outcomes.append("closed")

    early, (world, crate), late = Sprite(), pile(1), Sprite()
    early.body = late.body = crate
    world.sprites = early, late
    del early, late, world, crate
    gc.collect()
    assert len(outcomes) == 2 and set(outcomes) <= {(0, 0.5, 0), "closed"} and destroyed == [0]


def test_a_world_closed_during_another_threads_step_is_freed_when_that_ends(destroyed):
    world, _ = pile(200)
    ends = []

    def play():
        while not ends:
            try:
                world.step(1)
            except carom.BusyError:
                pass
            except carom.CaromError as error:
                ends.append(type(error))

    thread = threading.Thread(target=play, daemon=True)
    thread.start()
    deadline = time.monotonic() + 60
    with pytest.raises(carom.BusyError):
        while time.monotonic() < deadline:
            assert world.time >= 0
    world.close()
    thread.join(60)
    assert ends == [carom.ClosedError] and destroyed == [0]


def test_the_interpreter_exits_quietly_with_worlds_alive_and_in_use():
    program = """
import threading, carom
idle, busy = carom.World(threads=2), carom.World()
idle.cycle = idle
def play():
    while True:
        busy.step(1)
threading.Thread(target=play, daemon=True).start()
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")


class MallocInfo(ctypes.Structure):
    _fields_ = (("before", ctypes.c_size_t * 4), ("mapped", ctypes.c_size_t), ("between", ctypes.c_size_t * 2),
                ("used", ctypes.c_size_t), ("after", ctypes.c_size_t * 2))  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux" or not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc")
def test_a_thousand_worlds_leave_no_memory_or_threads():
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = MallocInfo

    def play(worlds):
        for index in range(worlds):
            world, _ = pile(600 if index % 100 == 0 else 5, threads=2)
            world.step(0.05)
            if index % 100 == 0:
                busiest.append(len(os.listdir("/proc/self/task")))
            if index % 2:
                world.close()
        del world, _
        gc.collect()
        info = mallinfo()
        return info.used + info.mapped, sys.getallocatedblocks(), len(os.listdir("/proc/self/task"))

    busiest = []
    heaps, blocks, threads = zip(*(play(worlds) for worlds in (100, 1000, 1000, 1000)), strict=True)
    # Caches fill once, but a leak costs every round at least the smallest allocation for each world.
    assert min(after - before for before, after in itertools.pairwise(heaps)) < 32 * 1000
    assert min(after - before for before, after in itertools.pairwise(blocks)) < 1000
    assert threads[-1] == threads[0] < min(busiest)
