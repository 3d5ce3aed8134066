"""Measures the bundled hierarchies on the shared photos. Arguments go to every `taxoscope` command."""

import csv
import json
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


def print_answers(birds: list[dict[str, Any]]) -> None:
    truth = {alias: bird["name"] for bird in birds for alias in bird["aliases"]}
    photos = taxoscope("identify", PHOTOS / "cub", "--hierarchy=birds-200", "--top=200")["photos"]
    paths = {candidate["name"]: candidate["path"] for candidate in photos[0]["candidates"]}
    right = 0
    for photo in photos:
        answer = photo["answer"]["path"]
        right += paths[truth[Path(photo["file"]).parent.name[4:]]][: len(answer)] == answer
    species = sum(photo["answer"]["isLeaf"] for photo in photos)
    print(f"birds-200 answers on cub: {right / len(photos):.1%} right, {species / len(photos):.1%} name a species")


def main() -> None:
    birds = list(leaves_of(json.loads((ROOT / "hierarchies/birds-200.json").read_text())))
    with tempfile.NamedTemporaryFile("w") as aliases:
        by_species = [(alias, bird["scientificName"]) for bird in birds for alias in bird["aliases"]]
        csv.writer(aliases).writerows([("alias", "name"), *ALIASES.items(), *by_species])
        aliases.flush()
        for hierarchy, folder in RUNS:
            matching = ["--aliases", aliases.name] if hierarchy == "wildlife" else []
            report = taxoscope("evaluate", PHOTOS / folder, "--hierarchy", hierarchy, *matching)
            print(f"{hierarchy} on {folder}: {[report['results'][0][key] for key in FIGURES]}", flush=True)
    print_answers(birds)


main()
