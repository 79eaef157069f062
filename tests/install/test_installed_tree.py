"""Installs the build under a scratch folder, and checks that its parts find one another."""
import configparser
import gettext
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = os.environ["APP_ID"]
BUILD = Path(os.environ["BUILD"])
LANGUAGES = os.environ["LANGUAGES"].split()
PROGRAMS = ("rps", "rps-cli")
ADAPTER = "rps-python-bot"
PROJECT = "rock-paper-scissors"


def run(*command, env=None, text=""):
    return subprocess.run(command, env={"PATH": os.environ["PATH"], **(env or {})}, input=text,
                          check=True, encoding="utf-8", stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT).stdout


def install(stage):
    # `ninja uninstall` goes by this log, so the one of a real installation must survive.
    log = BUILD / "meson-logs/install-log.txt"
    earlier = log.read_bytes() if log.exists() else b""
    try:
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", stage],
                       check=True)
    finally:
        log.write_bytes(earlier)


class InstalledTree(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="rps stage ")
        cls.addClassCleanup(folder.cleanup)
        cls.stage = Path(folder.name)
        install(cls.stage)
        cls.bin, cls.data, cls.locale, cls.man = (
            cls.staged(os.environ[name]) for name in ("BINDIR", "DATADIR", "LOCALEDIR", "MANDIR"))

        desktop = configparser.ConfigParser(interpolation=None)
        desktop.read(cls.data / f"applications/{APP_ID}.desktop", encoding="utf-8")
        cls.entry = desktop["Desktop Entry"]
        cls.metainfo = ElementTree.parse(cls.data / f"metainfo/{APP_ID}.metainfo.xml")

    @classmethod
    def staged(cls, path):
        return cls.stage / Path(path).relative_to("/")

    def test_holds_these_files_and_no_others(self):
        self.assertEqual({path for path in self.stage.rglob("*") if path.is_file()}, {
            *(self.bin / program for program in [*PROGRAMS, ADAPTER]),
            *(self.man / f"man6/{program}.6" for program in [*PROGRAMS, ADAPTER]),
            *(self.locale / f"{language}/LC_MESSAGES/{PROJECT}.mo" for language in LANGUAGES),
            self.data / f"applications/{APP_ID}.desktop",
            self.data / f"glib-2.0/schemas/{APP_ID}.gschema.xml",
            self.data / f"icons/hicolor/scalable/apps/{APP_ID}.svg",
            self.data / f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
            self.data / f"mime/packages/{APP_ID}.xml",
            self.data / f"metainfo/{APP_ID}.metainfo.xml",
            self.data / f"{PROJECT}/ComputerMove.dat",
            self.data / f"{PROJECT}/bots/example.sh",
        })

    def test_desktop_file_starts_the_game_by_its_full_path(self):
        program, argument = shlex.split(self.entry["Exec"].replace("%%", "%"))
        self.assertEqual(argument, "%f")
        self.assertEqual(self.staged(program), self.bin / "rps")
        self.assertRegex(run(self.staged(program), "--version"), r"^rps \d")

    def test_the_launcher_takes_move_files(self):
        with tempfile.TemporaryDirectory() as data:
            shutil.copytree(self.data / "mime", f"{data}/mime")
            run("update-mime-database", f"{data}/mime", env={"XDG_DATA_DIRS": data})
            found = run("gio", "info", "-a", "standard::content-type",
                        self.data / PROJECT / "ComputerMove.dat",
                        env={"XDG_DATA_DIRS": data, "HOME": data, "GIO_USE_VFS": "local"})
        self.assertIn(self.entry["MimeType"].rstrip(";"), found)
        self.assertIn("<comment>Rock Paper Scissors move file</comment>",
                      (self.data / f"mime/packages/{APP_ID}.xml").read_text())

    def test_icon_and_metainfo_go_by_the_application_id(self):
        self.assertEqual(self.entry["Icon"], APP_ID)
        self.assertEqual(self.metainfo.findtext("id"), APP_ID)
        self.assertEqual(self.metainfo.findtext("launchable"), f"{APP_ID}.desktop")

    def test_game_has_the_installed_folders_built_in(self):
        game = (self.bin / "rps").read_bytes()
        for folder in (self.data / PROJECT, self.data / "glib-2.0/schemas", self.locale):
            self.assertTrue(os.fsencode(f"/{folder.relative_to(self.stage)}\0") in game, folder)

    def test_move_file_plays(self):
        with tempfile.TemporaryDirectory() as home:
            game = run(self.bin / "rps-cli", "--name=Ada", "--opponent=file", "--remember=never",
                       env={"HOME": home, "RPS_PKGDATADIR": self.data / PROJECT},
                       text="p\ns\nr\nr\ns\np\n")
        self.assertIn("Ada: 6 won, 0 tied, 0 lost", game)

    def test_launcher_and_game_agree_on_the_translated_name(self):
        for language in LANGUAGES:
            name = gettext.translation(PROJECT, self.locale, [language]).gettext(self.entry["Name"])
            self.assertNotEqual(name, self.entry["Name"])
            self.assertEqual(self.entry[f"Name[{language}]"], name)
            self.assertIn(name, [element.text for element in self.metainfo.findall("name")])

    def test_man_pages_format_without_warnings(self):
        for program in [*PROGRAMS, ADAPTER]:
            page = self.man / f"man6/{program}.6"
            self.assertEqual(run("groff", "-k", "-man", "-Tutf8", "-ww", "-z", page), "")

    def test_man_pages_describe_every_option(self):
        for program in PROGRAMS:
            page = (self.man / f"man6/{program}.6").read_text().replace("\\-", "-")
            offered = set(re.findall(r"--(?!help-)[a-z-]+", run(self.bin / program, "--help")))
            described = set(re.findall(r"^\.TP\n.*?(--[a-z-]+)", page, re.MULTILINE))
            self.assertEqual(described, offered)


if __name__ == "__main__":
    unittest.main()
