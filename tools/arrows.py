"""Checks each #include against docs/architecture.md, and that the core knows no mode.

    python3 tools/arrows.py [ROOT]

Every target has the root on its include path, so the build alone would not stop a stray include.
"""

import graphlib
import re
import sys
from pathlib import Path

PAGE = "docs/architecture.md"
CHECKED = ("client", "server", "shared", "tools")
INCLUDE = re.compile(r'\s*#\s*include\s*["<]((?:client|proto|server|shared|tests|tools)/.*?)[">]')
MODE_FOLDER = re.compile(r"(?:^|/)modes/(\w+)/")
# Any part of a program may look a mode up, though the modes depend on that part.
LOOKUP = re.compile(r"(.*)modes/(?:mode|registry)\.hpp")

Arrows = dict[str, set[str]]


def read_arrows(page: str) -> Arrows:
    """The folders in the table of parts, each with those that its third column lists."""
    section = page.partition("\n## Parts\n")[2].partition("\n## ")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("| `")]
    return {row[1].strip(" `"): set(re.findall(r"`(.+?)`", row[3])) for row in rows}


def close_over(arrows: Arrows) -> Arrows:
    """Adds to each part itself, and all that it depends on by way of others."""
    reach: Arrows = {}
    for part in graphlib.TopologicalSorter(arrows).static_order():
        if part not in arrows:
            raise ValueError(f"{part} is depended on, but has no row")
        reach[part] = {part}.union(*(reach[other] for other in arrows[part]))
    return reach


def part_of(path: str, parts: Arrows) -> str | None:
    """The innermost part that holds a file."""
    return next((str(folder) for folder in Path(path).parents if str(folder) in parts), None)


def mode_of(path: str) -> str | None:
    folder = MODE_FOLDER.search(path)
    return folder[1] if folder else None


def may_include(path: str, header: str, reach: Arrows) -> bool:
    if mode_of(header) not in (None, mode_of(path)) and not path.endswith("modes/registry.cpp"):
        return False
    if (lookup := LOOKUP.fullmatch(header)) and path.startswith(("client/", "tools/lab/")):
        if path.startswith(lookup[1]):
            return True
    return part_of(header, reach) in reach[str(part_of(path, reach))]


def mode_names(root: Path) -> re.Pattern[str]:
    """Matches a mode's name in code or in prose: night_watch, night-watch or Night Watch."""
    names = [folder.name.replace("_", "[ _-]?") for folder in root.glob("server/modes/*/")
             if folder.is_dir()]
    return re.compile(f"(?<![a-z])(?:{'|'.join(names) or '(?!)'})(?![a-z])", re.IGNORECASE)


def faults_in(root: Path) -> list[str]:
    try:
        reach = close_over(read_arrows((root / PAGE).read_text(encoding="utf-8")))
    except graphlib.CycleError as error:
        return [f"{PAGE}: the arrows go round: {', '.join(error.args[1])}"]
    except (OSError, ValueError) as error:
        return [f"{PAGE}: {error}"]

    faults = [f"{PAGE}: there is no folder {part}" for part in reach if not (root / part).is_dir()]
    a_mode = mode_names(root)
    for file in sorted(file for top in CHECKED for file in (root / top).rglob("*.[ch]pp")):
        path = str(file.relative_to(root))
        part = part_of(path, reach)
        if part is None:
            faults.append(f"{path}: its folder has no row in {PAGE}")
            continue
        may_name_modes = mode_of(path) is not None or path.endswith("modes/registry.cpp")
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            if (include := INCLUDE.match(line)) and not may_include(path, include[1], reach):
                faults.append(f"{path}:{number}: {part} may not include {include[1]}; see {PAGE}")
            elif not may_name_modes and (name := a_mode.search(line)):
                faults.append(f"{path}:{number}: only a mode's own files may name {name[0]}")
    return faults


if __name__ == "__main__":
    found = faults_in(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1])
    sys.exit("\n".join(found) or 0)
