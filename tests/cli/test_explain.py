"""--explain: seals, reasons and tells."""

import random
import re
import subprocess
import unittest

from terminal import PROMPT, TerminalTest, throws_of


class Explain(TerminalTest):
    def test_each_check_command_gives_the_hash_shown_before_the_throw(self):
        for opponent in ["random", "file", "pattern", "expert"]:
            game = self.start_on_pipes("--name", "Ada", "--opponent", opponent, "--explain")
            for throw in "RPSR":
                game.expect("\nSealed throw: ")
                sealed = game.expect("\n" + PROMPT)
                game.type(throw + "\n")
                computer = throws_of(r"\w+", game.expect("Check the seal with:\n"))[1]
                command = game.expect("\n")

                self.assertRegex(command, rf"^printf %s '{computer} [0-9a-f]{{32}}' \| sha256sum$")
                self.assertEqual(subprocess.check_output(command, shell=True, text=True),
                                 f"{sealed}  -\n")

    def test_the_seed_does_not_give_the_secret(self):
        outputs = [self.play("RRR", "--explain", "--seed", "1") for _ in range(2)]
        self.assertEqual(len(set(re.findall(r" ([0-9a-f]{32})'", "".join(outputs)))), 6)

    def test_nothing_before_a_throw_hints_at_the_computers(self):
        before = [
            re.sub(r"[0-9a-f]{32}", "", self.play("R", "--explain", "--moves", self.write_moves(
                "R" + second)).rpartition(PROMPT)[0]) for second in "PS"]
        self.assertEqual(*before)

    def test_explaining_changes_no_throw(self):
        plain, explained = (self.play("RPSSRRPSPS", "--seed", "3", *flags)
                            for flags in ([], ["--explain"]))
        self.assertEqual(throws_of("Oracle", plain), throws_of("Oracle", explained))
        self.assertNotIn("Sealed", plain)

    def test_the_printed_counts_match_the_throws(self):
        throws = "".join(random.Random(1).choices("RRRPS", k=100))
        output = self.play(throws, "--opponent", "pattern", "--explain")
        n_checked = 0
        for played, text in enumerate(output.split(PROMPT)[1:]):
            reason = re.search(r"After (.*) you threw (\w)\w+ (\d+) times? in (\d+)\.", text)
            if reason and played < len(throws):
                context = "".join(name[0] for name in reason[1].split(", "))
                followers = re.findall(f"(?<={context}).", throws[:played])
                self.assertTrue(throws[:played].endswith(context))
                self.assertEqual((followers.count(reason[2]), len(followers)),
                                 (int(reason[3]), int(reason[4])))
                n_checked += 1
        self.assertGreater(n_checked, 50)

    def test_a_reason_comes_with_a_bar_for_each_throw(self):
        output = self.play("RRRRR", "--opponent", "pattern", "--explain")
        self.assertIn("Echo had nothing to go on, and only guessed.", output)
        self.assertIn("  [####################] Rock 100%\n"
                      "  [                    ] Paper 0%\n"
                      "  [                    ] Scissors 0%\n", output)

    def test_tells_come_at_the_end(self):
        ending = self.play("P" * 30, "--explain", "--seed", "1").partition("wins the game.")[2]
        self.assertIn("- Your favorite throw is Paper: you threw it 30 times in 30.\n"
                      "  Throw it less often", ending)
        self.assertIn("The computer’s lead is more than luck", ending)

    def test_the_right_play_against_a_fixed_habit_is_no_tell(self):
        output = self.play("P" * 35, "--opponent", "favourite", "--explain")
        self.assertNotRegex(output, "gave you away|too little evidence|Throw it less")

    def test_a_tell_has_the_count_that_records_gives(self):
        self.play("P" * 20, "--opponent", "random")
        self.play("P" * 7, "--opponent", "copycat")
        for output in (self.play("P" * 10, "--explain"),
                       self.run_cli("--name", "Ada", "--records").stdout):
            self.assertIn("you threw it 30 times in 30.", output)

    def test_under_never_only_this_game_counts(self):
        self.play("P" * 20)
        self.assertIn("you threw it 25 times in 25.",
                      self.play("P" * 25, "--explain", "--remember", "never"))

    def test_too_little_evidence_is_said_instead(self):
        self.assertIn("too little evidence in your last 3 rounds", self.play("RPS", "--explain"))


if __name__ == "__main__":
    unittest.main()
