"""Times Taxoscope and its peers in turn on the same files, and measures what its users wait for."""

import argparse
import os
import statistics
import sys
import tempfile
import uuid
from functools import partial
from pathlib import Path

import huggingface_hub
import numpy as np
import speed_peers
from PIL import Image
from timing import PHOTOS, PROGRAM, Contenders, median_seconds, peak_megabytes, run
from waits import measure_waits

SMALL, LARGE = (640, 480), (4000, 3000)


def print_rates(label: str, count: int, seconds: dict[str, float]) -> None:
    ours = seconds.pop("Taxoscope")
    others = "".join(f"; {name} {count / theirs:.2f}/s, ratio {theirs / ours:.2f}" for name, theirs in seconds.items())
    print(f"{label}: Taxoscope {count / ours:.2f}/s{others}", flush=True)


def write_photos(scratch: Path, count: int, size: tuple[int, int]) -> Path:
    """Real photos at that size. Noise stands in for a sensor's, so that the files are as large as a camera's."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    sources = sorted(PHOTOS.glob("flowers/*/*"))
    noise = np.random.default_rng(1).normal(0, 5, (size[1], size[0], 3)).astype(np.int16)
    for index in range(count):
        pixels = np.asarray(Image.open(sources[index % len(sources)]).convert("RGB").resize(size))
        noisy = (pixels + np.roll(noise, index, axis=0)).clip(0, 255).astype(np.uint8)
        Image.fromarray(noisy).save(folder / f"{index:05}.jpg", quality=92, comment=str(index))
    return folder


def race(label: str, folder: Path, peers: dict[str, speed_peers.PhotoEncoder], rounds: int, *ours: str | Path) -> None:
    files = sorted(folder.iterdir())
    run(PROGRAM, *ours, files[0])  # encodes the hierarchy's names and checks the weights, once
    for peer in peers.values():
        peer(files[:2])
    contenders: Contenders = {name: partial(peer, files) for name, peer in peers.items()}
    contenders["Taxoscope"] = partial(run, PROGRAM, *ours, folder, "--no-cache")
    megabytes = statistics.mean(file.stat().st_size for file in files) / 1e6
    print_rates(f"{label} ({megabytes:.1f} MB)", len(files), median_seconds(contenders, rounds))


def photo_peers(model: str, calibration: int, device: str) -> dict[str, speed_peers.PhotoEncoder]:
    peers = {"Transformers": speed_peers.transformers_photos(model, device)}
    if device == "cpu":
        peers["OpenVINO int8"] = speed_peers.openvino_photos(model, sorted(PHOTOS.glob("imagenet/*/*"))[:calibration])
        peers["OpenVINO"] = speed_peers.openvino_photos(model, [])
        peers["ONNX Runtime int8"] = speed_peers.onnxruntime_photos(model)
    return peers


def compare_photos(scratch: Path, options: argparse.Namespace) -> None:
    peers = photo_peers(speed_peers.MODEL, 100, options.device)
    for label, size in [("0.3 MP", SMALL), ("12 MP", LARGE)]:
        folder = write_photos(scratch, options.photos, size)
        race(label, folder, peers, options.rounds, "identify", "--format=json", f"--device={options.device}")


def compare_large_model(scratch: Path, options: argparse.Namespace) -> None:
    """Answers from random weights mean nothing, so this ends at the embeddings, as the peers do."""
    model = speed_peers.large_model()
    ours = ["embed", f"--model={model}", f"--device={options.device}", f"--output={scratch}/large.npy"]
    folder = write_photos(scratch, options.photos // 10, SMALL)
    race("ViT-L/14@336", folder, photo_peers(model, 2, options.device), options.rounds, *ours)


def compare_texts(scratch: Path, options: argparse.Namespace) -> None:
    peer = speed_peers.openvino_texts()

    def new_texts(count: int = options.texts) -> list[str]:
        return [f"a small brown bird with streaked flanks, number {uuid.uuid4().int % 10**9}" for _ in range(count)]

    def embed() -> None:
        (scratch / "texts.txt").write_text("\n".join(new_texts()))
        run(PROGRAM, "embed", "--texts", scratch / "texts.txt", "--output", scratch / "texts.npy", "--device=cpu")
        assert len(np.load(scratch / "texts.npy")) == options.texts

    peer(new_texts(8))
    contenders: Contenders = {"Taxoscope": embed, "OpenVINO": lambda: peer(new_texts())}
    print_rates("Texts", options.texts, median_seconds(contenders, options.rounds))


def compare_start(scratch: Path, options: argparse.Namespace) -> None:
    """Transformers gets two labels, while Taxoscope has its default hierarchy, whose names are in the cache."""
    photo = write_photos(scratch, 1, LARGE) / "00000.jpg"
    run(PROGRAM, "identify", photo)
    script = (
        "import sys, transformers; "
        f"transformers.pipeline('zero-shot-image-classification', '{speed_peers.MODEL}')(sys.argv[1], ['cat', 'rose'])"
    )
    contenders: Contenders = {
        "Taxoscope": partial(run, PROGRAM, "identify", photo, "--no-cache"),
        "Transformers": partial(run, "env", "HF_HUB_OFFLINE=1", sys.executable, "-c", script, photo),
    }
    ours, theirs = median_seconds(contenders, options.rounds).values()
    print(f"Start to first answer: Taxoscope {ours:.2f} s; Transformers {theirs:.1f} s, ratio {theirs / ours:.1f}")


def time_waits(scratch: Path, options: argparse.Namespace) -> None:
    for count in (10_000, 100_000):
        measure_waits(scratch, count, options.rounds)


def measure_memory(scratch: Path, _: argparse.Namespace) -> None:
    folder = write_photos(scratch, 10_000, SMALL)
    os.environ.setdefault("HF_HOME", str(huggingface_hub.constants.HF_HOME))
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    print(f"10000 new photos: {peak_megabytes(PROGRAM, 'identify', folder, '--format=json'):.0f} MB at the peak")


PARTS = {
    "photos": compare_photos,
    "large": compare_large_model,
    "texts": compare_texts,
    "start": compare_start,
    "waits": time_waits,
    "memory": measure_memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS)[:-1], help="default: all but memory")
    parser.add_argument("--photos", type=int, default=120, help="in each timed folder; a tenth for the large model")
    parser.add_argument("--texts", type=int, default=400, help="a multiple of 4")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu", help="for photos and the large model")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for part in options.parts:
            PARTS[part](Path(scratch), options)


main()
