"""--tournament, and what becomes of bots when the program ends."""

import csv
import io
import os
import resource
import signal
import time
import unittest
from pathlib import Path

from terminal import CTRL_C, PROGRAM, SAMPLES, TerminalTest

EXAMPLE = f"bot:'{SAMPLES.parent.parent}/data/bots/example.sh'"
PATIENT = ["--timeout", "60000"]
# Never answers, and starts a daemon, which is in no process group of the bot's.
HANGS = """trap '' INT TERM HUP
setsid sh -c 'sleep 600 & echo $! >>pids'
echo $$ >>pids
exec sleep 600"""


def answering(action):
    return f'while read -r line; do if [ "$line" = throw ]; then {action}; fi; done'


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class Tournament(TerminalTest):
    def write_bot(self, name, script):
        (self.home / name).write_text(script)
        return f"bot:sh {name}"

    def rows(self, *flags, **options):
        done = self.run_cli("--tournament", *flags, "--csv", *PATIENT, **options)
        self.complaints = done.stderr.splitlines()
        return list(csv.reader(io.StringIO(done.stdout)))

    def test_csv_has_each_seat_as_typed_against_each_rival(self):
        self.write_moves("RRRR")
        paper = 'bot:sh -c \'while read a; do [ "$a" = throw ] && echo P; done\' a,b'
        self.assertEqual(self.rows("file:moves.dat", paper, EXAMPLE, "--length", "10"), [
            "seat,rival,games,rounds,edge,error,forfeits".split(","),
            ["file:moves.dat", paper, "10", "40", "-100.0", "0.0", "0"],
            ["file:moves.dat", EXAMPLE, "10", "40", "-75.0", "0.0", "0"],
            [paper, "file:moves.dat", "10", "40", "100.0", "0.0", "0"],
            [paper, EXAMPLE, "10", "100", "-80.0", "0.0", "0"],
            [EXAMPLE, "file:moves.dat", "10", "40", "75.0", "0.0", "0"],
            [EXAMPLE, paper, "10", "100", "80.0", "0.0", "0"]])
        self.assertEqual(self.complaints, [])
        self.assert_nothing_saved()

    def test_the_tables_rank_the_seats(self):
        self.write_moves("RRRR")
        paper = self.write_bot("紙.sh", answering("echo P"))
        done = self.run_cli("--tournament", "file:moves.dat", paper, "--seed", "5", *PATIENT)
        self.assertEqual(done.stdout.splitlines(), [
            "Games for each pair: 10. Rounds in a game: up to 1000. Seed: 5.",
            "Edge is wins minus losses per 100 rounds, ± its standard error.",
            "",
            "#  Name               Edge  Forfeits  Seat",
            "1  紙          100.0 ± 0.0         0  bot:sh 紙.sh",
            "2  Clockwork  -100.0 ± 0.0         0  file:moves.dat",
            "",
            "The edge of each row over each column:",
            "",
            "                      1 紙  2 Clockwork",
            "1  紙                    –  100.0 ± 0.0",
            "2  Clockwork  -100.0 ± 0.0            –"])

    def test_a_seed_gives_one_table_at_any_number_of_jobs(self):
        seats = ["expert", "pattern:2", "gambler", "random", f"bot:'{PROGRAM}' --engine",
                 self.write_bot("b", answering("echo $RPS_SEED | tr 0-9 RPSLKRPSLK | cut -c2"))]
        one, three, other = (
            self.rows(*seats, "--rules", "lizard-spock", "--repeat", "3", "--length", "8",
                      "--seed", seed, "--jobs", jobs) for seed, jobs in ["11", "13", "21"])
        self.assertEqual(len(one), 31)
        self.assertEqual(one, three)
        self.assertNotEqual(one, other)
        self.assertEqual(self.complaints, [])

    def test_a_bot_that_fails_forfeits_that_game_alone(self):
        self.write_moves("R" * 10)
        flaky = self.write_bot("flaky.sh", "n=0; " + answering(
            "n=$((n + 1)); if [ $n = 4 ] && [ ! -e second ]; then "
            "mkdir first || mkdir second; echo oops >&2; exit 7; fi; echo P"))
        rows = self.rows(flaky, "file:moves.dat", "--repeat", "4", "--jobs", "1")
        self.assertEqual([row[3:5] + row[6:] for row in rows[1:]],
                         [["40", "30.0", "2"], ["40", "-30.0", "0"]])
        self.assertEqual(self.complaints, [
            "rps-cli: “bot:sh flaky.sh” forfeits a game against “file:moves.dat”. The bot “flaky” "
            "exited with status 7 before it answered. That was in round 4. Its standard error "
            "says: “oops”"])

    def test_a_slow_start_is_allowed_and_a_slow_throw_is_not(self):
        slow = self.write_bot("slow.sh", "sleep 0.3; read a; read a; echo R; exec sleep 600")
        done = self.run_cli("--tournament", slow, "random", "--timeout", "20", "--repeat", "1")
        self.assertRegex(done.stderr, "“slow” .* within 20 ms.* flush")

    def test_a_seat_that_cannot_start_is_an_error_before_any_game(self):
        witness = self.write_bot("witness.sh", answering("touch played; echo R"))
        for seat in ["bot:./missing", "file:missing"]:
            done = self.run_cli("--tournament", witness, "random", seat, status=1)
            self.assertIn("missing”", done.stderr)
            self.assertEqual(done.stdout, "")
            self.assertFalse((self.home / "played").exists())

    def test_no_bot_forfeits_for_want_of_descriptors(self):
        rows = self.rows(EXAMPLE, EXAMPLE, "--jobs", "40", "--repeat", "40", "--length", "50",
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)))
        self.assertEqual([row[-1] for row in rows[1:]], ["0", "0"])

    def test_a_terminal_shows_progress_and_then_erases_it(self):
        self.environment["TERM"] = "xterm"
        terminal = self.start_at_terminal("--tournament", "random", "cycle", "copycat")
        terminal.expect("░ 0 of 30 games")
        self.assertTrue(terminal.expect("Games for each pair").endswith("\x1b[K\x1b[K"))
        self.assertEqual(terminal.finish()[0], 0)

    def read_pids(self):
        path = self.home / "pids"
        return path.read_text().split() if path.exists() else []

    def assert_bots_end(self):
        deadline = time.monotonic() + 30
        while any(map(is_running, self.read_pids())):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def test_no_bot_outlives_a_tournament_that_ends(self):
        stays = self.write_bot("stays.sh", HANGS.replace("exec", answering("echo R") + "; exec"))
        self.rows(stays, "random", "--repeat", "2", "--length", "2")
        self.assertGreaterEqual(len(self.read_pids()), 4)
        self.assertEqual([pid for pid in self.read_pids() if is_running(pid)], [])

    def stop_in_every_way(self, n_bots, *flags):
        self.write_bot("hangs.sh", "read new\n" + HANGS)
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGKILL]:
            (self.home / "pids").unlink(missing_ok=True)
            terminal = self.start_at_terminal(*flags, *PATIENT)
            while len(self.read_pids()) < 2 * n_bots:
                time.sleep(0.01)
            self.assertTrue(all(map(is_running, self.read_pids())))
            if number == signal.SIGINT:
                terminal.type(CTRL_C)
            else:
                os.kill(terminal.process.pid, number)
            status, output = terminal.finish()
            self.assertEqual(status, -number)
            self.assertNotIn("The bot", output)
            self.assert_bots_end()

    def test_no_bot_outlives_a_tournament_that_is_stopped(self):
        self.stop_in_every_way(2, "--tournament", "bot:sh hangs.sh", "random", "--jobs", "2")

    def test_no_bot_outlives_a_game_that_is_stopped(self):
        self.stop_in_every_way(1, "--name", "Ada", "--opponent", "bot:sh hangs.sh")
        self.stop_in_every_way(2, "--watch", "bot:sh hangs.sh", "bot:sh hangs.sh")


if __name__ == "__main__":
    unittest.main()
