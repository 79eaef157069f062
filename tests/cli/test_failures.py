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
    "attempt to divide by zero": """\
thread 'main' (30494) panicked at bot.rs:1:106:
attempt to divide by zero
stack backtrace:
   0: __rustc::rust_begin_unwind
             at /rustc/library/std/src/panicking.rs:689:5
   1: bot::main
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
""",
    "bot.rb:1:in `f': undefined method `lenght' for nil (NoMethodError) from bot.rb:2:in `<main>'":
    """\
bot.rb:1:in `f': undefined method `lenght' for nil (NoMethodError)

def f = nil.lenght
           ^^^^^^^
\tfrom bot.rb:2:in `<main>'
""",
    "lua5.4: bot.lua:1: attempt to perform arithmetic on a nil value": """\
lua5.4: bot.lua:1: attempt to perform arithmetic on a nil value
stack traceback:
\tbot.lua:2: in main chunk
\t[C]: in ?
""",
    "PHP Fatal error:  Uncaught DivisionByZeroError: Division by zero in /bot.php:2": """\
PHP Fatal error:  Uncaught DivisionByZeroError: Division by zero in /bot.php:2
Stack trace:
#0 /bot.php(2): intdiv()
#1 {main}
  thrown in /bot.php on line 2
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

    def test_the_report_names_a_signal(self):
        self.tournament(self.write_bot("b", "kill -KILL $$"), "random", "--out", "results")
        self.assertIn("signal 9 (Killed)", (self.home / "results/report.html").read_text())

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
