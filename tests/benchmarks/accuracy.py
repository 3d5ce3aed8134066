"""Measures the bundled hierarchies on the shared photos. Arguments go to every `taxoscope` command."""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PHOTOS = ROOT.parent / "shared/data/photos"

# Folders whose species or genus `wildlife` holds under another name.
ALIASES = {
    "barbeton daisy": "Gerbera",
    "bird of paradise": "Strelitzia reginae",
    "bishop of llandaff": "Dahlia",
    "californian poppy": "Eschscholzia californica",
    "english marigold": "Calendula officinalis",
    "fritillary": "Fritillaria meleagris",
    "giant white arum lily": "Zantedeschia aethiopica",
    "lenten rose": "Helleborus",
    "lotus lotus": "Nelumbo nucifera",
    "mexican aster": "Cosmos bipinnatus",
    "moon orchid": "Phalaenopsis",
    "orange dahlia": "Dahlia",
    "pink-yellow dahlia": "Dahlia",
    "spring crocus": "Crocus",
    "sword lily": "Gladiolus",
    "yellow iris": "Iris pseudacorus",
}


def leaves_of(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for child in node.get("children", []):
        yield from leaves_of(child) if "children" in child else [child]


def taxoscope(*arguments: str | Path) -> Any:  # noqa: ANN401
    command = [ROOT / "build/bin/taxoscope", *arguments, "--format=json", *sys.argv[1:]]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


RUNS = [
    ("birds-200", "cub"),
    *(("wildlife", folder) for folder in ["cub", "flowers", "camera-trap"]),
    ("camera-trap", "camera-trap"),
    ("flowers-102", "flowers"),
    ("food-101", "food"),
    ("imagenet", "imagenet"),
]
FIGURES = ("photos", "top1", "severity", "hd1")


def on_published_tree(command: str, folder: Path, *options: str | Path) -> Any:  # noqa: ANN401
    data = PHOTOS.parent
    tree = [f"--hierarchy={data}/published/trees/cub-200.json", f"--aliases={data}/names/folder-aliases.csv"]
    report = taxoscope(command, folder, *tree, *options)
    return report["results"][0] if command == "evaluate" else report["photos"]


def print_answers() -> None:
    for target in (90, 95, 98):
        answers = on_published_tree("evaluate", PHOTOS / "cub", f"--target-accuracy={target}")["answers"]
        print(f"answers for a target of {target}: {answers}")
    for folder in ("food", "flowers", "imagenet"):
        photos = on_published_tree("identify", PHOTOS / folder)
        print(f"none of these on {folder}: {sum(photo['answer'] is None for photo in photos)} of {len(photos)}")


def gains(step: int, first: int) -> tuple[float, float, float]:
    """Points of top-1 for the taught classes, the others and all, with every `step`th class taught."""
    with tempfile.TemporaryDirectory() as name:
        examples, taught = Path(name, "examples"), Path(name, "taught")
        for links, source in [(examples, "cub-examples"), (taught, "cub")]:
            links.mkdir()
            for folder in sorted((PHOTOS / source).iterdir())[first::step]:
                (links / folder.name).symlink_to(folder)
        own, whole = (
            on_published_tree("evaluate", folder, "--examples", examples)["top1"]
            - on_published_tree("evaluate", folder)["top1"]
            for folder in (taught, PHOTOS / "cub")
        )
    return own, (whole * step - own) / (step - 1), whole


def print_learning() -> None:
    result = on_published_tree("evaluate", PHOTOS / "cub", "--examples", PHOTOS / "cub-examples")
    print(f"all classes taught: {[result[key] for key in FIGURES]}, {result['answers']}")
    for step in (2, 20):
        rows = [gains(step, first) for first in range(step)]
        for whose, column in zip(("taught", "others", "all"), zip(*rows, strict=True), strict=True):
            each = " ".join(f"{gain:+.1f}" for gain in column)
            print(f"one class in {step} taught, {whose}: {statistics.mean(column):+.2f} ({each})", flush=True)


def compare_precisions() -> None:
    """Fails if the default is further from fp32 than half a point on the birds, or one photo in a hundred elsewhere."""
    for hierarchy, folder, most in [
        ("birds-200", "cub", 0.5),
        ("flowers-102", "flowers", 1),
        ("imagenet", "imagenet", 1),
    ]:
        usual, exact = (
            taxoscope("evaluate", PHOTOS / folder, "--hierarchy", hierarchy, "--precision", precision)["results"][0]
            for precision in ("auto", "fp32")
        )
        print(f"{hierarchy}: {[usual[key] for key in FIGURES]}, in fp32 {[exact[key] for key in FIGURES]}", flush=True)
        if abs(usual["top1"] - exact["top1"]) > most or (folder == "cub" and abs(usual["hd1"] - exact["hd1"]) > 0.01):
            raise SystemExit("The default precision is too far from fp32.")


def main() -> None:
    birds = list(leaves_of(json.loads((ROOT / "hierarchies/birds-200.json").read_text())))
    with tempfile.NamedTemporaryFile("w") as aliases:
        by_species = [(alias, bird["scientificName"]) for bird in birds for alias in bird["aliases"]]
        csv.writer(aliases).writerows([("alias", "name"), *ALIASES.items(), *by_species])
        aliases.flush()
        for hierarchy, folder in RUNS:
            matching = ["--aliases", aliases.name] if hierarchy == "wildlife" else []
            report = taxoscope("evaluate", PHOTOS / folder, "--hierarchy", hierarchy, *matching)
            print(
                f"{hierarchy} on {folder}: {[report['results'][0][key] for key in (*FIGURES, 'answers')]}", flush=True
            )
    print_answers()
    print_learning()
    compare_precisions()


main()
