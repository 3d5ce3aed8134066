"""Builds the libFuzzer target with AddressSanitizer, and runs it on each parser at once. Usage: fuzz.py [SECONDS]"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".env"
BUILD = ROOT / "build/fuzz"
META = (
    '<archive><core fieldsTerminatedBy="\\t" ignoreHeaderLines="1"><files><location>taxon.txt</location></files>'
    '<id index="0"/><field index="1" term="scientificName"/><field index="2" term="parentNameUsageID"/>'
    '<field default="Plantae" term="kingdom"/></core><extension rowType="VernacularName"><location>names.txt</location>'
    '<coreid index="0"/><field index="1" term="vernacularName"/></extension></archive>'
)
SEEDS = {
    "table": [
        "Title\nfamily;genus;species;common name;rank\nParidae (Tits);Parus;major;great tit;species\n",
        'id,parent_id,name,acceptedNameUsageID\n1,,a,\n2,1,"b, c",\n3,2,Parus major L.,2\n',
    ],
    "spreadsheet": [
        '<s><row r="2"><c r="B2" t="s"><v>0</v></c></row><row><c r="B3"><is><t>Parus major</t></is></c></row></s>'
        "\f<sst><si><r><t>name</t></r><rPh><t>x</t></rPh></si></sst>"
    ],
    "newick": ["((Parus_major:0.1,'a''b')90,[note]c)root;"],
    "outline": [
        "[top]\n\ttits\n\t\t{Paridae}\n\t\t- great tit (Parus major)\n",
        "1 Parus_major\n2 Sitta europaea L.\n",
        "00049ff0-2ffa-4d82-8cf3-c861fbbfa9d5;aves;o;f;parus;major;great tit\n",
        "00001_Animalia_Chordata_Aves_O_F_Parus_major\n",
        "n01440764\nn00000001 thing\n",
    ],
    "json": [
        '{"name": "r", "templates": ["a {}"], "children": [{"name": "a", "commonNames": {"en": "b"}, "off": true}]}',
        '{"categories": [{"name": "Parus major", "genus": "Parus", "vernacularNames": {"eng": "tit"}}]}',
        '{"predictions": [{"prediction": "x", "classifications": {"classes": []}}]}',
    ],
    "darwin-core": [META + "\fid\n1\tParus major L.\t\n2\tParus minor\t1\f1,great tit\n"],
}
SOURCES = [
    ROOT / "tests/fuzz/fuzz_formats.cpp",
    *(ROOT / f"engine/base/{name}.cpp" for name in ("csv", "files", "json", "zip")),
    *(ROOT / f"engine/hierarchy/{name}.cpp" for name in ("hierarchy", "latin", "treebuilder")),
    *(ROOT / "engine/hierarchy/formats").glob("*.cpp"),
]
COMPILER = [
    str(ENVIRONMENT / "bin/clang-22"),
    "--driver-mode=g++",
    *("-std=c++23", "-O1", "-gline-tables-only", "-fsanitize=fuzzer,address", "-D_GLIBCXX_ASSERTIONS"),
]


def compile_source(source: Path) -> str:
    output = BUILD / f"{source.stem}.o"
    folders = [ROOT, ENVIRONMENT / "include", ENVIRONMENT / "include/qt6", ENVIRONMENT / "include/qt6/QtCore"]
    subprocess.run(["ccache", *COMPILER, "-fPIC", *(f"-I{f}" for f in folders), "-c", source, "-o", output], check=True)
    return str(output)


def fuzz(name: str, seconds: str) -> bool:
    corpus = BUILD / name
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(SEEDS[name]):
        (corpus / f"seed-{number}").write_text(seed)
    command = [str(BUILD / "fuzz_formats"), f"-max_total_time={seconds}", "-max_len=2000", "-timeout=20", str(corpus)]
    settings = os.environ | {"TAXOSCOPE_FUZZ_FORMAT": name, "ASAN_OPTIONS": "detect_leaks=0"}
    run = subprocess.run(command, cwd=BUILD, env=settings, capture_output=True, text=True, errors="replace")
    lines = run.stderr.splitlines()
    print(f"{name}:", "\n".join(lines[-1:] if run.returncode == 0 else lines[-45:]), flush=True)
    return run.returncode == 0


def main() -> int:
    BUILD.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_source, SOURCES))
    resources = map(str, (ROOT / "build/engine").rglob("qrc_hierarchies.cpp.o"))
    libraries = [f"-L{ENVIRONMENT}/lib", f"-Wl,-rpath,{ENVIRONMENT}/lib", "-lQt6Core", "-larchive"]
    subprocess.run([*COMPILER, *objects, *resources, *libraries, "-o", BUILD / "fuzz_formats"], check=True)
    with ThreadPoolExecutor(len(SEEDS)) as pool:
        return 0 if all(list(pool.map(fuzz, SEEDS, [(sys.argv[1:] or ["600"])[0]] * len(SEEDS)))) else 1


sys.exit(main())
