import re

from case import NEW_GAME, GameCase
from stored import Store


class Rivals(GameCase):
    def play_until(self, game, throws, result):
        """A rival slips in one round of ten, so a plan may need more than one game."""
        for _ in range(20):
            game.answer("Round 1 of 10", *throws)
            if result in game.wait_for("10 rounds were played."):
                return
            game.click("Play Again")
        self.fail(f"never: {result}")

    def test_three_stars_tell_the_habit_and_lead_to_the_next_rival(self):
        game = self.start(opponent="copycat", format="rounds")
        self.play_until(game, "rpsrpsrpsr", "3 of 3 stars")
        game.wait_for("A new best!", "copies your last throw")
        game.click("Next Rival")
        game.answer("My name is Grudge.", "ctrl+n")
        game.wait_for(NEW_GAME)
        self.assertIn("3 of 3 stars", game.control("Parrot").description)
        game.click("Lizard-Spock")
        game.wait_for("Sheldon")
        self.assertIn("0 of 3 stars", game.control("Parrot").description)

    def test_a_win_off_the_ladder_leads_to_a_rival_but_enter_plays_again(self):
        game = self.start(**self.against_moves("S"))
        game.keys("r")
        game.read_and_answer("Next Rival", "Return")
        game.answer("My name is Clockwork.", "r")
        game.click("Next Rival")
        game.wait_for("My name is Mule.")

    def test_a_lost_game_offers_the_hint_and_then_the_answer(self):
        game = self.start(opponent="counter", format="rounds")
        self.play_until(game, "r" * 10, "Grudge wins the game.")
        game.click("Hint")
        self.assertNotIn("nearly always", game.wait_for("A Hint About Grudge"))
        game.click("Show the Answer")
        game.answer("How to Beat Grudge", "Return")
        game.wait_for("Game over")

    def test_a_long_win_says_why_it_earns_one_star(self):
        game = self.start(opponent="copycat")
        game.keys(*"rps" * 12, "0")
        game.wait_for("Ada wins the game.", "1 of 3 stars",
                      "An Endless game earns one star at most.")

    def test_the_last_star_is_marked(self):
        with Store(self.home.path) as store:
            for opponent in ("favourite", "cycle", "counter", "gambler", "pattern", "expert"):
                store.add(opponent, "R" * 10, "S" * 10)
        game = self.start(opponent="copycat", format="rounds")
        self.play_until(game, "rpsrpsrpsr", "3 of 3 stars")
        game.wait_for("you have won them all!")

    def test_an_opponent_has_a_line_for_winning_and_another_for_losing(self):
        game = self.start(opponent="counter", format="rounds")
        lines = []
        for throws, verdict in (("r" * 10, "Grudge wins"), ("rsprsprspr", "Ada wins")):
            self.play_until(game, throws, verdict)
            lines += {*re.findall("^“.+”$", game.wait_for(verdict), re.MULTILINE)}
            game.click("Play Again")
        self.assertEqual(len({*lines}), 2, lines)

    def test_every_result_leads_to_new_game(self):
        game = self.start(format="rounds", rounds=1, **self.against_moves("R"))
        for throw in "rps":
            game.answer("Round 1 of 1", throw)
            game.wait_for("1 round was played.")
            game.click("New Game")
            game.answer(NEW_GAME, "Return")
