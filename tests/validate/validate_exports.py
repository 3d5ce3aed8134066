"""Holds exports of the shared camera-trap frames against their formats' own validators."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import frictionless
import jsonschema
from dwca.read import DwCAReader
from megadetector.postprocessing.validate_batch_results import ValidateBatchResultsOptions, validate_batch_results
from requests import get

ROOT = Path(__file__).resolve().parents[2]
PHOTOS = ROOT.parent / "shared/data/photos/camera-trap"


def export(photos: Path, form: str, output: Path) -> Path:
    deployments = output.parent / "deployments.csv"
    deployments.write_text(f"folder,latitude,longitude,utc_offset\n{photos.name},51.5,4.8,+02:00\n")
    options = ["--hierarchy=camera-trap", f"--deployments={deployments}", f"--to={form}", f"--output={output}"]
    subprocess.run([ROOT / "build/bin/taxoscope", "export", photos, *options], check=True)
    return output


def load(url: str, schemas: Path | None) -> Any:  # noqa: ANN401
    return json.loads((schemas / url.rsplit("/", 1)[1]).read_text()) if schemas else get(url, timeout=60).json()


def camtrap_faults(folder: Path, schemas: Path | None) -> list[str]:
    descriptor = json.loads((folder / "datapackage.json").read_text())
    # The profile refers to the general schemas of data packages and GeoJSON; frictionless checks the first itself.
    profile = load(descriptor.pop("profile"), schemas)
    profile["allOf"] = profile["allOf"][1:]
    del profile["allOf"][0]["properties"]["spatial"]["$ref"]
    errors = jsonschema.Draft4Validator(profile).iter_errors({**descriptor, "profile": "camtrap-dp"})
    faults = [error.message for error in errors]
    for resource in descriptor["resources"]:
        resource["schema"] = load(resource["schema"], schemas)
    report = frictionless.Package(descriptor, basepath=str(folder)).validate()
    return faults + [message for (message,) in report.flatten(["message"])]


def darwin_core_faults(path: Path) -> list[str]:
    with DwCAReader(str(path)) as archive:
        rows = list(archive)
    names = [row.data["http://rs.tdwg.org/dwc/terms/scientificName"] for row in rows]
    is_sound = "Felidae" in names and len({row.id for row in rows}) == len(rows)
    return [] if is_sound else [f"its ids repeat, or it has no cat: {names}"]


def megadetector_faults(path: Path, photos: Path) -> list[str]:
    options = ValidateBatchResultsOptions()
    options.check_image_existence = True
    options.relative_path_base = str(photos)
    results = validate_batch_results(str(path), options)["validation_results"]
    return list(results["errors"] + results["warnings"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, default=PHOTOS)
    parser.add_argument("--schemas", type=Path, help="a copy of tdwg/camtrap-dp, for a machine without the network")
    arguments = parser.parse_args()
    photos = arguments.photos
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        faults = {
            "Camtrap DP": camtrap_faults(export(photos, "camtrap-dp", scratch / "package"), arguments.schemas),
            "Darwin Core": darwin_core_faults(export(photos, "dwc", scratch / "occurrences.zip")),
            "MegaDetector": megadetector_faults(export(photos, "megadetector", scratch / "md.json"), photos),
        }
    for form, found in faults.items():
        print(f"{form}: {'; '.join(found) or 'valid'}")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main())
