"""Runs `taxoscope describe` and the window's LLM panel against a real, small LLM on loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/bin/taxoscope"
LLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
LABELS = ["barn owl", "mallard"]


def wait_for(port: int, server: subprocess.Popen[bytes]) -> None:
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.5)
    sys.exit("The LLM server did not start.")


def check(port: int, method: str, output: Path) -> None:
    classes = ["--labels", ",".join(LABELS), "--method", method]
    llm = ["--url", f"http://127.0.0.1:{port}", "--llm", LLM, "--concurrency", "1"]
    subprocess.run([PROGRAM, "describe", *classes, *llm, "--output", output], check=True)
    descriptions = json.loads(output.read_text())
    for label in LABELS:
        print(f"{method}, {label}: {len(descriptions[label])} descriptions, such as {descriptions[label][0]['text']!r}")
    picture = ROOT / "tests/data/pictures/wide.png"
    subprocess.run([PROGRAM, "identify", picture, *classes, "--descriptions", output], check=True)


def check_panel(port: int) -> None:
    settings = {"TAXOSCOPE_REAL_LLM": f"http://127.0.0.1:{port}", "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        [ROOT / "build/tests/bin/tst_llmpanel", "runsAgainstARealLlm"], env=os.environ | settings, check=True
    )


def main() -> None:
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [str(Path(sys.executable).with_name("transformers")), "serve", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server, tempfile.TemporaryDirectory() as scratch:
        try:
            wait_for(port, server)
            check(port, "haprompts", Path(scratch) / "descriptions.json")
            check_panel(port)
        finally:
            server.terminate()


main()
