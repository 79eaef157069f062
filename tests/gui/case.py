"""What every window test starts from. A warning from the game fails any of them."""
import atexit
import os
import subprocess
import sys
import unittest
from pathlib import Path

from desktop import Desktop, Environment
from game import Game, Home

desktop = Desktop()
atexit.register(desktop.close)

BOARD = "Next throw sealed"
NEW_GAME = "How many rounds?"
NEIGHBOUR = [sys.executable, str(Path(__file__).with_name("neighbour.py"))]


def call_actions(method: str, *arguments: str) -> str:
    """Reaches the window's actions over D-Bus, as a script or a desktop's global menu does."""
    return desktop.run("gdbus", "call", "--session", "--dest", "org.rpsgame.RockPaperScissors",
                       "--object-path", "/org/rpsgame/RockPaperScissors/window/1",
                       "--method", f"org.gtk.Actions.{method}", *arguments)


class GameCase(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Home(desktop)

    def launch(self, env: Environment | None = None, *files: str) -> Game:
        game = Game(desktop, self.home, env, files)
        self.addCleanup(lambda: self.assertEqual(game.close(), []))
        return game

    def introduce(self, env: Environment | None = None, **preferences: object) -> Game:
        """Launches as Ada, in an Endless game unless told otherwise, and accepts the name."""
        self.home.set_preferences({"show_information": False, "player_name": "Ada",
                                   "format": "endless", **preferences})
        game = self.launch(env)
        game.answer("What Is Your Name?", "Return")
        return game

    def start(self, env: Environment | None = None, **preferences: object) -> Game:
        """Goes on to the board."""
        game = self.introduce(env, **preferences)
        game.answer(NEW_GAME, "Return")
        game.wait_for(BOARD)
        return game

    def run_cli(self, *arguments: str, typed: str = "") -> str:
        """Runs rps-cli on the same saved data."""
        return subprocess.run([os.environ["RPS_CLI"], *arguments], input=typed, text=True,
                              env={**desktop.env, "HOME": str(self.home.path)}, check=True,
                              capture_output=True).stdout

    def against_moves(self, moves: str) -> dict[str, object]:
        """Preferences for an opponent whose throws the test knows."""
        return {"opponent": "file", "move_file": str(self.home.write("moves.dat", moves))}
