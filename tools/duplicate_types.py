"""Checks that no two files define a type of the same name in the same namespace.

    python3 tools/duplicate_types.py [ROOT]

Two such types in one program are undefined behaviour, which neither the compiler nor the linker
reports. This relies on clang-format, which starts whatever is in a namespace at the margin.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

CHECKED = ("client", "server", "shared", "tests", "tools")
OPENS = re.compile(r"(?:inline )?namespace ?([\w: ]*?) ?\{$")
DEFINES = re.compile(r"(?:struct|class|union|enum(?: class)?) ([\w:]*\w)(?: final)?(?: :.*| \{.*)$")


def types_in(source: str) -> Iterator[str]:
    """The qualified names of its types, but for those in an anonymous namespace."""
    namespaces: list[str] = []
    previous, previous_opened = "", False
    for line in source.splitlines():
        if opened := OPENS.match(line):
            namespaces.append(opened[1].replace("inline ", ""))
        # clang-format leaves the closing comment off a namespace that holds one line.
        elif line.startswith("}  // namespace") or (line == "}" and previous_opened):
            namespaces.pop()
        elif (defined := DEFINES.match(line)) and all(namespaces):
            yield "::".join([*namespaces, defined[1]])
        previous_opened, previous = bool(OPENS.match(previous)), line


def faults_in(root: Path) -> list[str]:
    homes: dict[str, list[str]] = defaultdict(list)
    for file in sorted(file for top in CHECKED for file in (root / top).rglob("*.[ch]pp")):
        for name in types_in(file.read_text(encoding="utf-8")):
            homes[name].append(str(file.relative_to(root)))
    return [f"{name} is defined in {' and in '.join(files)}"
            for name, files in homes.items() if len(files) > 1]


if __name__ == "__main__":
    found = faults_in(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1])
    sys.exit("\n".join(found) or 0)
