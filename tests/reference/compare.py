"""Compares `taxoscope embed` with Transformers and open_clip at full size, with CLIP's real vocabulary."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import open_clip
import peers
import pillow_heif

LOWEST_FOR_TEXTS = 0.999
LOWEST_FOR_PHOTOS = 0.997


def sample_photos() -> list[Path]:
    photos = sorted(peers.SHARED_PHOTOS.glob("camera-trap/*/*"))
    for folder in ["cub", "flowers", "food", "imagenet"]:
        found = sorted(peers.SHARED_PHOTOS.glob(f"{folder}/*/*"))
        photos += found[:: len(found) // 8]
    for folder in ["alpha", "cmyk", "gps", "heic", "orientation", "progressive", "tiff", "webp"]:
        photos += peers.SHARED_PHOTOS.glob(f"formats/{folder}/*")
    return sorted([*photos, *peers.SHARED_PHOTOS.glob("formats/avif/fox*")], key=str)


def compare(label: str, model: str, peer: peers.Peer, photos: list[Path], scratch: Path) -> bool:
    texts, output = scratch / "texts.txt", scratch / "rows.npy"
    texts.write_text("\n".join(peers.TEXTS) + "\n", encoding="utf-8")
    cases = [
        ("texts", ["--texts", str(texts)], peers.TEXTS, [peer.embed_text(text) for text in peers.TEXTS]),
        ("photos", list(map(str, photos)), [path.name for path in photos], [peer.embed_photo(path) for path in photos]),
    ]
    agrees = True
    for kind, arguments, names, expected in cases:
        for precision in ["fp32", "auto"]:
            options = ["--model", model, "--precision", precision, "--no-cache", "--output", str(output)]
            subprocess.run([peers.PROGRAM, "embed", *arguments, *options], check=True, capture_output=True)
            cosines = (np.load(output) * np.stack(expected)).sum(axis=1)
            worst = names[cosines.argmin()][:40]
            print(f"{label}, {len(names)} {kind}, {precision}: mean {cosines.mean():.5f}, ", end="")
            print(f"lowest {cosines.min():.5f} ({worst!r})", flush=True)
            if precision == "fp32":
                agrees &= bool(cosines.min() >= (LOWEST_FOR_TEXTS if kind == "texts" else LOWEST_FOR_PHOTOS))
    return agrees


def main() -> int:
    pillow_heif.register_heif_opener()
    photos = sample_photos()
    tokenizer = open_clip.SimpleTokenizer()
    merges = [" ".join(pair) for pair in tokenizer.bpe_ranks]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        siglip = peers.transformers_peer(peers.DEFAULT_MODEL)
        results = [compare("SigLIP", peers.DEFAULT_MODEL, siglip, photos, scratch)]
        for activation in ["quick_gelu", "gelu"]:
            folder, tower = scratch / activation, {"hidden_act": activation}
            peer = peers.write_transformers_clip(folder, {"text_config": tower, "vision_config": tower}, merges)
            results.append(compare(f"Transformers B/32 {activation}", str(folder), peer, photos[::10], scratch))
        for shape in ["ViT-B-32-quickgelu", "ViT-B-32", "ViT-L-14-336-quickgelu"]:
            folder, config = scratch / shape, {"model_cfg": open_clip.get_model_config(shape)}
            peer = peers.write_open_clip(folder, config, lambda text: tokenizer(text)[0].tolist())
            peers.write_merges(folder, merges)
            results.append(compare(f"open_clip {shape}", str(folder), peer, photos[::20], scratch))
    return 0 if all(results) else 1


sys.exit(main())
