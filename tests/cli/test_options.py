"""The command line."""

import unittest

from terminal import TerminalTest

WRONG_USAGE = [
    (["--colour"], "--colour"),
    (["--name"], "--name"),
    (["Ada"], "“Ada” is not an option"),
    (["--name", "a" * 41], "at most 40"),
    (["--name", "Jos\udce9"], "UTF-8"),
    (["--opponent", "bob"], "“bob” is not an opponent. Choose from: random, file,"),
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
    (["--opponent", "pattern:7"], "pattern:2 to pattern:6"),
    (["--opponent", "bot:"], "bot:COMMAND"),
    (["--opponent", "bot"], "bot:COMMAND"),
    (["--opponent", "expert:4"], "not an opponent"),
    (["--moves", "moves.dat", "--opponent", "file:other.dat"], "together"),
    (["--engine", "--opponent", "bot:cat"], "together"),
    (["--watch", "expert"], "two seats"),
    (["--watch", "expert", "nobody"], "“nobody” is not an opponent"),
    (["--tournament", "expert"], "from 2 to 256 seats"),
    (["--tournament", "expert", "random", "--jobs", "0"], "1…256"),
    (["--tournament", "expert", "random", "--rounds", "5"], "together"),
    (["--repeat", "3"], "only be used with --tournament"),
    (["--out", "results"], "only be used with --tournament"),
    (["--challenger", "expert"], "only be used with --tournament"),
    (["--length", "5"], "only be used with --tournament, --watch"),
    (["--watch", "--length", "5", "--rounds", "5"], "together"),
    (["--tournament", "expert", "nobody"], "“nobody” is not an opponent"),
    (["--tournament", "expert", "=random"], "needs a name"),
    (["--tournament", "expert", "."], "write “folder:.”"),
    (["--tournament", "expert", "random", "--out", ""], "--out"),
    (["--tournament", *["random"] * 257], "from 2 to 256 seats"),
    (["--tournament", "--challenger", "expert"], "1 to 4096"),
    (["--tournament", *["random"] * 4097, "--challenger", "expert"], "1 to 4096"),
    (["--timeout", "0"], "--timeout"),
    (["--csv"], "only be used with --compare"),
    (["--forget"], "only be used with --name"),
    (["--name", "Ada", "--games", "--forget"], "together"),
    (["--opponent", "stranger", "--best-of-five"], "leave out --best-of-five"),
    (["--opponent", "stranger:7", "--rounds", "5"], "leave out --rounds"),
    (["--opponent", "stranger:0"], "from 1 to 99999999"),
    (["--repair", "--resume"], "together"),
]


class Options(TerminalTest):
    def test_help_lists_every_flag_and_opponent(self):
        output = self.run_cli("--help").stdout
        for flag in ("name opponent moves rules rounds best-of-five watch pattern-length remember "
                     "explain seed engine version resume games records compare forget csv "
                     "tournament repeat length jobs timeout challenger out repair").split():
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
