"""Writes the manual's lists of kinds from the headers that define them.

    python3 tools/kinds.py [--check] [ROOT]

A page asks for a list with the line `<!-- kinds: HEADER... -->`, and the list runs from there to
`<!-- end -->`. In a header, a `///` comment describes the kinds that follow it, up to the next such
comment or blank line. With --check, nothing is written, and a stale page is an error.
"""

import argparse
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# The namespaces that are listed, in order.
TITLES = {
    "stage_kind": "Stages", "room_kind": "Rooms", "entity_kind": "Entities",
    "entity_state": "States", "pose_kind": "Poses", "item_kind": "Items", "chore_kind": "Chores",
    "objective_kind": "Objectives", "gauge_kind": "Gauges", "screen_kind": "Screens",
    "panel_kind": "Panels", "line_kind": "Lines", "interaction_kind": "Interactions",
    "event_kind": "Events", "verdict_cause": "Causes", "topic_kind": "Topics",
    "giveaway_cause": "Giveaways",
}
LIST = re.compile(r"^(<!-- kinds: (.*?) -->\n).*?^(<!-- end -->)$", re.MULTILINE | re.DOTALL)
NAMESPACE = re.compile(r"^namespace (\w+) \{\n(.*?)^\}", re.MULTILINE | re.DOTALL)
WIDTH = 100


@dataclass
class Group:
    """Kinds that share a description."""
    note: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        kinds = ", ".join(f"`{kind}`" for kind in self.kinds)
        return f"{kinds}: {' '.join(self.note)}" if self.note else kinds


def groups_in(body: str) -> Iterator[Group]:
    group = Group()
    for line in body.splitlines() + [""]:
        code, _, comment = line.partition("//")
        is_note = not code and comment.startswith("/")
        if group.kinds and (is_note or not line):
            yield group
            group = Group()
        if is_note:
            group.note.append(comment[1:].strip())
        group.kinds += re.findall(r'"(\w+)"', code)


def namespaces_in(header: Path) -> list[tuple[str, str]]:
    """The name and body of each namespace of kinds."""
    return [found for found in NAMESPACE.findall(header.read_text(encoding="utf-8"))
            if found[0] in TITLES]


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False,
                         break_long_words=False)


def list_of(headers: list[Path]) -> str:
    groups: dict[str, list[Group]] = defaultdict(list)
    for header in headers:
        for name, body in namespaces_in(header):
            groups[name] += groups_in(body)
    parts = []
    for name, title in TITLES.items():
        if len(groups[name]) == 1:
            parts.append(wrapped(f"**{title}.** {groups[name][0]}"))
        elif groups[name]:
            parts.append(f"**{title}**")
            parts.append("\n".join(wrapped(f"- {group}", "  ") for group in groups[name]))
    return "".join(f"\n{part}\n" for part in parts) + "\n"


def update(root: Path, write: bool) -> Iterator[str]:
    """Yields the faults that remain."""
    listed: set[Path] = set()

    def renewed(old: re.Match[str]) -> str:
        headers = [root / name for name in old[2].split()]
        listed.update(headers)
        return old[1] + list_of(headers) + old[3]

    for page in sorted(root.glob("docs/*.md")):
        text = page.read_text(encoding="utf-8")
        if (fresh := LIST.sub(renewed, text)) == text:
            continue
        if write:
            page.write_text(fresh, encoding="utf-8")
        else:
            yield f"{page.relative_to(root)} is stale; run python3 tools/kinds.py"
    for header in sorted(set(root.glob("shared/**/*.hpp")) - listed):
        if namespaces_in(header):
            yield f"no page lists the kinds of {header.relative_to(root)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true", help="only say what is stale")
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).parents[1])
    options = parser.parse_args()
    sys.exit("\n".join(update(options.root, not options.check)) or 0)
