"""Times S3's break as a search. The program `rewind` gives it the table on stdin, the impulse and the native rate."""

import sys
import time

import carom

SHOTS, ROUNDS, BREAK_TIME = 4000, 5, 10.0

impulse, native_rate = map(float, sys.argv[1:])
table = carom.World.load(sys.stdin.buffer.read())
balls = table.bodies()[:16]


def seconds(threads: int) -> float:
    start = time.perf_counter()
    table.search_shots(balls[0], [(impulse, 0.0, 0.0)] * SHOTS, bodies=balls, max_duration=BREAK_TIME, threads=threads)
    return time.perf_counter() - start


for threads in (1, 2):
    rate = SHOTS / min(seconds(threads) for _ in range(ROUNDS))
    print(f"| search from Python, threads = {threads} | {rate:.0f} | {rate / native_rate:.2f} |")
