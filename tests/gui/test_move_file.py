import os
import subprocess
from contextlib import chdir

from case import BOARD, NEIGHBOUR, NEW_GAME, GameCase, desktop
from desktop import stop, until

ERROR = "Cannot Use the Move File"


class MoveFile(GameCase):
    def open(self, *paths):
        self.assertEqual(desktop.run(os.environ["RPS"], *paths), "")

    def drop(self, game, uris):
        target = game.xdotool("getactivewindow").strip()
        source = desktop.spawn([*NEIGHBOUR, "drag", uris], stdout=subprocess.PIPE)
        self.addCleanup(stop, source)
        window = game.xdotool("search", "--sync", "--onlyvisible", "--name", "Neighbour").strip()
        game.xdotool("windowmove", "--sync", window, 0, 0)
        game.xdotool("mousemove", "--window", window, 20, 50, "sleep", 0.5, "mousedown", 1,
                     *["sleep", 0.1, "mousemove_relative", 8, 0] * 6)
        self.assertEqual(source.stdout.readline(), b"Dragging\n")
        game.xdotool("mousemove", "--window", target, 200, 200,
                     *["sleep", 0.2, "mousemove_relative", 8, 0] * 6, "mouseup", 1)
        until(lambda: source.poll() is not None, lambda: "the drag did not end")

    def test_the_standard_file_shortens_the_game_and_says_so_first(self):
        game = self.start(opponent="file", format="rounds", rounds=10)
        game.wait_for("holds only 6 moves, so this game has 6 rounds instead of 10", "Round 1 of 6")
        game.keys(*"psrrsp")
        game.wait_for("6 rounds were played.", "Ada: 6 won, 0 tied, 0 lost, 100.000%")

    def test_a_missing_file_leads_to_another_file(self):
        other = self.home.write("my moves.txt", "paper, paper")
        game = self.introduce(opponent="file", move_file=str(self.home.path / "gone.dat"))
        game.answer(NEW_GAME, "Return")
        game.wait_for(ERROR, "gone.dat", "does not exist")
        game.click("Choose Another File")
        game.type_into_chooser(f"~/{other.name}")
        # Newer GTK only selects the file that was typed.
        if other.name in game.find(lambda w: {other.name, "Round 1 of 2"} & {*w.texts()}, other):
            game.click("Open")
        game.answer("Round 1 of 2", "s")
        game.wait_for("Clockwork plays Paper.")

    def test_a_mistyped_file_leads_to_another_opponent(self):
        game = self.introduce(**self.against_moves("rock\npapper\n"))
        game.answer(NEW_GAME, "Return")
        game.wait_for(ERROR, "moves.dat", "ine 2", "papper")
        game.click("Choose Another Opponent")
        game.click("Echo")
        game.keys("Return")
        game.wait_for(BOARD, "My name is Echo.")

    def test_escape_plays_the_default_opponent_for_one_game(self):
        game = self.introduce(**self.against_moves(""))
        game.answer(NEW_GAME, "Return")
        game.answer(ERROR, "Escape")
        game.answer("My name is Mule.", "0")
        self.against_moves("RPS")
        game.answer("No rounds were played.", "Return")
        game.wait_for("My name is Clockwork.")

    def test_a_bad_file_chosen_in_preferences_is_told_at_once(self):
        game = self.start(move_file=str(self.home.write("five.dat", "spock")))
        game.keys("ctrl+comma")
        game.click("Clockwork")
        game.wait_for(ERROR, "five.dat")
        game.keys("alt+o")
        game.control("Use the Standard Move File").activate()
        game.answer("ComputerMove.dat", "Escape")
        game.wait_for(BOARD, "Round 1 of 6")

    def test_a_file_on_the_command_line_is_opened_in_the_running_game(self):
        game = self.start()
        game.answer(BOARD, "r")
        self.open(self.home.write("typo.dat", "rock\npapper"))
        game.wait_for(ERROR, "papper")
        game.keys("Return")
        game.wait_for("Mule plays")
        focused_before = set(desktop.reader.list_focused())
        self.open(self.home.write("mine.dat", "PP"))
        game.wait_for("My name is Clockwork.")
        # A dialog that opened twice would lose the keys that came in between.
        self.assertEqual(len(set(desktop.reader.list_focused()) - focused_before), 1)
        game.keys("Return")
        game.wait_for("Round 1 of 2")

    def test_a_file_on_the_command_line_is_the_first_opponent(self):
        self.home.set_preferences({"show_information": False})
        game = self.launch(None, str(self.home.write("mine.dat", "PP")))
        game.answer("What Is Your Name?", "Return")
        game.answer("My name is Clockwork.", "Return")
        game.wait_for("Round 1 of 2")

    def test_files_after_the_first_are_said_to_be_left_out(self):
        game = self.start()
        self.open(self.home.write("first.dat", "PP"), self.home.write("second.dat", "RRR"))
        game.wait_for("One Move File at a Time", "first.dat” was opened", "second.dat” was left")
        game.keys("Return")
        game.wait_for("My name is Clockwork.", "holds 2 moves")

    def test_a_dropped_file_is_played_and_an_empty_list_is_not(self):
        game = self.start()
        self.drop(game, "# no file\r\n")
        game.wait_for(BOARD, "My name is Mule.")
        self.drop(game, self.home.write("my moves.dat", "PP").as_uri() + "\r\n")
        game.wait_for("My name is Clockwork.", "holds 2 moves")

    def test_a_file_in_the_working_folder_is_offered_until_it_is_ignored(self):
        self.home.write("ComputerMove.dat", "SSS")
        self.home.set_preferences({"show_information": False})
        with chdir(self.home.path):
            game = self.launch()
            game.answer("Play This Move File?", "Return")
            game.answer("What Is Your Name?", "Return")
            game.answer("My name is Clockwork.", "Return")
            game.answer("Round 1 of 3", "ctrl+q")
            game.wait_for_exit()

            self.home.set_preferences({"show_information": False})
            game = self.launch()
            game.click("Ignore It")
            game.answer("What Is Your Name?", "ctrl+q")
            game.wait_for_exit()
            self.launch().wait_for("What Is Your Name?")
