"""Times Taxoscope and its peers in turn on the same files, and measures Taxoscope's memory."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path

import huggingface_hub
import numpy as np
import speed_peers
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PHOTOS = ROOT.parent / "shared/data/photos"
PROGRAM = ROOT / "build/bin/taxoscope"


def identify(folder: Path, *options: str) -> tuple[float, float]:
    """The seconds from start to exit, and the peak memory in MB."""
    with tempfile.NamedTemporaryFile("r") as peak:
        # A child of this process would count the memory that it shares with it before the program starts.
        measure = "import resource, subprocess, sys; subprocess.run(sys.argv[2:], check=True); " + (
            "open(sys.argv[1], 'w').write(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))"
        )
        command = [str(PROGRAM), "identify", str(folder), "--format=json", *options]
        start = time.perf_counter()
        subprocess.run([sys.executable, "-Sc", measure, peak.name, *command], check=True, capture_output=True)
        return time.perf_counter() - start, int(peak.read()) / 1000


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, capture_output=True)


def median_seconds(contenders: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """They take turns, so that a busy machine slows all alike."""
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, work in contenders.items():
            start = time.perf_counter()
            work()
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times) for name, times in seconds.items()}


def print_rates(label: str, count: int, seconds: dict[str, float]) -> None:
    ours = seconds.pop("Taxoscope")
    others = "".join(f"; {name} {count / theirs:.1f}/s, ratio {theirs / ours:.2f}" for name, theirs in seconds.items())
    print(f"{label}: Taxoscope {count / ours:.1f}/s{others}", flush=True)


def write_photos(folder: Path, count: int, size: tuple[int, int]) -> Path:
    """Real photos at that size. Noise stands in for a sensor's, so that the files are as large as a camera's."""
    folder.mkdir()
    sources = sorted(PHOTOS.glob("flowers/*/*"))
    noise = np.random.default_rng(1).normal(0, 5, (size[1], size[0], 3)).astype(np.int16)
    for index in range(count):
        pixels = np.asarray(Image.open(sources[index % len(sources)]).convert("RGB").resize(size))
        noisy = (pixels + np.roll(noise, index, axis=0)).clip(0, 255).astype(np.uint8)
        Image.fromarray(noisy).save(folder / f"{index:05}.jpg", quality=92, comment=str(index))
    return folder


def compare_photos(scratch: Path, count: int, rounds: int, with_transformers: bool) -> None:
    peers = {"OpenVINO int8": speed_peers.openvino_photos(sorted(PHOTOS.glob("imagenet/*/*"))[:100])}
    if with_transformers:
        peers["Transformers"] = speed_peers.transformers_photos()
    for label, size in [("0.3 MP", (640, 480)), ("12 MP", (4000, 3000))]:
        folder = write_photos(scratch / label, count, size)
        files = sorted(folder.iterdir())
        identify(files[0])  # encodes the hierarchy's names, once
        for peer in peers.values():
            peer(files[:2])
        contenders: dict[str, Callable[[], object]] = {name: partial(peer, files) for name, peer in peers.items()}
        contenders["Taxoscope"] = partial(identify, folder, "--no-cache")
        megabytes = statistics.mean(file.stat().st_size for file in files) / 1e6
        print_rates(f"{label} ({megabytes:.1f} MB)", count, median_seconds(contenders, rounds))


def compare_texts(scratch: Path, count: int, rounds: int) -> None:
    peer = speed_peers.openvino_texts()

    def new_texts() -> list[str]:
        return [f"a small brown bird with streaked flanks, number {uuid.uuid4().int % 10**9}" for _ in range(count)]

    def embed() -> None:
        (scratch / "texts.txt").write_text("\n".join(new_texts()))
        run(PROGRAM, "embed", "--texts", scratch / "texts.txt", "--output", scratch / "texts.npy")

    peer(new_texts()[:8])
    print_rates("Texts", count, median_seconds({"Taxoscope": embed, "OpenVINO": lambda: peer(new_texts())}, rounds))


def compare_start(scratch: Path, rounds: int) -> None:
    photo = write_photos(scratch / "one", 1, (4000, 3000)) / "00000.jpg"
    identify(photo)
    script = (
        "import sys, transformers; "
        f"transformers.pipeline('zero-shot-image-classification', '{speed_peers.MODEL}')(sys.argv[1], ['cat', 'rose'])"
    )
    contenders: dict[str, Callable[[], object]] = {
        "Taxoscope": partial(run, PROGRAM, "identify", photo, "--no-cache"),
        "Transformers": partial(run, sys.executable, "-c", script, photo),
    }
    ours, theirs = median_seconds(contenders, rounds).values()
    print(f"Start to first answer: Taxoscope {ours:.2f} s; Transformers {theirs:.1f} s, ratio {theirs / ours:.1f}")


def measure_cached(scratch: Path, counts: list[int], rounds: int) -> None:
    """Links, so that a thousand cached embeddings serve for any number."""
    birds = sorted(PHOTOS.glob("cub/*/*"))
    for count in counts:
        folder = scratch / f"{count} links"
        folder.mkdir()
        for index in range(count):
            (folder / f"{index}.jpg").symlink_to(birds[index % len(birds)])
        megabytes = identify(folder)[1]
        export = [PROGRAM, "export", folder, "--output", scratch / "photos.csv", "--overwrite"]
        contenders: dict[str, Callable[[], object]] = {
            "identify": partial(identify, folder),
            "export": partial(run, *map(str, export)),
        }
        times = ", ".join(f"{name} {seconds:.1f} s" for name, seconds in median_seconds(contenders, rounds).items())
        print(f"{count} cached photos: {times}, {megabytes:.0f} MB at the peak", flush=True)


def measure_memory(scratch: Path, count: int) -> None:
    folder = write_photos(scratch / "many", count, (640, 480))
    os.environ.setdefault("HF_HOME", str(huggingface_hub.constants.HF_HOME))
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    for label in ["new", "cached"]:
        seconds, megabytes = identify(folder)
        print(f"{count} {label} photos: {seconds:.1f} s, {megabytes:.0f} MB at the peak", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=120, help="in each timed folder; 0 skips the comparison")
    parser.add_argument("--texts", type=int, default=400, help="a multiple of 4; 0 skips them")
    parser.add_argument("--cached", type=int, nargs="*", default=[10_000, 100_000], metavar="PHOTOS")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--openvino-only", action="store_true", help="leave out Transformers, which takes most of the time"
    )
    parser.add_argument("--memory", type=int, default=0, metavar="PHOTOS", help="also measure memory on this many")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.photos:
            compare_photos(Path(scratch), arguments.photos, arguments.rounds, not arguments.openvino_only)
        if arguments.texts:
            compare_texts(Path(scratch), arguments.texts, arguments.rounds)
        if not arguments.openvino_only:
            compare_start(Path(scratch), arguments.rounds)
        measure_cached(Path(scratch), arguments.cached, arguments.rounds)
        if arguments.memory:
            measure_memory(Path(scratch), arguments.memory)


main()
