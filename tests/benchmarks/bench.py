"""Times Taxoscope and Transformers in turn on the same files, and measures Taxoscope's memory."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import huggingface_hub
import numpy as np
import torch
import transformers
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PHOTOS = ROOT.parent / "shared/data/photos"
MODEL = "google/siglip-base-patch16-224"


def identify(folder: Path, *options: str) -> tuple[float, float]:
    """The seconds from start to exit, and the peak memory in MB."""
    with tempfile.NamedTemporaryFile("r") as peak:
        # A child of this process would count the memory that it shares with it before the program starts.
        measure = "import resource, subprocess, sys; subprocess.run(sys.argv[2:], check=True); " + (
            "open(sys.argv[1], 'w').write(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))"
        )
        command = [str(ROOT / "build/bin/taxoscope"), "identify", str(folder), "--format=json", *options]
        start = time.perf_counter()
        subprocess.run([sys.executable, "-Sc", measure, peak.name, *command], check=True, capture_output=True)
        return time.perf_counter() - start, int(peak.read()) / 1000


def load_transformers() -> Callable[[Path], float]:
    model = transformers.AutoModel.from_pretrained(MODEL).eval()
    processor = transformers.AutoProcessor.from_pretrained(MODEL)

    def seconds_for(folder: Path) -> float:
        files = sorted(folder.iterdir())
        start = time.perf_counter()
        with torch.inference_mode():
            for first in range(0, len(files), 8):
                pictures = [Image.open(file).convert("RGB") for file in files[first : first + 8]]
                model.get_image_features(**processor(images=pictures, return_tensors="pt"))
        return time.perf_counter() - start

    return seconds_for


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


def compare_speed(scratch: Path, count: int, rounds: int) -> None:
    peer = load_transformers()
    for label, size in [("0.3 MP", (640, 480)), ("12 MP", (4000, 3000))]:
        folder = write_photos(scratch / label, count, size)
        identify(folder / "00000.jpg")  # encodes the hierarchy's names, once
        times = [(identify(folder, "--no-cache")[0], peer(folder)) for _ in range(rounds)]
        ours, theirs = (count / statistics.median(column) for column in zip(*times, strict=True))
        megabytes = statistics.mean(file.stat().st_size for file in folder.iterdir()) / 1e6
        print(f"{label} ({megabytes:.1f} MB): Taxoscope {ours:.1f}/s, Transformers {theirs:.1f}/s, ", end="")
        print(f"ratio {ours / theirs:.2f}", flush=True)
    print(f"Start to first answer: {identify(folder / '00000.jpg', '--no-cache')[0]:.1f} s")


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
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--memory", type=int, default=0, metavar="PHOTOS", help="also measure memory on this many")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.photos:
            compare_speed(Path(scratch), arguments.photos, arguments.rounds)
        if arguments.memory:
            measure_memory(Path(scratch), arguments.memory)


main()
