from case import BOARD, NEW_GAME, GameCase


class FirstLaunch(GameCase):
    def test_by_mouse_alone(self):
        game = self.launch()
        game.wait_for("How to Play", "Rock smashes Scissors.", "R for Rock")
        game.click("Continue")
        game.wait_for("What Is Your Name?")
        game.click("Continue")
        game.wait_for(NEW_GAME, "Hello, Player! My name is Mule.")
        game.click("Fewer Rounds", times=7)
        game.click("Start")
        for number, throw in enumerate(("Rock", "Paper", "Scissors"), 1):
            game.wait_for(f"Round {number} of 3")
            game.click(throw)
        game.wait_for("3 rounds were played.", "Player: ", "Mule: ")
        game.click("Play Again")
        game.wait_for("Round 1 of 3")

    def test_by_keyboard_alone(self):
        game = self.launch()
        game.answer("How to Play", "Return")
        game.answer("What Is Your Name?", *"Ada", "Return")
        game.answer(NEW_GAME, "4", "Return")
        game.answer("Round 1 of 4", "r", "P", "s")
        game.answer("Ada plays Scissors.", "r")
        game.read_and_answer("4 rounds were played.", "Return")
        game.wait_for(BOARD, "Round 1 of 4")

    def test_escape_leaves_each_dialog_usable(self):
        game = self.launch()
        for heading in ("How to Play", "What Is Your Name?", NEW_GAME):
            game.answer(heading, "Escape")
        game.answer("Round 1 of 10", "0")
        game.wait_for("There is no winner.", "Player: 0 won, 0 tied, 0 lost, 0.000%")
        game.keys("Escape")
        game.answer("Game over", "Return")
        game.wait_for("Round 1 of 10")

    def test_information_can_be_put_away_and_brought_back(self):
        game = self.launch()
        game.answer("Don't show this again", "alt+d", "Return")
        game.answer("What Is Your Name?", "ctrl+q")
        game.wait_for_exit()

        game = self.launch()
        game.answer("What Is Your Name?", "Return")
        game.answer(NEW_GAME, "Return")
        game.answer(BOARD, "F1")
        self.assertIn("checked", game.control("Don't show this again").states)

    def test_names_appear_as_typed_and_play_nothing(self):
        game = self.start(**self.against_moves("SS"))
        for name in ("Tom & <b>Jo", "Spock0 rps", "%s %n _x"):
            game.choose("c")
            game.wait_for("What Is Your Name?")
            game.type(name)
            game.keys("Return")
            game.wait_for(NEW_GAME, f"Hello, {name}! My name is Clockwork.")
            game.keys("Return")
            game.answer("Round 1 of 2", "r", "r")
            game.wait_for(f"{name} wins the game.", f"{name}: 2 won, 0 tied, 0 lost, 100.000%")
            game.keys("Escape")
            game.wait_for(f"{name} plays Rock.", f"{name} wins the round.")
        game.choose("c")
        game.click("Tom & <b>Jo")
        game.wait_for("Hello, Tom & <b>Jo!")

    def test_a_long_name_is_explained(self):
        game = self.start()
        game.choose("c")
        game.answer("What Is Your Name?", *"x" * 41, "Return")
        game.wait_for("What Is Your Name?", "40")
        game.keys("BackSpace", "Return")
        game.wait_for(f"Hello, {'x' * 40}!")

    def test_wrong_round_counts_are_explained(self):
        game = self.introduce(format="rounds")
        for typed in ("0", "11", "abc"):
            game.answer(NEW_GAME, "ctrl+a", *typed, "Return")
            game.wait_for(NEW_GAME, typed, "from 1 to 10.")
        game.keys("ctrl+a", "7", "Return")
        game.wait_for("Round 1 of 7")

    def test_new_game_holds_the_opponent_the_rules_and_the_format(self):
        game = self.introduce(format="rounds")
        game.click("Bob")
        game.click("Lizard-Spock")
        game.wait_for("My name is Sheldon.")
        game.click("Best of five")
        game.keys("Return")
        game.wait_for(BOARD, "My name is Sheldon.", "0 wins of 3", "Spock")
