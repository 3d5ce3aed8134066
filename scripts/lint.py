"""Checks format, types and translations, and runs clang-tidy on whatever has changed since it last passed here."""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "taxoscope-dev/clang-tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def project_files(*patterns: str) -> list[str]:
    listed = output_of("git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns).splitlines()
    return [name for name in listed if (ROOT / name).exists()]


def fingerprint(entry: dict[str, str], sources: set[Path]) -> str:
    """Of all that decides clang-tidy's verdict on one file: its command, its headers, the checks and the libraries."""
    listed = output_of("ninja", "-C", str(BUILD), "-t", "deps", os.path.relpath(BUILD / entry["output"], BUILD))
    included = {Path(os.path.normpath(BUILD / line.strip())) for line in listed.splitlines()} & sources
    digest = hashlib.sha256(entry["command"].replace(str(ROOT), "").encode())
    for path in sorted(included | {Path(entry["file"]), ROOT / ".clang-tidy", ROOT / "environment.yml"}):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def tidy(entry: dict[str, str], sources: set[Path]) -> bool:
    mark = PASSED / fingerprint(entry, sources)
    if not mark.exists():
        # The environment's GCC searches its include folder unasked, so the compile commands leave that out.
        command = ["clang-tidy", "-p", str(BUILD), "--quiet", f"--extra-arg=-isystem{ROOT}/.env/include", entry["file"]]
        run = subprocess.run(command, capture_output=True, text=True)
        if run.returncode != 0:
            print(run.stdout or run.stderr, flush=True)
            return False
        mark.touch()
    return True


def main() -> int:
    cpp = project_files("*.cpp", "*.h")
    python = project_files("*.py")
    commands = [
        ["clang-format", "--dry-run", "--Werror", *cpp],
        [sys.executable, "-m", "ruff", "check", "--quiet", *python],
        [sys.executable, "-m", "ruff", "format", "--check", "--quiet", *python],
        [sys.executable, "scripts/translations.py", "--check"],
        [sys.executable, "-m", "mypy", "--no-error-summary", *python],
    ]
    results = [subprocess.run(command, cwd=ROOT).returncode == 0 for command in commands]

    PASSED.mkdir(parents=True, exist_ok=True)
    sources = {ROOT / name for name in cpp}
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results += pool.map(lambda entry: tidy(entry, sources), (e for e in entries if Path(e["file"]) in sources))
    print(f"lint: {results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


sys.exit(main())
