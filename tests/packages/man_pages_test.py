"""Each man page has the commands, flags and variables that its program's --help has."""

import re
import unittest
from collections.abc import Iterator

from build_tree import BUILD, HAS_GAME, SOURCE, run

PAGES: list[str] = ["nightshift-server.1", "nightshift-lab.1"] + ["nightshift.6"] * HAS_GAME
FLAG = r"(?<![\w-])--?[a-z][a-z0-9-]*"


def helps(program: str, *command: str) -> Iterator[tuple[str, str]]:
    """The help of the program, under the name "", and of each command that has none below it."""
    text = run(BUILD / "bin" / program, *command, "--help")
    below = re.findall(r"^  ([a-z][\w-]*)", text.partition("\nSubcommands:")[2], re.M)
    if not command or not below:
        yield " ".join(command), text
    for name in below:
        yield from helps(program, *command, name)


def sections(page: str) -> dict[str, str]:
    text = (SOURCE / "deploy/packaging/man" / page).read_text().replace("\\-", "-")
    parts = re.split(r"^\.SH (.*)\n", text, flags=re.M)
    return dict(zip(parts[1::2], parts[2::2]))


def described(text: str) -> set[str]:
    """The flags that have an entry of their own, and not just a mention."""
    return set(re.findall(FLAG, " ".join(re.findall(r"^\.TP\n(.*)", text, re.M))))


def flags_in_page(page: str) -> dict[str, set[str]]:
    flags = {"": described(sections(page)["OPTIONS"])}
    for part in re.split(r"^\.SS ", sections(page).get("COMMANDS", ""), flags=re.M)[1:]:
        for command in part.partition("\n")[0].split(", "):
            flags.setdefault(command, {"-h", "--help"}).update(described(part))
    return flags


def flags_in_help(text: str) -> set[str]:
    return {flag for names in re.findall(r"^  (-\S+)", text, re.M) for flag in names.split(",")}


class ManPages(unittest.TestCase):
    def test_the_commands_and_flags_are_those_of_the_help(self) -> None:
        for page in PAGES:
            in_help, in_page = dict(helps(page[:-2])), flags_in_page(page)
            with self.subTest(page):
                self.assertEqual(set(in_help), set(in_page), "first is --help, second the page")
            for command in in_help.keys() & in_page.keys():
                with self.subTest(page, command=command):
                    self.assertEqual(flags_in_help(in_help[command]), in_page[command],
                                     "first is --help, second the page")

    def test_every_variable_in_the_help_is_described(self) -> None:
        for page in PAGES:
            for command, text in helps(page[:-2]):
                for variable in re.findall(r"NIGHTSHIFT_\w+", text):
                    with self.subTest(page, command=command):
                        self.assertRegex(sections(page)["ENVIRONMENT"], rf"\b{variable}\b")

    def test_each_is_a_whole_manual(self) -> None:
        for page in PAGES:
            with self.subTest(page):
                self.assertLessEqual({"NAME", "SYNOPSIS", "DESCRIPTION", "OPTIONS", "ENVIRONMENT",
                                      "FILES", "EXIT STATUS", "EXAMPLES"}, set(sections(page)))
