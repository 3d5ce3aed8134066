"""Times `taxoscope describe` on the published cub-200 tree, against a local server that takes a second an answer."""

import json
import subprocess
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TREE = ROOT.parent / "shared/data/published/trees/cub-200.json"
requests: list[str] = []


class SlowEcho(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        prompt = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][0]["content"]
        requests.append(prompt)
        time.sleep(1)
        self.send_response_only(200)
        self.end_headers()
        chunk = {"choices": [{"delta": {"content": prompt.upper()}, "finish_reason": "stop"}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())


class Server(ThreadingHTTPServer):
    request_queue_size = 128


with Server(("127.0.0.1", 0), SlowEcho) as server:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    for options in [[], ["--economical"]]:
        requests.clear()
        with tempfile.TemporaryDirectory() as scratch:
            llm = [
                "--url",
                f"http://127.0.0.1:{server.server_port}",
                "--llm",
                "echo",
                "--output",
                f"{scratch}/out.json",
            ]
            start = time.perf_counter()
            subprocess.run([ROOT / "build/bin/taxoscope", "describe", "--hierarchy", TREE, *llm, *options], check=True)
            print(f"{options}: {len(requests)} requests in {time.perf_counter() - start:.0f} s", flush=True)
