"""What is said of a bot that fails."""

import unittest

from arena import ArenaTest, answering

# The ends of real crashes, and the cause that each should give.
CRASHES = {
    "TypeError: Cannot read properties of null (reading 'x') at pick (/bot.js:3:50)": """\
/bot.js:3
    null.x;
         ^

TypeError: Cannot read properties of null (reading 'x')
    at pick (/bot.js:3:50)
    at Interface.emit (node:events:524:28)

Node.js v20.20.2
""",
    "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: 5 at Bot.main(Bot.java:3)":
    """\
thinking
Exception in thread "main" java.lang.IndexOutOfBoundsException: 5
\tat java.base/java.util.ArrayList.get(ArrayList.java:427)
\tat Bot.main(Bot.java:3)
""",
    "KeyError: 'K'": """\
Traceback (most recent call last):
  File "/bot.py", line 1, in <module>
KeyError: 'K'
""",
    "index out of bounds: the len is 0 but the index is 5": """\
thread 'main' panicked at bot.rs:1:40:
index out of bounds: the len is 0 but the index is 5
note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
""",
    "Illegal division by zero at bot.pl line 2.": "Illegal division by zero at bot.pl line 2.\n",
}


class Failures(ArenaTest):
    def test_the_cause_is_found_in_any_language(self):
        seat = self.write_bot("b", "cat errors >&2; exit 1")
        for cause, errors in CRASHES.items():
            self.write("errors", errors)
            self.tournament(seat, "random", "--repeat", "1")
            self.assertTrue(self.complaints[0].endswith(f"says: “{cause}”"), self.complaints)

    def test_each_different_cause_is_reported_once_with_its_round(self):
        seat = self.write_bot("b", "echo >>starts; n=$(($(wc -l <starts) % 2 + 2)); " + answering(
            "i=$((i + 1)); [ $i = $n ] && echo cause $n >&2 && exit 1; echo R"))
        self.tournament(seat, "random", "--repeat", "6", "--jobs", "1")
        self.assertEqual([line.partition("That was ")[2] for line in self.complaints],
                         [f"in round {n}. Its standard error says: “cause {n}”" for n in [3, 2]])

    def test_a_bot_with_a_new_cause_each_time_does_not_fill_the_screen(self):
        seat = self.write_bot("b", "read a; read a; echo R; read a; echo $RPS_SEED >&2")
        self.tournament(seat, "random", "--repeat", "40")
        self.assertEqual(len(self.complaints), 11)

    def test_a_path_that_needs_quotes_gets_a_hint(self):
        for path in ["my bots/b.sh", "o'neil.sh"]:
            self.write(path, answering("echo R"))
            self.tournament(f"bot:sh {path}", "random", status=1)
            self.assertIn(f'needs quotes around it in the command: "{path}"', self.complaints[0])
            self.tournament(f'bot:sh "{path}"', "random", "--length", "1")
            self.assertEqual(self.complaints, [])


if __name__ == "__main__":
    unittest.main()
