"""Writes tests/data: drawn pictures, tiny random checkpoints, and what Transformers and open_clip make of them."""

import gzip
import io
import json
import random
import shutil
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

import open_clip
import peers
import pillow_heif
import sentencepiece
import torch
from PIL import Image, ImageDraw

DATA = peers.ROOT / "tests/data"
SHARED_SAMPLES = [
    "camera-trap/ocelot/ocelot.jpg",
    "camera-trap/blank/blank.jpg",
    "camera-trap/blank/blank3.jpg",
    "camera-trap/human/human.jpg",
    "cub/001.Black_footed_Albatross/Black_Footed_Albatross_0046_18.JPEG",
    "formats/avif/fox.profile0.8bpc.yuv420.monochrome.avif",
    "formats/cmyk/african_elephants_cmyk.jpg",
    "formats/heic/IMG_5195.HEIC",
    "formats/orientation/Landscape_7.jpg",
    "formats/webp/hopper_orientation_6.webp",
]


def draw_pictures() -> list[Path]:
    """The sizes give odd crop margins, in both directions, and one enlargement."""
    chance = random.Random(1)
    paths = []
    for name, size in [("wide", (319, 200)), ("tall", (150, 233)), ("small", (31, 20))]:
        picture = Image.new("RGB", size, "beige")
        for _ in range(40):
            x, y, radius = chance.randrange(size[0]), chance.randrange(size[1]), chance.randrange(2, size[0] // 6)
            ImageDraw.Draw(picture).circle((x, y), radius, tuple(chance.choices(range(256), k=3)), "black")
        paths.append(DATA / f"pictures/{name}.png")
        picture.save(paths[-1])
    huge = Image.new("RGB", (12000, 9000), "blue")
    huge.paste("red", (0, 0, 6000, 4500))
    huge.save(DATA / "pictures/108-megapixels.heic", quality=10, tile_size=1024, enc_params={"preset": "ultrafast"})
    return paths


def learn_merges(count: int) -> list[str]:
    alphabet = open_clip.tokenizer.bytes_to_unicode()
    words = [[alphabet[byte] for byte in word.encode()] for word in sorted(set(" ".join(peers.TEXTS).lower().split()))]
    words = [[*word[:-1], word[-1] + "</w>"] for word in words if len(word) < 30]
    merges: list[str] = []
    known: set[str] = set()
    while len(merges) < count:
        pairs = Counter(pair for word in words for pair in pairwise(word) if "".join(pair) not in known)
        left, right = pairs.most_common(1)[0][0]
        merges.append(f"{left} {right}")
        known.add(left + right)
        words = [f" {'  '.join(word)} ".replace(f" {left}  {right} ", f" {left}{right} ").split() for word in words]
    return merges


def write_expected(path: Path, peer: peers.Peer, pictures: list[Path], shared: list[str]) -> None:
    def rounded(embedding: torch.Tensor) -> list[float]:
        return [round(value, 5) for value in embedding.tolist()]

    rows: list[dict[str, Any]] = [
        {"text": text, "tokens": peer.tokenize(text), "embedding": rounded(peer.embed_text(text))}
        for text in peers.TEXTS
    ]
    rows += [{"picture": picture.name, "embedding": rounded(peer.embed_photo(picture))} for picture in pictures]
    rows += [{"photo": name, "embedding": rounded(peer.embed_photo(peers.SHARED_PHOTOS / name))} for name in shared]
    path.write_text("[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n")


def transformers_clip(folder: Path, activation: str, merges: list[str]) -> peers.Peer:
    tower = {"hidden_size": 32, "intermediate_size": 76, "num_hidden_layers": 2, "num_attention_heads": 2}
    tower_config = {**tower, "hidden_act": activation}
    vision = tower_config | {"image_size": 56, "patch_size": 14}
    config = {"text_config": tower_config, "vision_config": vision, "projection_dim": 24}
    return peers.write_transformers_clip(folder, config, merges)


def open_clip_clip(folder: Path, quick_gelu: bool, merges: list[str]) -> peers.Peer:
    with tempfile.NamedTemporaryFile(suffix=".gz") as packed:
        Path(packed.name).write_bytes(gzip.compress("\n".join(["#version", *merges]).encode()))
        tokenizer = open_clip.SimpleTokenizer(packed.name)
    model = {
        "embed_dim": 32,
        "quick_gelu": quick_gelu,
        "vision_cfg": {"image_size": 48, "patch_size": 8, "width": 32, "head_width": 16, "layers": 2},
        "text_cfg": {"vocab_size": tokenizer.vocab_size, "width": 32, "heads": 4, "layers": 2},
    }
    config = {"model_cfg": model, "preprocess_cfg": {"mean": [0.4, 0.5, 0.6], "std": [0.3, 0.2, 0.25]}}
    peer = peers.write_open_clip(folder, config, lambda text: tokenizer(text)[0].tolist())
    peers.write_merges(folder, merges)
    return peer


def open_clip_siglip(folder: Path) -> peers.Peer:
    stored = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(text.lower() for text in peers.TEXTS),
        model_writer=stored,
        vocab_size=70,
        character_coverage=0.99,
        normalization_rule_name="identity",
        pad_id=0,
        eos_id=1,
        unk_id=2,
        bos_id=-1,
        minloglevel=2,
    )
    pieces = sentencepiece.SentencePieceProcessor(model_proto=stored.getvalue())
    clean = open_clip.tokenizer.get_clean_fn("canonicalize")
    model = open_clip.get_model_config("ViT-B-16-SigLIP") | {"embed_dim": 32}
    trunk = {"img_size": 48, "embed_dim": 32, "depth": 2, "num_heads": 2}
    model["vision_cfg"] |= {"image_size": 48, "timm_model_kwargs": trunk}
    model["text_cfg"] |= {"vocab_size": pieces.vocab_size(), "width": 32, "heads": 2, "layers": 2}
    preprocess = {"mean": [0.5] * 3, "std": [0.5] * 3, "interpolation": "bilinear", "resize_mode": "squash"}
    config = {"model_cfg": model, "preprocess_cfg": preprocess}
    peer = peers.write_open_clip(folder, config, lambda text: (pieces.encode(clean(text))[:63] + [1] * 64)[:64])
    (folder / "spiece.model").write_bytes(stored.getvalue())
    return peer


def main() -> None:
    pillow_heif.register_heif_opener()
    shutil.rmtree(DATA, ignore_errors=True)
    for folder in ["pictures", "expected"]:
        (DATA / folder).mkdir(parents=True)
    pictures = draw_pictures()
    merges = learn_merges(120)
    checkpoints = DATA / "checkpoints"
    tiny = {
        "transformers-gelu": transformers_clip(checkpoints / "transformers-gelu", "gelu", merges),
        "transformers-quickgelu": transformers_clip(checkpoints / "transformers-quickgelu", "quick_gelu", merges),
        "openclip-gelu": open_clip_clip(checkpoints / "openclip-gelu", False, merges),
        "openclip-quickgelu": open_clip_clip(checkpoints / "openclip-quickgelu", True, merges),
        "openclip-siglip": open_clip_siglip(checkpoints / "openclip-siglip"),
    }
    for name, peer in tiny.items():
        write_expected(DATA / f"expected/{name}.json", peer, pictures, [])
    siglip = peers.transformers_peer(peers.DEFAULT_MODEL)
    write_expected(DATA / "expected/siglip-b16.json", siglip, pictures, SHARED_SAMPLES)


main()
