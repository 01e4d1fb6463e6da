"""No type is defined twice, and tools/duplicate_types.py would say if one were."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def faults_in(root):
    return subprocess.run([sys.executable, ROOT / "tools/duplicate_types.py", root],
                          capture_output=True, text=True, check=False).stderr


def faults_with(*sources):
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "tools").mkdir()
        for number, source in enumerate(sources):
            (Path(name) / f"tools/{number}.cpp").write_text(source)
        return faults_in(name)


def inside(namespace, text):
    return f"namespace {namespace}{{\n\n{text}\n\n}}  // namespace {namespace}\n"


class DuplicateTypes(unittest.TestCase):
    def test_this_tree_has_none(self):
        self.assertEqual(faults_in(ROOT), "")

    def test_each_kind_of_type_is_found_and_both_files_are_named(self):
        for other in ("class Tally final : public Base {\n};", "enum class Tally : int { a };"):
            first = "namespace pb {\nclass Tally;\n}\n" + inside("lab ", "struct Tally {};")
            self.assertEqual(faults_with(first, inside("lab ", other)),
                             "lab::Tally is defined in tools/0.cpp and in tools/1.cpp\n")

    def test_a_namespace_keeps_two_apart_and_a_declaration_is_no_definition(self):
        tally = "struct Tally {};"
        hidden = inside("lab ", inside("", tally))
        self.assertEqual(faults_with(inside("lab ", tally), inside("ops ", tally), hidden, hidden,
                                     inside("lab ", "struct Tally;")), "")
