"""Transformers as installed, and OpenVINO at its fastest. Each function takes inputs through to embeddings."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

os.environ["CI"] = os.environ["NNCF_CI"] = "true"  # switches off their telemetry

import nncf
import numpy as np
import openvino
import torch
import transformers
from PIL import Image

MODEL = "google/siglip-base-patch16-224"
SIDE = 224
THROUGHPUT = {"PERFORMANCE_HINT": "THROUGHPUT"}
# Converting takes minutes, so the results stay with the environment that made them.
CONVERTED = Path(sys.prefix) / "converted"


class Pooled(torch.nn.Module):
    def __init__(self, tower: torch.nn.Module) -> None:
        super().__init__()
        self.tower = tower

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return self.tower(inputs).pooler_output


def transformers_photos() -> Callable[[list[Path]], None]:
    model = transformers.AutoModel.from_pretrained(MODEL).eval()
    processor = transformers.AutoProcessor.from_pretrained(MODEL)

    @torch.inference_mode()
    def encode(files: list[Path]) -> None:
        for first in range(0, len(files), 8):
            pictures = [Image.open(file).convert("RGB") for file in files[first : first + 8]]
            model.get_image_features(**processor(images=pictures, return_tensors="pt"))

    return encode


def pixels_of(file: Path) -> np.ndarray:
    picture = Image.open(file)
    picture.draft("RGB", (SIDE, SIDE))  # reduced decoding
    square = picture.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    return (np.asarray(square, dtype=np.float32) / 127.5 - 1).transpose(2, 0, 1)[None]


def converted(tower: str, example: torch.Tensor, finish: Callable[[openvino.Model], openvino.Model]) -> Path:
    path = CONVERTED / f"{tower}.xml"
    if not path.exists():
        CONVERTED.mkdir(exist_ok=True)
        exported = path.with_suffix(".onnx")
        module = Pooled(getattr(transformers.AutoModel.from_pretrained(MODEL), tower)).eval()
        torch.onnx.export(module, (example,), exported, dynamo=False, opset_version=17)
        openvino.save_model(finish(openvino.convert_model(exported)), path, compress_to_fp16=False)
        exported.unlink()
    return path


def queue_of(path: Path) -> openvino.AsyncInferQueue:
    return openvino.AsyncInferQueue(openvino.Core().compile_model(path, "CPU", THROUGHPUT))


def openvino_photos(calibration: list[Path]) -> Callable[[list[Path]], None]:
    def quantize(model: openvino.Model) -> openvino.Model:
        photos = nncf.Dataset(calibration, pixels_of)
        return nncf.quantize(model, photos, model_type=nncf.ModelType.TRANSFORMER, subset_size=len(calibration))

    queue = queue_of(converted("vision_model", torch.zeros(1, 3, SIDE, SIDE), quantize))

    def encode(files: list[Path]) -> None:
        for file in files:
            queue.start_async(pixels_of(file))
        queue.wait_all()

    return encode


def openvino_texts() -> Callable[[list[str]], None]:
    batch = 4
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    queue = queue_of(converted("text_model", torch.zeros(batch, 64, dtype=torch.long), lambda model: model))

    def encode(texts: list[str]) -> None:
        tokens = tokenizer(texts, padding="max_length", truncation=True, return_tensors="np")["input_ids"]
        for first in range(0, len(texts), batch):
            queue.start_async(tokens[first : first + batch])
        queue.wait_all()

    return encode
