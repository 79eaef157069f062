from case import BOARD, GameCase
from desktop import until

TWO_THROWS = """#!/bin/sh
n=0
while read -r line; do
    [ "$line" = throw ] || continue
    [ $n = 2 ] && exit 3
    n=$((n + 1))
    echo scissors
done
"""


class Bots(GameCase):
    def setUp(self):
        super().setUp()
        self.bot = self.home.write("two <throws>.sh", TWO_THROWS)

    def type_command(self, game):
        game.keys("ctrl+comma")
        game.answer("Your Bots", "shift+Tab", "shift+Tab")
        game.type(f"'{self.bot}'")

    def test_a_bot_is_added_in_preferences_and_its_failure_leaves_the_game_unfinished(self):
        game = self.start()
        self.type_command(game)
        game.keys("Return")
        game.wait_for("is not an executable file")
        self.bot.chmod(0o700)
        game.keys("Return")
        game.answer("Remove Bot", "Escape")
        game.answer(BOARD, "r")
        game.wait_for("two <throws> plays Scissors.", BOARD)
        game.keys("r")
        game.wait_for("The game is unfinished.", "two <throws>", "Ada: 2 won")

    def test_a_bot_plays_and_is_recorded_under_the_name_that_it_is_given(self):
        self.bot.chmod(0o700)
        game = self.start()
        self.type_command(game)
        game.keys("Tab", "Tab")  # past the button that adds it as it is
        game.type("R&D: 2")
        game.keys("Return")
        game.answer("cannot hold a colon", "ctrl+a")
        game.type("R&D <b>")
        game.keys("Return")
        game.answer("Remove Bot", "Escape")
        game.answer("My name is R&D <b>.", "r")
        game.answer("R&D <b> plays Scissors.", "0")
        game.answer("1 round was played.", "Escape")
        game.wait_for("Game over")
        game.choose("r")
        game.wait_for("Records", "R&D <b>")

    def test_renaming_a_bot_leaves_the_opponent_and_removing_it_leaves_nothing(self):
        self.bot.chmod(0o700)
        game = self.start(opponent="random", bots=[f"'{self.bot}'"])
        game.keys("ctrl+comma")
        rename = game.control("Rename Bot")
        top = rename.box[1]
        rename.activate()
        # libadwaita 1.2 reports no focus in an entry row, but the page scrolls to it.
        until(lambda: game.control("Rename Bot").box[1] < top, lambda: "the name has no focus")
        game.keys(*"Hal", "Return")
        until(lambda: "Hal" in self.home.settings.read_text(), lambda: "no name stored")
        self.assertIn("opponent='random'", self.home.settings.read_text())
        game.control("Remove Bot").activate()
        until(lambda: "throws" not in self.home.settings.read_text(), lambda: "still stored")
