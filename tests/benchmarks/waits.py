"""Times what a user of the command line waits for, once the photos are encoded."""

import json
import sys
import tempfile
import uuid
from functools import partial
from pathlib import Path

from timing import PHOTOS, PROGRAM, ROOT, Contenders, median_seconds, peak_megabytes, run


def link_photos(folder: Path, count: int) -> Path:
    """Links, so that a thousand cached embeddings serve for any number."""
    birds = sorted(PHOTOS.glob("cub/*/*"))
    for index in range(count):
        bird = birds[index % len(birds)]
        (folder / bird.parent.name).mkdir(parents=True, exist_ok=True)
        (folder / bird.parent.name / f"{index}.jpg").symlink_to(bird)
    return folder


def measure_waits(scratch: Path, count: int, rounds: int) -> None:
    """With that many photos, and as many rows to import."""
    folder = link_photos(scratch / f"{count} links", count)
    identify = partial(run, PROGRAM, "identify", folder, "--format=json")
    birds = (ROOT / "hierarchies/birds-200.json").read_text()
    edited, table = scratch / "edited.json", scratch / "table.csv"
    rows = (f"order {row // 1000},family {row // 30},species {row}\n" for row in range(count))
    table.write_text("order,family,species\n" + "".join(rows))

    def edit_a_prompt() -> None:
        edited.write_text(json.dumps({"mallard": [f"a duck with a green head, {uuid.uuid4().hex[:8]}"]}))
        identify("--hierarchy=birds-200", "--descriptions", edited)

    def edit_the_hierarchy() -> None:
        tree = json.loads(birds)
        tree["children"].append({"name": f"dodo {uuid.uuid4().hex[:8]}"})
        edited.write_text(json.dumps(tree))
        identify("--hierarchy", edited)

    waits: Contenders = {
        "cached folder": identify,
        "prompt edit": edit_a_prompt,
        "hierarchy edit": edit_the_hierarchy,
        "evaluation": partial(run, PROGRAM, "evaluate", folder, "--hierarchy=birds-200"),
        "import": partial(run, PROGRAM, "hierarchy", "show", table),
        "export": partial(run, PROGRAM, "export", folder, "--output", scratch / "photos.csv", "--overwrite"),
    }
    identify()  # fills the cache
    times = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in median_seconds(waits, rounds).items())
    megabytes = peak_megabytes(PROGRAM, "identify", folder, "--format=json")
    print(f"{count} cached photos: {times}; {megabytes:.0f} MB at the peak", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for size in sys.argv[1:]:
            measure_waits(Path(name), int(size), rounds=3)
