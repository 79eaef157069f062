import signal

from case import BOARD, NEW_GAME, GameCase

SAVE = "Save Your Patterns?"
RECALL = "Use Saved Patterns?"
MEMORY = "memory-classic.txt"


class Remembering(GameCase):
    def play(self, throws, **preferences):
        game = self.start(opponent="pattern", **preferences)
        game.keys(*throws)
        game.wait_for(f"Round {len(throws) + 1} ·")
        return game

    def save_habit(self, throws):
        game = self.play(throws)
        game.keys("0")
        game.answer("rounds were played.", "ctrl+q")
        game.answer(SAVE, "Return")
        self.assertEqual(game.wait_for_exit(), 0)
        [memory] = self.home.saved(MEMORY)
        return memory

    def test_a_choice_that_is_remembered_leaves_two_presses_to_the_first_throw(self):
        game = self.play("rps")
        game.keys("0")
        game.answer("3 rounds were played.", "ctrl+q")
        game.answer(SAVE, "alt+r", "Return")
        game.wait_for_exit()
        game = self.launch()
        game.answer("What Is Your Name?", "Return")
        game.answer(NEW_GAME, "Return")
        game.wait_for(BOARD, "I remember you")

    def test_a_saved_habit_is_beaten_from_the_first_round(self):
        self.save_habit("s" * 8)
        game = self.introduce(opponent="pattern", player_name=" ada ")
        game.answer(RECALL, "Return")
        game.answer(NEW_GAME, "Return")
        game.answer("Your most common pattern is Scissors, Scissors, Scissors, Scissors", *"sss0")
        game.wait_for("Echo: 3 won, 0 tied, 0 lost")

    def test_another_player_starts_clean(self):
        self.save_habit("s" * 8)
        game = self.start(opponent="pattern", player_name="Grace")
        self.assertNotIn("I remember you", game.wait_for(BOARD, "Hello, Grace!"))

    def test_declining_to_reload_keeps_the_old_counts(self):
        memory = self.save_habit("s" * 8)
        game = self.introduce(opponent="pattern")
        game.wait_for(RECALL)
        game.click("Start Fresh")
        game.answer(NEW_GAME, "Return")
        game.answer(BOARD, *"ssssss", "ctrl+q")
        game.answer(SAVE, "Return")
        game.wait_for_exit()
        self.assertIn("SSSS 8", memory.read_text().splitlines())

    def test_every_way_of_leaving_reaches_the_offer_and_can_be_called_off(self):
        game = self.play("rps")
        for leave in (lambda: game.click("Close"), lambda: game.keys("ctrl+w"),
                      lambda: game.keys("ctrl+q")):
            leave()
            game.answer(SAVE, "Escape")
            game.wait_for("Round 4 ·")
        game.choose("c")
        game.answer("What Is Your Name?", *"Jo", "Return")
        game.answer(SAVE, "Escape")
        game.wait_for("Round 4 ·", "Ada plays")

        game.keys("ctrl+q")
        game.click("Don’t Save")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(self.home.saved(MEMORY), [])

    def test_changing_player_saves_for_the_one_who_leaves(self):
        game = self.play("rps")
        game.choose("c")
        game.answer("What Is Your Name?", *"Jo", "Return")
        game.answer(SAVE, "Return")
        game.wait_for(NEW_GAME, "Hello, Jo!")
        self.assertEqual([file.parent.name[:3] for file in self.home.saved(MEMORY)], ["ada"])

    def test_always_survives_sigterm(self):
        game = self.play("rrrrr", remember="always")
        game.process.send_signal(signal.SIGTERM)
        game.wait_for_exit()
        self.assertIn("RRRR 2", self.home.saved(MEMORY)[0].read_text().splitlines())

    def test_never_asks_nothing_and_saves_no_pattern(self):
        game = self.play("rps", remember="never")
        game.keys("ctrl+q")
        game.wait_for_exit()
        self.assertEqual(self.home.saved(MEMORY), [])

    def test_a_damaged_memory_is_named_and_left_alone(self):
        memory = self.save_habit("s" * 8)
        memory.write_bytes(b"\0\xff")
        game = self.introduce(opponent="pattern")
        game.read_and_answer(MEMORY, "Return")
        game.answer(NEW_GAME, "Return")
        game.answer(BOARD, "r", "ctrl+q")
        game.answer(SAVE, "Return")
        game.wait_for("were not saved", MEMORY)
        game.click("Don’t Save")
        game.wait_for_exit()
        self.assertEqual(memory.read_bytes(), b"\0\xff")
