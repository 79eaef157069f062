from case import BOARD, NEW_GAME, GameCase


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

    def test_a_lost_game_offers_the_hint_and_then_the_answer(self):
        game = self.start(opponent="counter", format="rounds")
        self.play_until(game, "r" * 10, "Grudge wins the game.")
        game.click("Hint")
        self.assertNotIn("nearly always", game.wait_for("A Hint About Grudge"))
        game.click("Show the Answer")
        game.answer("How to Beat Grudge", "Return")
        game.wait_for("Game over")


class Arena(GameCase):
    def test_a_bot_is_added_in_preferences_and_its_failure_leaves_the_game_unfinished(self):
        bot = self.home.write("two <throws>.sh", "#!/bin/sh\nn=0\nwhile read -r line; do\n"
                              '[ "$line" = throw ] || continue\n'
                              "[ $n = 2 ] && exit 3\nn=$((n + 1)); echo scissors\ndone\n")
        game = self.start()
        game.keys("ctrl+comma")
        game.wait_for("Your Bots")
        game.keys("shift+Tab", "shift+Tab")
        game.type(f"'{bot}'")
        game.keys("Return")
        game.wait_for("is not a program that can be run")
        bot.chmod(0o700)
        game.keys("Return")
        game.answer("Remove Bot", "Escape")
        game.answer(BOARD, "r")
        game.wait_for("two <throws> plays Scissors.", BOARD)
        game.keys("r")
        game.wait_for("The game is unfinished.", "two <throws>", "Ada: 2 won")

    def test_any_two_are_watched_with_pause_and_step(self):
        game = self.start(watch_speed="slow")
        game.choose("t")
        game.answer("Watch Any Two", "3", "Return")
        game.answer("Echo against Oracle", "ctrl+p")
        for _ in range(3):
            game.click("Next Round")
        game.wait_for("3 rounds were played.", "Echo: ", "Oracle: ")
        game.click("Watch Again")
        game.wait_for("Echo against Oracle", "Round 1 of 3")
