"""Gives an installed Taxoscope its own copy of the libraries that it needs from the environment."""

import json
import platform
import re
import shutil
import subprocess
from pathlib import Path

ENVIRONMENT = Path(__file__).resolve().parents[1] / ".env"

# What is loaded by name, and so is missing from the linker's lists.
LOADED_LATER = [
    "qt6/plugins/platforms/libqxcb.so",
    "qt6/plugins/platforms/libqwayland.so",
    "qt6/plugins/platforms/libqoffscreen.so",
    "qt6/plugins/platforminputcontexts/*.so",
    "qt6/plugins/platformthemes/*.so",
    "qt6/plugins/wayland-decoration-client/*.so",
    "qt6/plugins/wayland-shell-integration/libxdg-shell.so",
    "qt6/plugins/iconengines/libqsvgicon.so",
    *(f"qt6/plugins/imageformats/libq{name}.so" for name in ("gif", "jpeg", "svg", "tiff", "webp")),
    "qt6/plugins/sqldrivers/libqsqlite.so",
]
QT_PATHS = "[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\nTranslations = lib/qt6/translations\n"


def binutil(name: str) -> Path:
    return ENVIRONMENT / f"bin/{platform.machine()}-conda-linux-gnu-{name}"


def binaries(top: Path) -> list[Path]:
    return [top / "bin/taxoscope", *sorted(top.glob("lib/**/*.so*"))]


def linked_libraries(files: list[Path]) -> set[Path]:
    listing = subprocess.run(["ldd", *files], check=True, capture_output=True, text=True).stdout
    if missing := re.findall(r"(\S+) => not found", listing):
        raise SystemExit(f"The environment lacks {', '.join(missing)}.")
    found = {Path(path).resolve() for path in re.findall(r"=> (.+) \(0x", listing)}
    found = {path for path in found if path.is_relative_to(ENVIRONMENT.resolve())}
    # A library may be asked for under several names, of which ldd shows one.
    headers = subprocess.run([binutil("readelf"), "-d", *files, *found], check=True, capture_output=True, text=True)
    names = set(re.findall(r"NEEDED.*\[(.+)\]", headers.stdout))
    folders = {ENVIRONMENT / path.parent.relative_to(ENVIRONMENT.resolve()) for path in found}
    return {folder / name for folder in folders for name in names if (folder / name).resolve() in found}


def point_to_system(path: Path) -> None:
    """Conda writes its own folder into libraries, for fonts, keyboards and the like; the system's takes its place."""
    prefix = bytes(ENVIRONMENT)

    def moved(text: re.Match[bytes]) -> bytes:
        shorter = text[0].replace(prefix + b"/etc", b"/etc").replace(prefix + b"/var", b"/var").replace(prefix, b"/usr")
        return shorter.ljust(len(text[0]), b"\0")

    path.write_bytes(re.sub(re.escape(prefix) + rb"[^\0]*", moved, path.read_bytes()))


def copy_licences(sources: set[Path], folder: Path) -> str:
    """Of the packages that those files belong to. Gives a line for each."""
    names = {str(source.resolve().relative_to(ENVIRONMENT.resolve())) for source in sources}
    lines = []
    for record in sorted(ENVIRONMENT.glob("conda-meta/*.json")):
        package = json.loads(record.read_text())
        # FreeType's library comes without the text, which its other package has.
        if names.intersection(package["files"]) or package["name"] == "freetype":
            lines.append(f"  {package['name']} {package['version']} ({package['build']}): {package['license']}\n")
            if (texts := Path(package["extracted_package_dir"], "info/licenses")).exists():
                shutil.copytree(texts, folder / package["name"], copy_function=shutil.copyfile)
            for name in filter(lambda name: name.startswith("share/licenses/"), package["files"]):
                (folder / package["name"]).mkdir(parents=True, exist_ok=True)
                shutil.copyfile(ENVIRONMENT / name, folder / package["name"] / Path(name).name)
    return "".join(lines)


def add_libraries(top: Path) -> str:
    """Gives the list of their licences."""
    program = top / "bin/taxoscope"
    matches = {pattern: list(ENVIRONMENT.glob(f"lib/{pattern}")) for pattern in LOADED_LATER}
    if missing := [pattern for pattern, paths in matches.items() if not paths]:
        raise SystemExit(f"The environment lacks {', '.join(missing)}.")
    later = [path for paths in matches.values() for path in paths]
    sources = linked_libraries([program, *later]) | set(later)
    if any("libmkl" in source.name for source in sources):
        raise SystemExit("This environment's libtorch needs MKL, whose licence and FFmpeg's exclude each other.")
    copies: dict[Path, Path] = {}
    for source in sorted(sources):
        target = top / source.relative_to(ENVIRONMENT)
        target.parent.mkdir(parents=True, exist_ok=True)
        if (first := copies.setdefault(source.resolve(), target)) != target:
            target.symlink_to(first.name)
        else:
            shutil.copyfile(source, target)
    subprocess.run(["patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", program], check=True)
    for path in [program, *copies.values()]:
        point_to_system(path)
        subprocess.run([binutil("strip"), "--strip-unneeded", path], check=True)

    (top / "bin/qt.conf").write_text(QT_PATHS)
    (top / "lib/qt6/translations").mkdir()
    for ours in ENVIRONMENT.parent.glob("translations/*.ts"):
        name = ours.with_suffix(".qm").name.replace("taxoscope", "qtbase")
        shutil.copyfile(ENVIRONMENT / "share/qt6/translations" / name, top / "lib/qt6/translations" / name)
    return copy_licences(sources, top / "share/doc/taxoscope/licences")
