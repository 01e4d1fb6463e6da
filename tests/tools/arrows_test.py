"""The tree keeps to the arrows of docs/architecture.md, and tools/arrows.py would say if not."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

PAGE = """
## Parts

| Folder | Job | Depends on | Libraries |
|---|---|---|---|
| `shared/world` | Not `server/sim` | | GLM |
| `server/sim` | | `shared/world` | |
| `server/app` | | `server/modes` | |
| `server/app/inner` | | | |
| `server/modes` | | `server/sim` | |
"""


def check(root: Path) -> tuple[int, str]:
    result = subprocess.run([sys.executable, ROOT / "tools/arrows.py", root],
                            capture_output=True, text=True, check=False)
    return result.returncode, result.stderr


def check_tree(file: str, included: str, page: str = PAGE) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for folder in ("docs", "shared/world", "server/sim", "server/app/inner",
                       "server/modes/hide_out", Path(file).parent):
            (root / folder).mkdir(parents=True, exist_ok=True)
        (root / "docs/architecture.md").write_text(page)
        (root / file).write_text(f'#include <vector>\n#include "{included}"\n')
        return check(root)


class Arrows(unittest.TestCase):
    def assert_fails(self, result: tuple[int, str], cause: str) -> None:
        self.assertEqual(result[0], 1)
        self.assertIn(cause, result[1])

    def test_this_tree_keeps_to_them(self) -> None:
        status, faults = check(ROOT)
        self.assertEqual(status, 0, faults)

    def test_a_part_may_use_what_its_dependencies_do(self) -> None:
        self.assertEqual(check_tree("server/app/deep/a.cpp", "shared/world/b.hpp"), (0, ""))

    def test_an_include_against_an_arrow_is_named_with_its_line(self) -> None:
        self.assert_fails(check_tree("shared/world/a.hpp", "server/sim/b.hpp"),
                          "shared/world/a.hpp:2: shared/world may not include server/sim/b.hpp")

    def test_a_part_within_another_has_its_own_arrows(self) -> None:
        self.assert_fails(check_tree("server/app/inner/a.cpp", "server/app/b.hpp"), "may not")

    def test_only_the_registry_and_a_mode_itself_include_its_headers(self) -> None:
        header = "server/modes/hide_out/mode.hpp"
        for file in ("server/modes/registry.cpp", "server/modes/hide_out/rules/a.cpp"):
            self.assertEqual(check_tree(file, header), (0, ""))
        for file in ("server/app/a.cpp", "server/modes/a.cpp", "server/modes/tag/a.cpp"):
            self.assert_fails(check_tree(file, header), "may not include")

    def test_the_core_may_not_name_a_mode_however_it_is_spelt(self) -> None:
        for name in ("hide-out", "Hide Out", "is_hide_out"):
            self.assert_fails(check_tree("server/sim/a.cpp", name), "only a mode's own files")
        self.assertEqual(check_tree("server/sim/a.cpp", "hide outside"), (0, ""))

    def test_a_new_folder_needs_a_row(self) -> None:
        self.assert_fails(check_tree("client/new/a.cpp", "client/new/a.hpp"), "has no row")

    def test_the_table_itself_must_be_sound(self) -> None:
        for row, cause in (("| `shared/world` | | `server/app` | |", "go round"),
                           ("| `server/app` | | `server/smi` | |", "server/smi is depended on"),
                           ("| `server/gone` | | | |", "no folder server/gone")):
            self.assert_fails(check_tree("server/sim/a.cpp", "server/sim/a.hpp", PAGE + row), cause)
