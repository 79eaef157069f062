"""Runs the real rps-cli, through pipes or at a terminal, with a home folder of its own."""

import fcntl
import os
import pty
import re
import shutil
import signal
import subprocess
import tempfile
import termios
import unittest
from pathlib import Path

PROGRAM = os.environ["RPS_CLI"]
SAMPLES = Path(__file__).resolve().parent.parent / "samples"
END_OF_PROMPT = "?...0 to end game: "
PROMPT = "(R)ock, (P)aper, or (S)cissors" + END_OF_PROMPT
RECALL_OFFER = "Should the computer use them? (y/n): "
SAVE_OFFER = "so that it can carry on next time? (y/n): "
CTRL_C = "\x03"
CTRL_D = "\x04"
NOBODY = 65534

# A shell starts a background job with some of these ignored, and the game would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


def lines_of(answers):
    """Puts each answer on a line; a string such as "RPS0" gives one a letter."""
    return "".join(answer + "\n" for answer in answers)


def throws_of(name, output):
    return re.findall(rf"^{name} plays (\w+)\.$", output, re.MULTILINE)


class Conversation:
    """A game that is still running. Meson's time limit stops a wait that never ends."""

    def __init__(self, process, keyboard, screen):
        self.process = process
        self.keyboard = keyboard
        self.screen = screen
        self.unread = b""

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def read(self):
        try:
            more = os.read(self.screen, 4096)
        except OSError:  # how a terminal says that the program has left
            return False
        self.unread += more.replace(b"\r", b"")
        return bool(more)

    def expect(self, text):
        """Returns what was printed before the text."""
        while text.encode() not in self.unread:
            if not self.read():
                raise AssertionError(f"{text!r} never came after {self.unread.decode()!r}")
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode()

    def play(self, throws):
        """Throws at each prompt, and waits for the prompt after the last."""
        for throw in throws:
            self.expect(END_OF_PROMPT)
            self.type(throw + "\n")
        self.expect(END_OF_PROMPT)

    def finish(self):
        """Returns the exit status and the rest of the output."""
        while self.read():
            pass
        return self.process.wait(), self.unread.decode()


class TerminalTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="rps-test-")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.players = self.home / "data/rock-paper-scissors/players"
        self.database = self.players.parent / "games.db"
        self.environment = {
            **os.environ,
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home / "data"),
            "RPS_PKGDATADIR": str(SAMPLES.parent.parent / "data"),
            "GSETTINGS_BACKEND": "memory",
            "LC_ALL": "C",
            "NO_COLOR": "1",
            "G_DEBUG": "fatal-warnings",
        }

    def run_cli(self, *flags, typed="", status=0, **options):
        """Returns the finished process. Only a failure may print to standard error."""
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [PROGRAM, *flags], input=os.fsencode(typed), stderr=subprocess.PIPE,
            env=self.environment, cwd=self.home, **options)
        done.stdout = (done.stdout or b"").decode()
        done.stderr = done.stderr.decode()
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def play(self, answers, *flags, name="Ada"):
        """Returns the output of a game in which nothing goes wrong."""
        done = self.run_cli("--name", name, *flags, typed=lines_of(answers))
        self.assertEqual(done.stderr, "")
        return done.stdout

    def start(self, flags, **options):
        process = self.enter(subprocess.Popen(
            [PROGRAM, *flags], env=self.environment, cwd=self.home, **options))
        self.addCleanup(process.kill)
        return process

    def enter(self, resource):
        self.addCleanup(resource.__exit__, None, None, None)
        return resource

    def start_on_pipes(self, *flags, **options):
        process = self.start(flags, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)
        return Conversation(process, process.stdin.fileno(), process.stdout.fileno())

    def start_at_terminal(self, *flags):
        ours, theirs = pty.openpty()
        self.terminal = self.enter(open(ours, "rb", buffering=0))
        process = self.start(
            flags, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(theirs)
        return Conversation(process, ours, ours)

    def as_ordinary_user(self):
        """Root may write anywhere, so it hands the home folder and a copy of the game to nobody."""
        if os.getuid() != 0:
            return {}
        program = shutil.copy(PROGRAM, self.home)
        for path in [self.home, *self.home.rglob("*")]:
            os.chown(path, NOBODY, NOBODY)
        return {"executable": program, "user": NOBODY, "group": NOBODY}

    def write_moves(self, letters):
        path = self.home / "moves.dat"
        path.write_text(lines_of(letters))
        return path

    def saved_file(self, name="memory-classic.txt"):
        """The path of one of Ada's files."""
        return self.players / "ada-fdee430d40bd57de" / name

    def saved_counts(self):
        entries = re.findall(r"^([RPS]+) (\d+)$", self.saved_file().read_text(), re.MULTILINE)
        return {pattern: int(count) for pattern, count in entries}

    def recorded_games(self, name="Ada"):
        """The rows of --games, each without its date."""
        rows = self.run_cli("--name", name, "--games").stdout.splitlines()[1:]
        return [row.partition(",")[2] for row in rows]

    def assert_nothing_saved(self):
        self.assertFalse((self.home / "data").exists())
