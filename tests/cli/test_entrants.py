"""Who enters a tournament from a folder, and under what name."""

import unittest

from arena import ArenaTest, answering, program

BRIEF = ["--repeat", "1", "--length", "3"]


class Entrants(ArenaTest):
    def names(self, *seats):
        return sorted(name for name, _ in self.ranking(*seats, *BRIEF))

    def test_each_kind_plays_under_its_name_where_its_file_is(self):
        self.write("my class/ada.sh", program("cat throw.txt"))
        self.write("my class/bo.py", "output = open('throw.txt').read().strip()")
        self.write("my class/throw.txt", "P\n")
        self.write("my class/O'Neil 2.0/run", program("cat throw.txt"))
        self.write("my class/O'Neil 2.0/throw.txt", "S\n")
        self.write("my class/-dee/it's mine.py", "def player(prev_play): return open('t').read()")
        self.write("my class/-dee/t", "R")
        rows = self.rows("folder:my class", "--repeat", "1", "--length", "1")
        self.assertEqual([(row[1], row[4]) for row in rows if row[0] == "ada"],
                         [("'-dee", "100.0"), ("O'Neil 2.0", "-100.0"), ("bo", "0.0")])
        self.assertEqual({row[-1] for row in rows[1:]}, {"0"})

    def test_what_is_no_entrant_is_named_unless_it_is_hidden(self):
        for name in ["notes.txt", "two/a.py", "two/b.py", "none/Bot.java", "locked/run", ".a.py"]:
            self.write("class/" + name, "")
        self.write("class/ada", program("echo R"))
        self.assertEqual(self.names("folder:class", "cycle"), ["Carousel", "ada"])
        self.assertEqual([line.removeprefix("rps-cli: “class/") for line in self.complaints], [
            "locked” is skipped. Its file “run” is not executable.",
            "none” is skipped. It holds no Python file, and no executable “run”.",
            "notes.txt” is skipped. It is not an executable, a Python file or a folder.",
            "two” is skipped. It holds several Python files, and no executable “run”."])

    def test_an_entrant_that_cannot_start_forfeits(self):
        self.write("class/windows/run", "#!/bin/sh\r\n")
        self.assertEqual(self.rows("folder:class", "random", *BRIEF)[1][-1], "1")
        self.assertIn("Windows line end", self.complaints[0])

    def test_a_folder_with_no_entrant_is_an_error(self):
        self.write("class/notes.txt", "")
        for folder, cause in [("class", "holds no entrant"), ("gone", "No such file"),
                              ("~/class", "“~” stands for")]:
            self.tournament("folder:" + folder, "random", "cycle", status=1)
            self.assertIn(cause, self.complaints[-1])

    def test_namesakes_are_told_apart(self):
        bots = [self.write_bot(f"{owner}/bot.sh", answering("echo R")) for owner in ["ada", "bo"]]
        self.assertEqual(self.names(*bots), ["bot (ada)", "bot (bo)"])
        self.assertEqual(self.names("pattern:2", "pattern:3"),
                         ["Echo (pattern:2)", "Echo (pattern:3)"])
        self.assertEqual(self.names("stranger:7", "stranger"), ["Stranger", "Stranger 7"])
        self.assertEqual(self.names("random", "random", "Bob 2=cycle"), ["Bob", "Bob 2", "Bob 3"])
        self.assertEqual(self.names("Ada=random", "ada=cycle"),
                         ["Ada (Ada=random)", "ada (ada=cycle)"])

    def test_csv_tells_an_entrant_from_a_seat_of_its_name(self):
        self.write("class/random", program("echo R"))
        self.assertEqual(self.rows("folder:class", "random", *BRIEF)[1][:2],
                         ["class/random", "random"])

    def test_a_late_entrant_changes_no_other_game(self):
        def play():
            rows = self.rows("folder:class", "random", "--seed", "1", "--length", "20")
            return [row for row in rows if row[:2] == ["bo", "random"]]

        self.write("class/bo", program("echo R"))
        before = play()
        self.write("class/ada", program("echo R"))
        self.assertEqual([play(), len(before)], [before, 1])


if __name__ == "__main__":
    unittest.main()
