import os
import re
import subprocess
from datetime import datetime

from case import BOARD, NEIGHBOUR, GameCase, desktop
from stored import Store

BEATS = {"R": "P", "P": "S", "S": "R"}
LOSES_TO = {winner: throw for throw, winner in BEATS.items()}
NO_STREAK = "to start a streak"


def plan(number, replies):
    """The keys that answer each of a stranger's throws as `replies` says."""
    keys = []
    with subprocess.Popen([os.environ["RPS_CLI"], "--engine", "--opponent", f"stranger:{number}"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        for _ in range(10):
            print("throw", file=engine.stdin, flush=True)
            throw = engine.stdout.readline().strip()
            print("saw", throw, replies[throw], file=engine.stdin, flush=True)
            keys.append(replies[throw].lower())
    return keys


class Stranger(GameCase):
    def meet(self, opponent="stranger"):
        game = self.introduce(opponent=opponent)
        game.answer("By number", "Return")
        return game

    def play(self, game, replies):
        """Returns the stranger's number, and the results."""
        number = int(re.search(r"Stranger (\d+)", game.wait_for(BOARD, "Round 1 of 10"))[1])
        game.keys(*plan(number, replies))
        return number, game.wait_for("Next Stranger")

    def test_a_cracked_stranger_is_revealed_and_shared_and_leads_to_the_next(self):
        game = self.meet()
        first, results = self.play(game, BEATS)
        self.assertRegex(results, r"Cracked in round 1; par is \d")
        self.assertIn("Your streak: 1 stranger cracked.", results)
        habit = self.run_cli("--name", "Jo", "--opponent", f"stranger:{first}",
                             typed="r\n" * 10).split("; par is ")[1].splitlines()[1]
        self.assertIn(habit, results)
        game.click("Copy Result")
        game.wait_for("Copied")
        shared = desktop.run(*NEIGHBOUR, "paste")
        self.assertIn(f"Stranger {first}", shared)
        self.assertNotIn("Ada", shared)

        game.click("Next Stranger")
        second, results = self.play(game, LOSES_TO)
        self.assertNotEqual(second, first)
        self.assertIn("Not cracked", results)
        self.assertIn(NO_STREAK, results)

    def test_new_game_knows_the_streak_and_whether_todays_was_played(self):
        days = {datetime.now().strftime("%Y%m%d")}
        game = self.introduce(format="rounds")
        game.click("Stranger")
        game.wait_for(NO_STREAK, "You have not played today’s stranger yet.")
        game.click("Today’s")
        game.click("Start")
        number, _ = self.play(game, BEATS)
        game.click("New Game")
        shown = game.wait_for("By number", "Your streak: 1 stranger cracked.")
        days.add(datetime.now().strftime("%Y%m%d"))
        self.assertIn(str(number), days)
        if len(days) == 1:
            self.assertIn("You have played today’s stranger.", shown)

    def test_a_number_is_checked_and_a_second_try_is_practice(self):
        game = self.introduce(opponent="stranger:5")
        game.answer("Which number?", "ctrl+a", *"100000000", "Return")
        game.answer("is from 1 to 99999999", "ctrl+a", *"42", "Return")
        self.assertEqual(self.play(game, LOSES_TO)[0], 42)
        game.click("New Game")
        game.answer("Which number?", "Return")
        self.assertIn("A second try is practice", self.play(game, BEATS)[1])

    def test_the_hint_lists_the_kinds_of_habit_and_ending_early_asks_first(self):
        game = self.meet("stranger:42")
        game.answer(BOARD, "ctrl+h")
        game.find(lambda hint: hint.name == "Stranger 42, easy" and "\n" in hint.description,
                  "hint")
        game.keys("Return")
        game.answer(BOARD, "r", "0")
        game.answer("ends your streak", "alt+e")
        game.wait_for("Not cracked")

    def test_the_last_rival_leads_to_a_stranger_before_echo(self):
        with Store(self.home.path) as store:
            for opponent in ("favourite", "cycle", "counter", "gambler"):
                store.add(opponent, "R" * 10, "S" * 10)
        game = self.start(opponent="copycat")
        game.keys(*"rps" * 10, "0")
        game.click("Meet a Stranger")
        game.wait_for(BOARD, "Stranger ", "Round 1 of 10")
