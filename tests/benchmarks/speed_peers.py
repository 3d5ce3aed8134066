"""Transformers as installed, ONNX Runtime and OpenVINO. Each function takes inputs through to embeddings."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

os.environ["CI"] = os.environ["NNCF_CI"] = "true"  # switches off their telemetry

import nncf
import numpy as np
import onnxruntime
import onnxruntime.quantization
import openvino
import torch
import transformers
from PIL import Image

MODEL = "google/siglip-base-patch16-224"
THROUGHPUT = {"PERFORMANCE_HINT": "THROUGHPUT"}
# Converting takes minutes, so the results stay with the environment that made them.
CONVERTED = Path(sys.prefix) / "converted"

PhotoEncoder = Callable[[list[Path]], None]


class Pooled(torch.nn.Module):
    def __init__(self, tower: torch.nn.Module) -> None:
        super().__init__()
        self.tower = tower

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return self.tower(inputs).pooler_output


def large_model() -> str:
    """A folder with CLIP ViT-L/14@336. Its weights are random, and its text tower, which is not timed, is tiny."""
    folder = CONVERTED / "vit-l14-336"
    if not (folder / "model.safetensors").exists():
        tiny = Path(__file__).parents[1] / "data/checkpoints/transformers-quickgelu"
        shape = {"hidden_size": 1024, "intermediate_size": 4096, "num_hidden_layers": 24, "num_attention_heads": 16}
        config = transformers.CLIPConfig(
            text_config=transformers.CLIPConfig.from_pretrained(tiny).text_config.to_dict(),
            vision_config=shape | {"image_size": 336, "patch_size": 14},
            projection_dim=768,
        )
        transformers.CLIPProcessor(
            transformers.CLIPImageProcessor(size={"shortest_edge": 336}, crop_size={"height": 336, "width": 336}),
            transformers.AutoTokenizer.from_pretrained(tiny),
        ).save_pretrained(folder)
        torch.manual_seed(1)
        transformers.CLIPModel(config).save_pretrained(folder)
    return str(folder)


def transformers_photos(name: str, device: str) -> PhotoEncoder:
    dtype, batch = (torch.float32, 8) if device == "cpu" else (torch.float16, 64)
    model = transformers.AutoModel.from_pretrained(name, dtype=dtype).to(device).eval()
    processor = transformers.AutoProcessor.from_pretrained(name)

    @torch.inference_mode()
    def encode(files: list[Path]) -> None:
        for first in range(0, len(files), batch):
            pictures = [Image.open(file).convert("RGB") for file in files[first : first + batch]]
            pixels = processor(images=pictures, return_tensors="pt")["pixel_values"]
            model.get_image_features(pixel_values=pixels.to(device, dtype)).pooler_output.cpu()

    return encode


def pixels_of(side: int, file: Path) -> np.ndarray:
    picture = Image.open(file)
    picture.draft("RGB", (side, side))  # reduced decoding
    square = picture.convert("RGB").resize((side, side), Image.Resampling.BICUBIC)
    return (np.asarray(square, dtype=np.float32) / 127.5 - 1).transpose(2, 0, 1)[None]


def exported(name: str, tower: str, example: torch.Tensor) -> Path:
    path = CONVERTED / f"{Path(name).name}-{tower}.onnx"
    if not path.exists():
        CONVERTED.mkdir(exist_ok=True)
        module = Pooled(getattr(transformers.AutoModel.from_pretrained(name), tower)).eval()
        torch.onnx.export(module, (example,), path, dynamo=False, opset_version=17)
    return path


def exported_vision(name: str) -> tuple[Path, int]:
    """With the side of its pictures."""
    side = transformers.AutoConfig.from_pretrained(name).vision_config.image_size
    return exported(name, "vision_model", torch.zeros(1, 3, side, side)), side


def onnxruntime_photos(name: str) -> PhotoEncoder:
    """Dynamic int8, with a photo on each core."""
    source, side = exported_vision(name)
    if not (path := source.with_suffix(".int8.onnx")).exists():
        onnxruntime.quantization.quantize_dynamic(source, path, op_types_to_quantize=["MatMul"], per_channel=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)

    def encode(files: list[Path]) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda file: session.run(None, {session.get_inputs()[0].name: pixels_of(side, file)}), files))

    return encode


def queue_of(path: Path) -> openvino.AsyncInferQueue:
    return openvino.AsyncInferQueue(openvino.Core().compile_model(path, "CPU", THROUGHPUT))


def openvino_photos(name: str, calibration: list[Path]) -> PhotoEncoder:
    """In int8, or without calibration photos in its default precision."""
    path, side = exported_vision(name)
    if calibration and not path.with_suffix(".xml").exists():
        photos = nncf.Dataset(calibration, partial(pixels_of, side))
        kind = nncf.ModelType.TRANSFORMER
        model = nncf.quantize(openvino.convert_model(path), photos, model_type=kind, subset_size=len(calibration))
        openvino.save_model(model, path.with_suffix(".xml"), compress_to_fp16=False)
    queue = queue_of(path.with_suffix(".xml") if calibration else path)

    def encode(files: list[Path]) -> None:
        for file in files:
            queue.start_async(pixels_of(side, file))
        queue.wait_all()

    return encode


def openvino_texts() -> Callable[[list[str]], None]:
    batch = 4
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    queue = queue_of(exported(MODEL, "text_model", torch.zeros(batch, 64, dtype=torch.long)))

    def encode(texts: list[str]) -> None:
        tokens = tokenizer(texts, padding="max_length", truncation=True, return_tensors="np")["input_ids"]
        for first in range(0, len(texts), batch):
            queue.start_async(tokens[first : first + batch])
        queue.wait_all()

    return encode
