"""Writes a supervised ViT's predictions for a labelled FOLDER to OUTPUT, for `taxoscope evaluate --predictions`."""

import csv
import sys
from pathlib import Path

import torch
from PIL import Image
from timm.data import ImageNetInfo
from transformers import AutoImageProcessor, AutoModelForImageClassification

MODEL = "google/vit-base-patch16-224"


def main(folder: Path, output: Path) -> None:
    processor = AutoImageProcessor.from_pretrained(MODEL)
    model = AutoModelForImageClassification.from_pretrained(MODEL)
    wordnet_ids = ImageNetInfo().label_names()
    with output.open("w", newline="") as file, torch.inference_mode():
        table = csv.writer(file)
        table.writerow(["file", "label"])
        for photo in sorted(folder.glob("*/*")):
            logits = model(**processor(Image.open(photo).convert("RGB"), return_tensors="pt")).logits
            table.writerow([photo.relative_to(folder), wordnet_ids[int(logits.argmax())]])


main(Path(sys.argv[1]), Path(sys.argv[2]))
