"""Measures the real window: its launch against loading a memory, and a very long game."""
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from desktop import Desktop
from game import Game, Home

N_LAUNCHES = 10
CHECKPOINTS = (1000, 5000, 10000)
ROUNDS_PER_BATCH = 100


def time_launch(desktop: Desktop, home: Home) -> float:
    """Milliseconds until the window manager lists the window."""
    spy = desktop.spawn(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE)
    assert spy.stdout
    spy.stdout.readline()
    start = time.monotonic()
    game = Game(desktop, home)
    next(line for line in spy.stdout if b"0x" in line)
    elapsed = time.monotonic() - start
    game.wait_for("How to Play")
    game.close()
    return 1000 * elapsed


def compare_launch_with_loading(desktop: Desktop, measure_core: str) -> None:
    home = Home(desktop)
    launch = statistics.median(time_launch(desktop, home) for _ in range(N_LAUNCHES))
    print(f"The window appears in {launch:.0f} ms. Loading the largest memory, against that:")
    loads = subprocess.check_output([measure_core, "load"], text=True)
    for name, milliseconds in re.findall(r"(.*): ([\d.]+) ms", loads):
        print(f"  {name}: {float(milliseconds) / launch:.2f}")


def read_usage(game: Game) -> tuple[float, int]:
    """Resident MiB, and the clock ticks of processor time so far."""
    folder = Path(f"/proc/{game.process.pid}")
    kibibytes = (folder / "status").read_text().partition("VmRSS:")[2].split()[0]
    fields = (folder / "stat").read_text().split()
    return int(kibibytes) / 1024, int(fields[13]) + int(fields[14])


def play_long_game(desktop: Desktop) -> None:
    home = Home(desktop)
    home.set_preferences({"show_information": False, "format": "endless"})
    game = Game(desktop, home)
    game.answer("What Is Your Name?", "Return")
    game.wait_for("Round 1 ·")
    played, ticks_before, first_cost = 0, read_usage(game)[1], None
    for checkpoint in CHECKPOINTS:
        for count in range(played + ROUNDS_PER_BATCH, checkpoint + 1, ROUNDS_PER_BATCH):
            game.xdotool("key", "--delay", 4, *("rpsrrspspp" * (ROUNDS_PER_BATCH // 10)))
            game.wait_for(f"Round {count + 1} ·")
        mebibytes, ticks = read_usage(game)
        cost = (ticks - ticks_before) / (checkpoint - played)
        first_cost = first_cost or cost
        print(f"After {checkpoint} rounds: {mebibytes:.1f} MiB; processor time per round, against "
              f"the first {CHECKPOINTS[0]}: {cost / first_cost:.2f}", flush=True)
        played, ticks_before = checkpoint, ticks
    game.close()


def main(measure_core: str) -> None:
    desktop = Desktop()
    try:
        compare_launch_with_loading(desktop, measure_core)
        play_long_game(desktop)
    finally:
        desktop.close()


if __name__ == "__main__":
    main(sys.argv[1])
