#!/usr/bin/env python3
"""How many times real time typein runs each benchmark, headless, beside its peer.

A figure is emulated seconds over processor seconds: the best of many runs, less the start-up time.
A peer given here must take typein's command line, and is timed in the same run. Without one,
`peer_speed` in each .json stands in. docs/performance.md has the method and the figures.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
LEAST_RUNS = 5
SECONDS_FOR_RUNS = 3  # a run of a few milliseconds needs many tries to meet a quiet moment
FRAMES = 30000
LEAST_BASIC_RATIO = 10
LEAST_MACHINE_CODE_RATIO = 1


@dataclass
class Timing:
    frames: int
    seconds: float


def timed(binary: str, listing: Path, machine: str) -> Timing:
    command = [binary, "run", str(listing), "--machine", machine, "--headless", "--json"]
    command += ["--frames", str(FRAMES)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        answer = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    return Timing(answer["frames"], usage.ru_utime + usage.ru_stime)


def speed(binary: str, listing: Path, machine: str) -> float:
    """Start-up can take as long as a benchmark, so the two are timed turn about."""
    runs: list[Timing] = []
    start_ups: list[Timing] = []
    end = time.monotonic() + SECONDS_FOR_RUNS
    while len(runs) < LEAST_RUNS or time.monotonic() < end:
        runs.append(timed(binary, listing, machine))
        start_ups.append(timed(binary, HERE / "end.lst", machine))
    seconds = min(run.seconds for run in runs) - min(run.seconds for run in start_ups)
    return runs[0].frames / 60 / max(seconds, 0.001)


def ratio(binary: str, peer: str | None, listing: Path) -> float:
    machine = listing.parent.name
    recorded: float = json.loads(listing.with_suffix(".json").read_text())["peer_speed"]
    theirs = speed(peer, listing, machine) if peer else recorded
    ours = speed(binary, listing, machine)
    print(
        f"{machine + '/' + listing.stem:22} {ours:8.0f}x real time   peer {theirs:4.0f}x"
        f"{'' if peer else ' (recorded)'}   ratio {ours / theirs:.1f}"
    )
    return ours / theirs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--peer-atari")
    parser.add_argument("--peer-pet")
    args = parser.parse_args()
    peers = {"atari": args.peer_atari, "pet": args.peer_pet}

    ratios = {
        listing.relative_to(HERE).as_posix(): ratio(
            args.binary, peers[listing.parent.name], listing
        )
        for listing in sorted(HERE.glob("*/*.lst"))
    }
    machine_code = ratios.pop("atari/machine-code.lst")
    least = min(ratios.values())
    atari = [value for name, value in ratios.items() if name.startswith("atari/")]
    print(
        f"BASIC: least ratio {least:.1f}, "
        f"geometric mean {statistics.geometric_mean(ratios.values()):.1f} "
        f"({statistics.geometric_mean(atari):.1f} on the Atari); machine code {machine_code:.2f}"
    )
    return 0 if least >= LEAST_BASIC_RATIO and machine_code >= LEAST_MACHINE_CODE_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
