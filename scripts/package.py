"""Writes dist/: an archive that runs from any folder, and a .deb of the same files."""

import json
import platform
import re
import shutil
import subprocess
from pathlib import Path

import bundle
import commandhelp

ROOT = Path(__file__).resolve().parents[1]
STAGE = ROOT / "build/package"
DIST = ROOT / "dist"


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def pack(archive: Path, folder: Path, member: str) -> None:
    owned_by_root = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go=u-w", "--sort=name"]
    run("tar", "--create", *owned_by_root, "--use-compress-program=xz -T0 -4", "--file", archive, member, cwd=folder)


def stage(top: Path) -> None:
    run("cmake", "--install", ROOT / "build", "--prefix", top)
    licences = bundle.add_libraries(top)
    write(top / "share/doc/taxoscope/copyright", (ROOT / "packaging/copyright").read_text() + licences)
    commands = commandhelp.read(top / "bin/taxoscope")
    write(top / "share/man/man1/taxoscope.1", commandhelp.man_page(commands))
    run("gzip", "-9n", top / "share/man/man1/taxoscope.1")
    write(top / "share/bash-completion/completions/taxoscope", commandhelp.bash_completion(commands))
    write(top / "share/zsh/vendor-completions/_taxoscope", commandhelp.zsh_completion(commands))


def check(top: Path) -> None:
    """In a bare environment, the staged program must read every kind of picture as the built one does, and paint."""
    formats = ROOT.parent / "shared/data/photos/formats"
    photos = [ROOT / "tests/data/pictures/wide.png", *([formats] if formats.exists() else [])]
    options = [f"--model={ROOT}/tests/data/checkpoints/openclip-gelu", "--labels=tiff,webp", "--format=json"]

    def outcome(program: Path, *arguments: str | Path) -> object:
        report = json.loads(run("env", "-i", f"HOME={STAGE}/home", program, *arguments, *options))
        return report.get("photos"), report["skipped"]

    staged, built = (
        outcome(folder / "bin/taxoscope", "identify", *photos, "--no-cache") for folder in (top, ROOT / "build")
    )
    if staged != built:
        raise SystemExit("The staged program reads photos differently from the built one.")
    if formats.exists():
        outcome(top / "bin/taxoscope", "evaluate", formats, "--report", STAGE / "report.pdf")


def newest_glibc(top: Path) -> str:
    """That any of the files asks for."""
    needs = (re.findall(rb"\0GLIBC_2\.(\d+)", path.read_bytes()) for path in bundle.binaries(top))
    return f"2.{max(int(minor) for minors in needs for minor in minors)}"


def write_deb(top: Path, version: str) -> Path:
    """Takes the staged files apart: the program and its libraries stay private, and the rest goes to the system."""
    architecture = {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
    kilobytes = run("du", "-sk", top).split()[0]
    fields = {"version": version, "architecture": architecture, "size": kilobytes, "glibc": newest_glibc(top)}
    write(STAGE / "control/control", (ROOT / "packaging/control").read_text().format(**fields))
    usr = STAGE / "data/usr"
    for folder in ("bin", "lib"):
        (usr / folder).mkdir(parents=True)
    top.rename(usr / "lib/taxoscope").joinpath("share").rename(usr / "share")
    (usr / "bin/taxoscope").symlink_to("../lib/taxoscope/bin/taxoscope")
    files = sorted(path.relative_to(usr.parent) for path in usr.rglob("*") if path.is_file() and not path.is_symlink())
    write(STAGE / "control/md5sums", run("md5sum", *files, cwd=usr.parent))
    write(STAGE / "debian-binary", "2.0\n")
    for part in ("control", "data"):
        pack(STAGE / f"{part}.tar.xz", STAGE / part, ".")
    deb = DIST / f"taxoscope_{version}_{architecture}.deb"
    deb.unlink(missing_ok=True)
    run(bundle.binutil("ar"), "rcD", deb, "debian-binary", "control.tar.xz", "data.tar.xz", cwd=STAGE)
    return deb


def main() -> None:
    version = run(ROOT / "build/bin/taxoscope", "--version").split()[-1]
    top = STAGE / f"taxoscope-{version}-linux-{platform.machine()}"
    shutil.rmtree(STAGE, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    stage(top)
    check(top)
    archive = DIST / f"{top.name}.tar.xz"
    pack(archive, STAGE, top.name)
    for package in (archive, write_deb(top, version)):
        print(f"{package}: {package.stat().st_size / 1e6:.0f} MB")
    shutil.rmtree(STAGE)


if __name__ == "__main__":
    main()
