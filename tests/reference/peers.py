"""Transformers and open_clip behind one interface, and seeded random checkpoints in their layouts."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import open_clip
import safetensors.torch
import torch
import transformers
from PIL import Image, ImageOps

ROOT = Path(__file__).resolve().parents[2]
SHARED_PHOTOS = ROOT.parent / "shared/data/photos"
PROGRAM = ROOT / "build/bin/taxoscope"
DEFAULT_MODEL = "google/siglip-base-patch16-224"

TEXTS = [
    "ocelot",
    "a photo of a Black-footed Albatross, a type of bird.",
    "  Steller's   jay\t(Cyanocitta_stelleri)  ",
    "Cooper’s hawk, the “chicken hawk”",
    "It's 12.5 cm long; they've 3,000 scales/side!?",
    "Grünspecht, MÉSANGE bleue, ñandú, Straße, İğdır",
    "me\u0301sange ﬁnch ＡＢＣ ½",
    "Большая синица 丹顶鹤 タンチョウ 🦉",
    "no\u00a0break\u2003space",
    "...",
    "",
    "a small brown bird with streaked flanks " * 30,
    "pneumonoultramicroscopic" * 60,
]


@dataclass
class Peer:
    tokenize: Callable[[str], list[int]]
    encode_tokens: Callable[[torch.Tensor], torch.Tensor]
    encode_picture: Callable[[Image.Image], torch.Tensor]

    @torch.inference_mode()
    def embed_text(self, text: str) -> torch.Tensor:
        return torch.nn.functional.normalize(self.encode_tokens(torch.tensor([self.tokenize(text)])))[0]

    @torch.inference_mode()
    def embed_photo(self, path: Path) -> torch.Tensor:
        return torch.nn.functional.normalize(self.encode_picture(open_upright(path)))[0]


def open_upright(path: Path) -> Image.Image:
    picture = ImageOps.exif_transpose(Image.open(path)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def transformers_peer(name: str) -> Peer:
    model = transformers.AutoModel.from_pretrained(name, dtype=torch.float32).eval()
    processor = transformers.AutoProcessor.from_pretrained(name)
    padding = "max_length" if model.config.model_type == "siglip" else False
    length = model.config.text_config.max_position_embeddings
    return Peer(
        lambda text: processor.tokenizer(text, padding=padding, truncation=True, max_length=length)["input_ids"],
        lambda tokens: model.get_text_features(input_ids=tokens).pooler_output,
        lambda picture: model.get_image_features(**processor(images=picture, return_tensors="pt")).pooler_output,
    )


def randomize(model: torch.nn.Module) -> None:
    """Fresh models have zero biases and unit norms, which would hide a mix-up of those. Values fit float16."""
    torch.manual_seed(7)
    for name, parameter in model.named_parameters():
        noise = torch.randn_like(parameter)
        if name == "logit_scale":
            noise = torch.full_like(parameter, 4)
        elif parameter.squeeze().dim() > 1:
            noise *= 1.5 / parameter.squeeze()[0].numel() ** 0.5
        else:
            noise = noise * 0.2 + (1 if name.endswith("weight") else 0)
        parameter.data = noise.half().float()


def write_transformers_clip(folder: Path, config: dict[str, Any], merges: list[str]) -> Peer:
    alphabet = list(open_clip.tokenizer.bytes_to_unicode().values())
    symbols = alphabet + [symbol + "</w>" for symbol in alphabet] + [merge.replace(" ", "") for merge in merges]
    vocabulary = {symbol: index for index, symbol in enumerate([*symbols, "<|startoftext|>", "<|endoftext|>"])}
    marks = {"vocab_size": len(vocabulary), "bos_token_id": len(symbols), "eos_token_id": len(symbols) + 1}
    model = transformers.CLIPModel(transformers.CLIPConfig(**config | {"text_config": config["text_config"] | marks}))
    randomize(model)
    model.half().save_pretrained(folder)
    side = model.config.vision_config.image_size
    transformers.CLIPProcessor(
        transformers.CLIPImageProcessor(size={"shortest_edge": side}, crop_size={"height": side, "width": side}),
        transformers.CLIPTokenizer(vocab=vocabulary, merges=[tuple(merge.split()) for merge in merges]),
    ).save_pretrained(folder)
    return transformers_peer(str(folder))


def write_open_clip(folder: Path, config: dict[str, Any], tokenize: Callable[[str], list[int]]) -> Peer:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "open_clip_config.json").write_text(json.dumps(config, indent=2) + "\n")
    model, _, preprocess = open_clip.create_model_and_transforms(f"local-dir:{folder}", load_weights=False)
    randomize(model.eval())
    weights = {name: tensor.half().contiguous() for name, tensor in model.state_dict().items()}
    safetensors.torch.save_file(weights, folder / "open_clip_model.safetensors")
    return Peer(tokenize, model.encode_text, lambda picture: model.encode_image(preprocess(picture)[None]))


def write_merges(folder: Path, merges: list[str]) -> None:
    (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *merges, ""]), encoding="utf-8")
