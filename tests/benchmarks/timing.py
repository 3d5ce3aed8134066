"""Runs and times programs for the benchmarks."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared/data"
PHOTOS = SHARED / "photos"
PROGRAM = ROOT / "build/bin/taxoscope"

Contenders = dict[str, Callable[[], object]]


def run(*command: str | Path) -> None:
    if b"Skipped" in (errors := subprocess.run(command, check=True, capture_output=True).stderr):
        raise SystemExit(errors.decode())


def peak_megabytes(*command: str | Path) -> float:
    # A child of this process would count the memory that it shares with it before the program starts.
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return (
        int(subprocess.run([sys.executable, "-Sc", measure, *command], check=True, capture_output=True).stdout) / 1000
    )


def median_seconds(contenders: Contenders, rounds: int) -> dict[str, float]:
    """They take turns, so that a busy machine slows all alike."""
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            start = time.perf_counter()
            work()
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times) for name, times in seconds.items()}
