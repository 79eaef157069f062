"""The command line."""

import unittest

from terminal import TerminalTest

WRONG_USAGE = [
    (["--colour"], "--colour"),
    (["--name"], "--name"),
    (["Ada"], "“Ada” is not an option"),
    (["--name", "a" * 41], "at most 40"),
    (["--name", "Jos\udce9"], "UTF-8"),
    (["--opponent", "bob"], "random, file, pattern, expert"),
    (["--rules", "spock"], "classic, lizard-spock"),
    (["--rounds", "0"], "from 1 to 10"),
    (["--rounds", "11"], "from 1 to 10"),
    (["--rounds", "abc"], "from 1 to 10"),
    (["--pattern-length", "7"], "2, 3, 4, 5, 6, combined"),
    (["--remember", "yes"], "ask, always, never"),
    (["--seed", "-1"], "4294967295"),
    (["--seed", "4294967296"], "4294967295"),
    (["--rounds", "3", "--best-of-five"], "together"),
    (["--moves", "moves.dat", "--opponent", "expert"], "together"),
    (["--watch", "--engine"], "together"),
]


class Options(TerminalTest):
    def test_help_lists_every_flag_and_opponent(self):
        output = self.run_cli("--help").stdout
        for flag in ("name opponent moves rules rounds best-of-five watch pattern-length remember "
                     "explain seed engine version").split():
            self.assertRegex(output, f"\n  --{flag}[ =]")
        for opponent in ["random", "file", "pattern", "expert"]:
            self.assertIn(f"\n  {opponent} ", output)
        self.assertNotIn("?", output)

    def test_version(self):
        self.assertRegex(self.run_cli("--version").stdout, r"^rps-cli \d+\.\d+\.\d+\n$")

    def test_wrong_usage_is_explained_on_standard_error(self):
        for flags, explanation in WRONG_USAGE:
            with self.subTest(flags):
                done = self.run_cli(*flags, status=2)
                self.assertIn(explanation, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_the_pattern_length_sets_the_context(self):
        for flags, context in [([], 3), (["--pattern-length", "2"], 1),
                               (["--pattern-length", "combined"], 5)]:
            output = self.play("R" * 10, "--opponent", "pattern", "--explain", *flags)
            self.assertTrue(output.rpartition("After ")[2].startswith(
                ", ".join(["Rock"] * context) + " you threw Rock"))


if __name__ == "__main__":
    unittest.main()
