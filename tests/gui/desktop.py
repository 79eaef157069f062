"""A private desktop for tests: Xvfb, a window manager, D-Bus and AT-SPI."""
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from accessible import Result, ScreenReader

Environment = Mapping[str, str | None]

# What a build needs to find its files, and a toolkit outside /usr to find its own.
INHERITED = ("PATH", "RPS_SCHEMADIR", "RPS_PKGDATADIR", "RPS_LOCALEDIR", "GSETTINGS_SCHEMA_DIR",
             "XDG_DATA_DIRS", "FONTCONFIG_FILE", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS",
             "G_SLICE")

# This bus starts no service but ours, which keeps the machine's portals out of the tests.
BUS_CONFIG = """<busconfig>
  <listen>unix:path={folder}/bus</listen>
  <servicedir>{folder}</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


def until(probe: Callable[[], Result | None], failure: Callable[[], str]) -> Result:
    """Polls until the probe returns something true. The deadline only ends a hung test."""
    deadline = time.monotonic() + 120
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(failure())
        time.sleep(0.03)
    return result


def stop(process: "subprocess.Popen[Any]") -> None:
    """Ends a process that Desktop.spawn() started, with its children."""
    for ending in (signal.SIGTERM, signal.SIGKILL):
        if process.poll() is not None:
            return
        os.killpg(process.pid, ending)
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            pass


class Desktop:
    def __init__(self, screen: str = "1280x900") -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="rps-desktop-"))
        self.children: list["subprocess.Popen[Any]"] = []
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.env.update(LANG="C.UTF-8", HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
                        GDK_BACKEND="x11", GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local")
        # Xvfb has no GPU, and GL in software is several times slower.
        self.env["GSK_RENDERER"] = "cairo"
        # GTK leaks too, and only a very slow stack trace tells its leaks from ours.
        self.env.setdefault("LSAN_OPTIONS", "detect_leaks=0")
        try:
            self._start(screen)
        except BaseException:
            self.close()
            raise

    def _start(self, screen: str) -> None:
        self.env["DISPLAY"] = ":" + self._first_line(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp",
             "-noreset"])
        shutil.copy("/usr/share/dbus-1/services/org.a11y.Bus.service", self.folder)
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"])
        self.reader = ScreenReader(self.env["DBUS_SESSION_BUS_ADDRESS"])
        ready = self.folder / "window-manager-ready"
        self.window_manager = self.spawn(["openbox", "--startup", f"touch {ready}"])
        until(ready.exists, lambda: "openbox did not start")

    def _first_line(self, command: Sequence[str]) -> str:
        output = self.spawn(command, stdout=subprocess.PIPE).stdout
        assert output
        return str(output.readline().decode().strip())

    def spawn(self, command: Sequence[str], env: Environment | None = None,
              **options: Any) -> "subprocess.Popen[Any]":
        """A None in `env` unsets that variable."""
        merged: dict[str, str | None] = {**self.env, **(env or {})}
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
        process = subprocess.Popen(
            command, env={name: value for name, value in merged.items() if value is not None},
            start_new_session=True, **options)
        self.children.append(process)
        return process

    def run(self, *command: object) -> str:
        return subprocess.run([str(word) for word in command], env=self.env, check=True,
                              text=True, capture_output=True).stdout

    def close(self) -> None:
        while self.children:
            process = self.children.pop()
            stop(process)
            if process.stdout:
                process.stdout.close()
        shutil.rmtree(self.folder, ignore_errors=True)
