"""Brings translations/*.ts up to date with the source. Fails unless they are whole. --check changes nothing."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
LUPDATE = ROOT / ".env/lib/qt6/bin/lupdate"


def update(catalogues: list[Path]) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", "."]
    command = [LUPDATE, *options, "engine", "widgets", "app", "-ts", *catalogues]
    subprocess.run(list(map(str, command)), cwd=ROOT, check=True, capture_output=True)


def marks(text: str) -> list[str]:
    """What the code fills in or reads: placeholders, a template's name, and a file dialog's patterns."""
    return sorted(re.findall(r"%L?[\dn]|\{name\}|\*\.\w+|;;", text))


def faults(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        if translation is None or not translation.text or translation.get("type"):
            yield f"untranslated: {source}"
        elif marks(source) != marks(translation.text):
            yield f"other placeholders: {source}"
        elif source.count("&") != translation.text.count("&"):
            yield f"another number of access keys: {source}"


def main() -> int:
    catalogues = sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        updated = [Path(shutil.copy(path, scratch)) for path in catalogues] if "--check" in sys.argv else catalogues
        update(updated)
        found = [f"{path.name}: {fault}" for path in updated for fault in faults(path)]
        for path, copy in zip(catalogues, updated, strict=True):
            if path.read_bytes() != copy.read_bytes():
                found.append(f"{path.name} is out of date; run ./run translate")
    print(*found, sep="\n", end="\n" if found else "")
    return 1 if found else 0


sys.exit(main())
