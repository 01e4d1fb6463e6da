"""Makes the packages from the existing build, unpacks them, and checks what they hold and need."""

import gzip
import json
import re
import tempfile
import unittest
from pathlib import Path

from build_tree import BUILD, HAS_GAME, SOURCE, run

GRAPHICS_OR_SOUND = re.compile(
    r"lib(x11|xcb|xi\d|gl\d|glx|glvnd|egl|gl1|opengl|epoxy|drm|wayland|sfml|cairo|freetype|"
    r"fontconfig|stb|openal|asound|pulse)")


class Package:
    """A .deb file, unpacked beside itself."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.root = file.with_suffix("")
        run("dpkg-deb", "--raw-extract", file, self.root)
        self.files = {"/" + str(path.relative_to(self.root)): path
                      for path in self.root.rglob("*") if path.is_file()}

    def field(self, name: str) -> str:
        return run("dpkg-deb", "--field", self.file, name).strip()

    def needs(self) -> set[str]:
        return set(re.findall(r"(?:^|[,|] )([^\s,]+)", self.field("Depends")))

    def read(self, name: str) -> str:
        data = self.files[name].read_bytes()
        return (gzip.decompress(data) if name.endswith(".gz") else data).decode(errors="replace")


def all_needed_by(names: set[str]) -> set[str]:
    """Those packages and all that they depend on, as far as they are installed here."""
    table = run("dpkg-query", "--show", "--showformat=${Package} ${Depends} ${Pre-Depends}\n")
    needs = {words[0]: set(words[1:]) for line in table.splitlines()
             if (words := re.findall(r"[\w.+-]+", re.sub(r"\(.*?\)|:any", "", line)))}
    while more := set().union(*(needs.get(name, set()) for name in names)) - names:
        names = names | more
    return names


class Packages(unittest.TestCase):
    packages: dict[str, Package]
    server: Package

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder,
            "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip", umask=0o077)
        cls.packages = {file.name.split("_")[0]: Package(file) for file in folder.glob("*.deb")}
        cls.server = cls.packages["nightshift-server"]

    def game(self) -> Package:
        if not HAS_GAME:
            self.skipTest("the game is not built")
        return self.packages["nightshift"]

    def assert_holds(self, package: Package, *names: str) -> None:
        self.assertEqual(set(names) - package.files.keys(), set())

    def test_there_is_one_for_the_server_and_one_for_the_game_if_that_is_built(self) -> None:
        self.assertCountEqual(self.packages, ["nightshift-server"] + ["nightshift"] * HAS_GAME)

    def test_the_server_needs_no_graphics_or_sound_library(self) -> None:
        self.assertLessEqual({"libc6", "libstdc++6"}, self.server.needs())
        self.assertEqual(self.server.field("Recommends"), "")
        needed = all_needed_by(self.server.needs())
        self.assertEqual([name for name in needed if GRAPHICS_OR_SOUND.match(name)], [])

    def test_the_game_needs_its_own_server_and_what_it_loads_at_run_time(self) -> None:
        game = self.game()
        self.assertIn(f"nightshift-server (= {self.server.field('Version')})",
                      game.field("Depends"))
        self.assertLessEqual({"libegl1", "libegl-mesa0", "libgl1", "libgl1-mesa-dri", "libopenal1"},
                             game.needs())

    def test_the_server_has_the_lab_and_everything_to_copy_from(self) -> None:
        copies = [f"/usr/share/nightshift/{path.relative_to(SOURCE / folder)}"
                  for folder, pattern in [(".", "proto/*.proto"), ("tools", "examples/*.py"),
                                          ("server/content", "**/*.lua"),
                                          ("server/content", "**/*.toml"),
                                          ("tests", "scenarios/*/*")]
                  for path in (SOURCE / folder).glob(pattern)]
        self.assert_holds(
            self.server, *copies, "/usr/bin/nightshift-server", "/usr/bin/nightshift-lab",
            "/usr/share/man/man1/nightshift-server.1.gz", "/usr/share/man/man1/nightshift-lab.1.gz",
            "/usr/share/nightshift/scripts/meta/api.lua", "/usr/share/nightshift/server.toml")

    def test_the_game_has_its_menu_entry_and_sits_beside_the_server(self) -> None:
        entry = "/usr/share/applications/nightshift.desktop"
        self.assert_holds(
            self.game(), "/usr/bin/nightshift", entry, "/usr/share/man/man6/nightshift.6.gz",
            "/usr/share/icons/hicolor/48x48/apps/nightshift.png",
            "/usr/share/icons/hicolor/scalable/apps/nightshift.svg")
        self.assertEqual(run("desktop-file-validate", self.game().files[entry]), "")

    def test_the_licences_are_whole(self) -> None:
        terms = (SOURCE / "LICENSE").read_text().split("\n\n")[2:]
        for name, package in self.packages.items():
            text = " ".join(package.read(f"/usr/share/doc/{name}/copyright").split())
            for part in terms + ["Courier Prime", "Comic Neue", "SIL OPEN FONT LICENSE", "DejaVu"]:
                self.assertIn(" ".join(part.split()), text)

    def test_the_changelog_is_of_this_version(self) -> None:
        self.assertIn(f"({self.server.field('Version')})",
                      self.server.read("/usr/share/doc/nightshift-server/changelog.gz").split())

    def test_the_service_is_not_enabled_or_started_and_its_settings_survive_upgrades(self) -> None:
        settings = "/etc/nightshift/server.toml"
        unit = self.server.read("/usr/lib/systemd/system/nightshift-server.service")
        self.assertIn(f"ExecStart=/usr/bin/nightshift-server --config {settings}", unit)
        self.assertEqual(re.findall(r"(?m)^/etc/.*|.*\.wants/.*", "\n".join(self.server.files)),
                         [settings])
        self.assertEqual(self.server.read("/DEBIAN/conffiles").split(), [settings])
        self.assertNotRegex(self.server.read("/DEBIAN/postinst"), r"(?m)^[^#\n]*(enable|start)")

    def test_nothing_names_the_checkout(self) -> None:
        checkout = re.compile(rf"(?<![\w/.])({re.escape(str(SOURCE))}|{re.escape(str(BUILD))})/")
        for package in self.packages.values():
            for name in package.files:
                text = package.read(name)
                found = (str(SOURCE) in text or str(BUILD) in text) and checkout.search(text)
                self.assertFalse(found or "build/release/bin/" in text, name)

    def test_every_installed_path_that_a_page_names_is_there(self) -> None:
        packages = self.packages.values()
        for package in packages:
            for name in filter(re.compile(r".*\.(\d\.gz|md)$").match, package.files):
                text = package.read(name).replace("\\-", "-")
                for path in re.findall(r"/(usr/share/(?:doc/)?nightshift[\w/.-]*\w)", text):
                    self.assertTrue((self.server.root / path).exists(), f"{name} names /{path}")

    def test_the_manual_has_an_index_and_no_dead_link(self) -> None:
        self.assert_holds(self.server, "/usr/share/doc/nightshift-server/README.md")
        for name in filter(re.compile(r".*\.md$").match, self.server.files):
            for link in re.findall(r"\]\(([^/#)][^#):]*)[#)]", self.server.read(name)):
                self.assertTrue((self.server.files[name].parent / link).exists(), f"{name}: {link}")

    def test_all_is_under_usr_or_etc_and_anyone_can_read_it_whatever_the_umask(self) -> None:
        for package in self.packages.values():
            for line in run("dpkg-deb", "--contents", package.file).splitlines():
                self.assertRegex(line, r"^([d-]rwxr-xr-x|-rw-r--r--) root/root ")
                self.assertRegex(line, r" \./(usr/.*|etc/.*)?$")

    def test_the_packaged_lab_wins_against_a_packaged_script(self) -> None:
        summary = run(self.server.files["/usr/bin/nightshift-lab"], "sim", "--bot", "rusher",
                      "--runs", "5", "--json", "--script",
                      self.server.files["/usr/share/nightshift/scripts/classic.lua"])
        self.assertGreater(json.loads(summary)["won"], 0)


class WithoutTheGame(unittest.TestCase):
    def test_the_servers_package_alone_is_asked_for(self) -> None:
        build = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("cmake", "-S", SOURCE, "-B", build, "-G", "Ninja", "-DNIGHTSHIFT_CLIENT=OFF")
        self.assertRegex((build / "CPackConfig.cmake").read_text(),
                         r'set\(CPACK_COMPONENTS_ALL "server"\)\n'
                         r'set\(CPACK_COMPONENTS_ALL_SET_BY_USER "TRUE"\)')


class PlainInstall(unittest.TestCase):
    def test_another_prefix_is_followed_and_its_settings_are_kept(self) -> None:
        prefix = Path(self.enterContext(tempfile.TemporaryDirectory()))
        settings = prefix / "etc/nightshift/server.toml"
        run("cmake", "--install", BUILD, "--prefix", prefix, "--component", "server")
        unit = (prefix / "lib/systemd/system/nightshift-server.service").read_text()
        self.assertIn(f"{prefix}/bin/nightshift-server", unit)
        self.assertIn(str(settings), unit)

        self.assertIn("listen", settings.read_text())
        settings.write_text("# mine\n")
        run("cmake", "--install", BUILD, "--prefix", prefix, "--component", "server")
        self.assertEqual(settings.read_text(), "# mine\n")
