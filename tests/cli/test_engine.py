"""Engine mode."""

import unittest

from terminal import SAMPLES, TerminalTest, lines_of


class Engine(TerminalTest):
    def replies(self, commands, *flags):
        return "".join(self.run_cli("--engine", *flags, typed=lines_of(commands)).stdout.split())

    def test_each_throw_is_one_letter_flushed_at_once(self):
        for opponent in ["random", "file", "pattern", "expert"]:
            engine = self.start_on_pipes("--engine", "--opponent", opponent)
            engine.type("new\n")
            for _ in range(3):
                engine.type("throw\n")
                own = engine.expect("\n")
                self.assertRegex(own, "^[RPS]$")
                engine.type(f"saw {own} R\n")
            engine.process.stdin.close()
            self.assertEqual(engine.finish(), (0, ""))

    def test_a_replayed_game_teaches_the_second_throw(self):
        for opponent in ["pattern", "expert"]:
            replies = self.replies(["new", *["saw R S"] * 30, "throw"], "--opponent", opponent,
                                   "--seed", "1")
            self.assertEqual(replies, "R")

    def test_new_meets_a_stranger(self):
        commands = [*["saw R S"] * 30, "new", *["throw"] * 40]
        self.assertEqual(set(self.replies(commands, "--opponent", "pattern", "--seed", "1")),
                         set("RPS"))

    def test_the_rules_apply(self):
        replies = self.replies(["saw K L", *["throw"] * 60], "--opponent", "random", "--rules",
                               "lizard-spock", "--seed", "1")
        self.assertEqual(set(replies), set("RPSLK"))

    def test_a_move_file_wraps_round_and_restarts(self):
        commands = [*["throw", "saw R R"] * 8, "new", "throw"]
        self.assertEqual(self.replies(commands, "--opponent", "file"), "RPSSPR" "RP" "R")

    def test_a_skipped_title_is_mentioned_outside_the_protocol(self):
        done = self.run_cli("--engine", "--moves", SAMPLES / "move-files/titled.dat",
                            typed="throw\n")
        self.assertEqual(done.stdout, "R\n")
        self.assertIn("skipped as a title", done.stderr)

    def test_blank_lines_and_line_ends_do_not_matter(self):
        commands = ["new\r", "", " saw  r p\r", "throw\r"]
        self.assertEqual(self.replies(commands, "--opponent", "file"), "P")

    def test_a_bad_line_is_named_and_ends_the_engine(self):
        for line in ["quit", "throw R", "saw R", "saw R X", "saw R K", "saw R P S"]:
            done = self.run_cli("--engine", typed=f"new\n{line}\nthrow\n", status=2)
            self.assertIn(f"Line 2: “{line}”", done.stderr)
            self.assertEqual(done.stdout, "")

    def test_saved_data_is_neither_read_nor_written(self):
        flags = ["--opponent", "pattern", "--name", "Ada", "--remember", "always", "--seed", "1"]
        commands = ["new", *["throw", "saw R S"] * 8]
        as_stranger = self.replies(commands, *flags)
        self.assert_nothing_saved()
        self.play("SSS" * 9, *flags)
        self.assertEqual(self.replies(commands, *flags), as_stranger)


if __name__ == "__main__":
    unittest.main()
