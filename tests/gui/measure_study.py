"""Measures the real Records window with few games and with many: its first rows, and its memory."""
import os
import random
import statistics
import subprocess
import time
from pathlib import Path

from accessible import Node
from desktop import Desktop
from game import Game, Home
from measure import read_usage
from stored import Store

SIZES = (100, 150_000)
FIGURES = ("Seconds to the first rows", "The main thread's seconds", "MiB after the analysis",
           "MiB at the oldest game")
N_LAUNCHES = 3
N_OPENINGS = 5


def fill(desktop: Desktop, n_games: int) -> Home:
    home = Home(desktop)
    home.set_preferences({"show_information": False, "player_name": "Ada", "opponent": "random"})
    chance = random.Random(1)
    with Store(home.path) as store:
        for _ in range(n_games):
            throws = "".join(chance.choices("RPS", k=20))
            store.add("expert", throws[:10], throws[10:])
    # A game upgrades the file. Until then, every reader would work on a copy in memory.
    subprocess.run([os.environ["RPS_CLI"], "--name", "Bo"], input=b"R", check=True,
                   env={**desktop.env, "HOME": str(home.path)}, stdout=subprocess.DEVNULL)
    return home


def has_row(window: Node) -> bool:
    """Keeps out of the other lists, whose length is not what is measured."""
    if window.role == "list":
        return window.name == "Games" and bool(window.children)
    return any(has_row(child) for child in window.children)


def read_clocks(game: Game) -> tuple[float, float]:
    """In seconds: the time that has passed, and the main thread's processor time."""
    nanoseconds = Path(f"/proc/{game.process.pid}/schedstat").read_text().split()[0]
    return time.monotonic(), int(nanoseconds) / 1e9


def time_opening(game: Game) -> tuple[float, float]:
    game.wait_for("Next throw sealed")
    game.choose("r")
    start = read_clocks(game)
    game.find(lambda window: window.name == "Records", "Records")
    game.keys("alt+g")
    game.find(has_row, "rows")
    end = read_clocks(game)
    return end[0] - start[0], end[1] - start[1]


def visit(desktop: Desktop, home: Home) -> list[float]:
    """Both clocks until the first rows; MiB after the analysis, and at the oldest game."""
    game = Game(desktop, home)
    game.answer("What Is Your Name?", "Return")
    game.answer("How many rounds?", "Return")
    seconds = []
    for opening in range(N_OPENINGS):
        if opening > 0:
            game.keys("Escape")
        seconds.append(time_opening(game))
    game.wait_for("How Predictable You Are")
    analysed = read_usage(game.process.pid, "VmRSS")[0]
    game.keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "End", "Return")
    game.wait_for("Round 1 of 10", "28 May 2026")
    scrolled = read_usage(game.process.pid, "VmRSS")[0]
    game.close()
    return [*(statistics.median(clock) for clock in zip(*seconds)), analysed, scrolled]


def main() -> None:
    desktop = Desktop()
    try:
        homes = [fill(desktop, size) for size in SIZES]
        turns = [[visit(desktop, home) for home in homes] for _ in range(N_LAUNCHES)]
    finally:
        desktop.close()
    few, many = ([statistics.median(values) for values in zip(*visits)] for visits in zip(*turns))
    for title, small, large in zip(FIGURES, few, many):
        print(f"{title}: {small:.2f} with {SIZES[0]} games, and {large / small:.2f} times that "
              f"with {SIZES[1]}")


if __name__ == "__main__":
    main()
