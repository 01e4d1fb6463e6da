"""The manual lists today's kinds, and tools/kinds.py would say if it did not."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADER = """namespace event_kind {
inline constexpr std::string_view gong = "gong";  // not "listed"
/// `count` is the
/// hour.
inline constexpr std::string_view struck =
    "chimed";
inline constexpr std::string_view tolled = "tolled";

inline constexpr std::string_view hush = "hush";
}  // namespace event_kind

namespace stage_kind {
inline constexpr std::string_view dusk = "dusk";
}  // namespace stage_kind
"""
PAGE = "Before\n\n<!-- kinds: shared/kinds.hpp -->\n{}<!-- end -->\n\nAfter\n"
LIST = """
**Stages.** `dusk`

**Events**

- `gong`
- `chimed`, `tolled`: `count` is the hour.
- `hush`

"""


def run(*arguments):
    done = subprocess.run([sys.executable, ROOT / "tools/kinds.py", *arguments],
                          capture_output=True, text=True, check=False)
    return done.returncode, done.stderr


class Kinds(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in ("shared/kinds.hpp", HEADER), ("docs/mode.md", PAGE.format("old\n")):
            (self.root / name).parent.mkdir()
            (self.root / name).write_text(text)
        self.page = self.root / "docs/mode.md"

    def test_this_manual_is_fresh(self):
        self.assertEqual(run("--check"), (0, ""))

    def test_a_list_is_written_in_place(self):
        self.assertEqual(run(self.root), (0, ""))
        self.assertEqual(self.page.read_text(), PAGE.format(LIST))
        self.assertEqual(run("--check", self.root), (0, ""))

    def test_a_check_names_a_stale_page_and_leaves_it_alone(self):
        self.assertEqual(run("--check", self.root),
                         (1, "docs/mode.md is stale; run python3 tools/kinds.py\n"))
        self.assertEqual(self.page.read_text(), PAGE.format("old\n"))

    def test_a_header_that_no_page_lists_is_an_error(self):
        (self.root / "shared/more.hpp").write_text(HEADER)
        self.assertEqual(run(self.root), (1, "no page lists the kinds of shared/more.hpp\n"))
