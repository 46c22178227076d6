"""lint.py BUILD-FOLDER JOBS PATH...: the three checks of scripts/lint."""

import functools
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
QUIET = ["-Wno-unknown-warning-option", "-fno-caret-diagnostics"]
# Parsing these is most of the work on a small file.
COSTLY_HEADERS = ["support/catch.h", "fmt/format.h", "filesystem", "functional", "algorithm", "string"]


def passes(command):
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    print(result.stdout, end="", flush=True)
    return result.returncode == 0


def includes(file):
    return re.findall(r'^#include [<"](.+?)[>"]', file.read_text(), re.MULTILINE)


@functools.cache
def headers_reached(file):
    """What a file includes, itself or through headers of ours."""
    names = set(includes(file))
    for name in list(names):
        for folder in (file.parent, ROOT / "src", ROOT / "tests", ROOT / "bench"):
            if (folder / name).is_file():
                names |= headers_reached(folder / name)
                break
    return names


def tidy_commands(build, database, files):
    """One run for each unit of the build that holds one of the files, or the source of a header."""
    sources = {file for file in files if file.suffix == ".cpp"}
    for header in files - sources:
        sources.update(header.parent.glob("*.cpp"))
    units = {}
    for unit in {Path(entry["file"]) for entry in database}:
        if unit.is_file():
            parts = set(map(Path, includes(unit))) if unit.suffix == ".cxx" else {unit}
            if parts & sources:
                units[unit] = len(parts)
    extra = [f"--extra-arg={flag}" for flag in QUIET]
    largest_first = sorted(units, key=units.get, reverse=True)
    return [["clang-tidy", "-p", build, "--quiet", *extra, unit] for unit in largest_first]


def shared_flags(database):
    """Flags that suit every file, so that files of all folders can share a precompiled header."""
    flags = {}
    for entry in database:
        words = shlex.split(entry["command"])
        for before, word in zip(words, words[1:]):
            if before == "-isystem":
                flags[before + word] = None
            elif word.startswith(("-I", "-D", "-std=")):
                flags[word] = None
    # Unused names are reported only in the file being compiled, never in a part of a unit.
    return [*flags, "-Werror", "-Wunused-const-variable", "-Wunused-function", *QUIET]


def compile_alone(flags, costly, sources, scratch):
    """In a unit, a file can live on its neighbours' includes; alone, it cannot.

    The `costly` headers are precompiled. Each source includes them anyway, so they hide nothing.
    """
    command = ["clang++", *flags]
    if costly and len(sources) > 2:
        header = Path(tempfile.mkdtemp(dir=scratch)) / "costly.h"
        header.write_text("".join(f"#include <{name}>\n" for name in costly))
        if not passes([*command, "-fpch-instantiate-templates", "-xc++-header", header]):
            return False
        command += ["-include", header]
    return passes([*command, "-fsyntax-only", *sources])


def main():
    build, jobs, *paths = sys.argv[1:]
    files = set()
    for path in (Path(name).resolve() for name in paths):
        if not path.exists():
            sys.exit(f"lint: there is no {path}")
        files.update(file for file in (path, *path.rglob("*")) if file.suffix in (".cpp", ".h"))
    if not files:
        sys.exit("lint: there is no C++ in " + " ".join(paths))
    database = json.loads(Path(build, "compile_commands.json").read_text())

    groups = defaultdict(list)
    for source in sorted(file for file in files if file.suffix == ".cpp"):
        reached = headers_reached(source)
        groups[tuple(name for name in COSTLY_HEADERS if name in reached)].append(source)
    flags = shared_flags(database)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(int(jobs)) as pool:
        checks = [pool.submit(passes, ["clang-format", "--dry-run", "--Werror", *sorted(files)])]
        checks += [pool.submit(compile_alone, flags, *group, scratch) for group in groups.items()]
        checks += [pool.submit(passes, run) for run in tidy_commands(build, database, files)]
        return 0 if all([check.result() for check in checks]) else 1


sys.exit(main())
