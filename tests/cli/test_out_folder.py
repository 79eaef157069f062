"""--out: what a tournament keeps, and what a second run plays."""

import csv
import html.parser
import io
import os
import resource
import shutil
import signal
import subprocess
import time
import unittest

from arena import PATIENT, ArenaTest, program
from terminal import SAMPLES

TERMS = ["--repeat", "2", "--length", "20", "--out", "results"]
# Each start leaves the entrant's name in the home folder. The one whose number is in "hold" hangs.
COUNTED = ('echo {0} >>~/starts\n'
           '[ $(wc -l <~/starts) = "$(cat ~/hold)" ] && echo held >~/hold && exec sleep 600')


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes
                       if key in ("href", "src") or key.startswith("on")]

    def handle_data(self, data):
        self.text += data


class OutFolder(ArenaTest):
    def setUp(self):
        super().setUp()
        self.results = self.home / "results"
        self.write("hold", "")
        self.enter_bot("ada", "R")
        self.enter_bot("bo", "P")

    def enter_bot(self, name, throw, first=""):
        self.write(f"class/{name}/run", program(f"echo {throw}", first + COUNTED.format(name)))

    def run_class(self, *flags, **options):
        """Returns the names of the bots that were started."""
        self.write("starts", "")
        self.output = self.tournament("folder:class", "random", *TERMS, *flags, **options)
        return self.starts()

    def starts(self):
        return sorted((self.home / "starts").read_text().split())

    def read(self, name):
        return (self.results / name).read_text()

    def table(self, name):
        return list(csv.DictReader(io.StringIO(self.read(name))))

    def snapshot(self):
        return [sorted(self.read("games.csv").splitlines()), self.read("standings.csv"),
                self.read("report.html")]

    def undisturbed(self, *flags):
        self.run_class("--seed", "1", *flags)
        snapshot = self.snapshot()
        shutil.rmtree(self.results)
        return snapshot

    def test_the_files_hold_the_ranking_and_every_game(self):
        self.tournament("folder:class", *TERMS)
        self.assertEqual(self.read("standings.csv").splitlines(), [
            "rank,name,games,won,drawn,lost,edge,error,forfeits",
            "1,bo,2,2,0,0,100.0,0.0,0", "2,ada,2,0,0,2,-100.0,0.0,0"])
        columns = "game name rival losses failure throws rival_throws".split()
        self.assertEqual(sorted([game[key] for key in columns] for game in self.table("games.csv")),
                         [[number, "ada", "bo", "20", "", "R" * 20, "P" * 20] for number in "12"])
        self.assert_nothing_saved()

    def test_a_second_run_starts_no_bot_and_says_the_same(self):
        self.write("class/cy", "#!/bin/sh\necho cy >>~/starts; echo oops >&2; exit 3")
        self.run_class()
        first, tables = self.snapshot(), self.output.rpartition("\n\n")[0]
        (self.results / "report.html").unlink()
        self.assertEqual(self.run_class(), [])
        self.assertEqual(self.snapshot(), first)
        self.assertIn(tables + "\n\nGames played now: 0. Kept from before: 12.\nA kept forfeit",
                      self.output)

    def test_only_a_new_or_changed_entrant_plays(self):
        self.run_class()
        self.enter_bot("al", "S")
        self.assertEqual(self.run_class(), ["ada"] * 2 + ["al"] * 6 + ["bo"] * 2)
        self.enter_bot("bo", "R")
        self.assertEqual(self.run_class(), ["ada"] * 2 + ["al"] * 2 + ["bo"] * 6)
        self.assertRegex(self.output, r"\n\d  bo .* 0\.0 ± 0\.0")
        self.write("class/ada/data/weights.txt", "1")
        self.assertEqual(self.run_class().count("ada"), 6)
        self.assertEqual(len(self.run_class("--repeat", "3")), 9)

    def test_a_typed_bot_plays_again_when_its_script_changes(self):
        for throw, n_played in [("R", 2), ("R", 2), ("P", 4)]:
            self.write("b.sh", program(f"echo {throw}"))
            self.tournament("bot:sh b.sh", "random", *TERMS)
            self.assertEqual(len(self.table("games.csv")), n_played)

    def test_what_a_bot_writes_is_no_change_nor_is_a_move_or_another_order(self):
        self.enter_bot("ada", "R", "echo $$ >>log.txt; >game-$RPS_SEED; ")
        self.run_class()
        before = self.table("standings.csv")
        (self.home / "class").rename(self.home / "moved")
        self.assertIn("now: 0.", self.tournament("random", "folder:moved", *TERMS))
        self.assertEqual(self.table("standings.csv"), before)

    def test_a_stopped_tournament_goes_on_to_the_same_end(self):
        expected = self.undisturbed()
        for number in [signal.SIGINT, signal.SIGKILL]:
            self.write("hold", "6")
            self.write("starts", "")
            process = self.start(["--tournament", "folder:class", "random", *TERMS, *PATIENT,
                                  "--jobs", "1", "--seed", "1"], stderr=subprocess.PIPE, text=True)
            while (self.home / "hold").read_text() != "held\n":
                time.sleep(0.01)
            self.run_class(status=1)
            self.assertIn("Another tournament is running", self.complaints[0])
            process.send_signal(number)
            self.assertEqual("same command" in process.stderr.read(), number == signal.SIGINT)
            self.assertEqual(process.wait(), -number)
            self.assertEqual(self.run_class(), ["ada", "ada", "bo", "bo"])
            self.assertEqual(self.snapshot(), expected)
            shutil.rmtree(self.results)

    def test_a_row_that_was_cut_off_anywhere_is_played_again(self):
        self.run_class("--jobs", "1")
        expected, whole = self.snapshot(), self.read("games.csv")
        for size in [0, 5, whole.index("\n"), *range(len(whole) - 101, len(whole), 20)]:
            (self.results / "games.csv").write_text(whole[:size])
            self.run_class()
            self.assertEqual(self.snapshot(), expected, size)

    def test_a_full_disk_stops_it_and_loses_nothing(self):
        expected = self.undisturbed()
        for size, name in [(400, "games.csv"), (2000, "report.html")]:
            self.run_class("--seed", "1", status=1, preexec_fn=lambda: resource.setrlimit(
                resource.RLIMIT_FSIZE, (size, size)))
            self.assertIn(f"“results/{name}” cannot be written", self.complaints[0])
            self.assertIn("same command", self.complaints[1])
        self.assertEqual(self.run_class(), [])
        self.assertEqual(self.snapshot(), expected)

    def test_other_terms_and_other_folders_are_refused_and_left_alone(self):
        self.run_class()
        before = self.snapshot()
        for flags, cause in [(["--length", "21"], "--rules classic and --length 20"),
                             (["--rules", "lizard-spock"], "--rules classic and --length 20"),
                             (["--out", "class"], "new or empty folder"),
                             (["--out", "hold"], "“hold” cannot be written")]:
            self.assertEqual(self.run_class(*flags, status=1), [])
            self.assertIn(cause, self.complaints[0])
        self.assertEqual(self.snapshot(), before)
        self.assertEqual(sorted(os.listdir(self.home / "class")), ["ada", "bo"])

    def test_a_folder_of_version_1_is_taken_up_whole(self):
        sample = SAMPLES / "tournament-1"
        shutil.rmtree(self.home / "class")
        shutil.copytree(sample, self.home, dirs_exist_ok=True)
        self.assertIn("now: 0. Kept from before: 12.",
                      self.tournament("folder:class", "cycle", "pattern:2", *TERMS))
        for name in ["games.csv", "standings.csv", "tournament.ini", "logs/bo.log"]:
            self.assertEqual(self.read(name), (sample / "results" / name).read_text())

    def test_a_newer_or_damaged_folder_is_refused(self):
        self.run_class()
        whole = self.read("tournament.ini")
        for text, cause in [(whole.replace("version=1", "version=2"), "newer version"),
                            (whole[:20], "damaged “tournament.ini”")]:
            (self.results / "tournament.ini").write_text(text)
            self.run_class(status=1)
            self.assertIn(cause, self.complaints[0])
            self.assertEqual(self.read("tournament.ini"), text)

    def test_a_file_from_a_spreadsheet_reads_the_same_or_is_refused(self):
        self.run_class()
        whole = self.read("games.csv")
        (self.results / "games.csv").write_text("\ufeff" + whole.replace("\n", ",note\r\n"))
        self.assertEqual(self.run_class(), [])
        for text, cause in [(whole.replace(",", ";"), "line 1: .* commas"),
                            (whole.replace("R" * 20, "R" * 9), "line 2: .* cut them short")]:
            (self.results / "games.csv").write_text(text)
            self.run_class(status=1)
            self.assertRegex(self.complaints[0], cause)
            self.assertEqual(self.read("games.csv"), text)

    def test_a_failure_is_logged_until_the_bot_is_mended(self):
        self.write("class/cy", program(r"[ $i ] && printf 'one\ntwo' >&2 && exit; i=1; echo R"))
        self.run_class()
        self.assertEqual(os.listdir(self.results / "logs"), ["cy.log"])
        self.assertRegex(self.read("logs/cy.log"),
                         r"Game 2 against “bo”, round 2, with RPS_SEED=\d+\n.*\n    one\n    two\n")
        self.assertIn("exit status 0: twoGames: 6. First in round 2 of game 1 against ada.",
                      Page(self.read("report.html")).text)
        self.enter_bot("di", "R")
        self.run_class()
        self.assertEqual(self.read("logs/cy.log").count("    two"), 8)
        self.write("class/cy", program("echo R"))
        self.run_class()
        self.assertEqual(os.listdir(self.results / "logs"), [])

    def test_the_report_is_one_page_with_each_entrants_worst_game(self):
        self.tournament("folder:class", *TERMS)
        page = Page(self.read("report.html"))
        self.assertEqual([page.tags.count(tag) for tag in ["section", "polyline", "path"]], [2] * 3)
        self.assertEqual(set(page.links), {"#e1", "#e2"})
        self.assertIn("Game 1 against bo\nRounds: 0 won, 0 tied, 20 lost", page.text)
        self.assertIn("R" * 20 + "\n" + "P" * 20, page.text)

    def test_names_and_output_stay_text(self):
        hostile = "<script>'\"&\x1b[31m\u202e"
        self.write("noise", f"={hostile}\n")
        self.write(f"class/={hostile}", "#!/bin/sh\ncat ~/noise >&2; cat ~/noise; exec sleep 600")
        self.run_class("../../up' onclick='x=bot:false")
        logs = sorted(os.listdir(self.results / "logs"))
        self.assertRegex(" ".join(logs), r"^[\w .-]+\.log [\w .-]+\.log$")
        for text in [self.output, *self.complaints, *map(self.read, [
                "report.html", "games.csv", "standings.csv", *("logs/" + name for name in logs)])]:
            self.assertNotRegex(text, "[\x1b\u202e]")
        page = Page(self.read("report.html"))
        self.assertNotIn("script", page.tags)
        self.assertEqual({link[0] for link in page.links}, {"#"})
        self.assertIn("=<script>'\"&[31m", page.text)
        cells = [cell for name in ["games.csv", "standings.csv"] for row in self.table(name)
                 for cell in row.values()]
        self.assertEqual([cell for cell in cells if cell.startswith("=")], [])
        self.assertEqual(self.run_class("../../up' onclick='x=bot:false"), [])

    def test_challengers_are_ranked_and_their_games_serve_a_whole_tournament(self):
        self.tournament("folder:class", "--challenger", "random", "--challenger", "pattern", *TERMS,
                        "--seed", "1")
        self.assertEqual([row["name"] for row in self.table("standings.csv")], ["Echo", "Bob"])
        self.assertIn("Echo is better than Bob", self.read("report.html"))
        self.assertEqual(self.run_class(), ["ada", "ada", "bo", "bo"])


if __name__ == "__main__":
    unittest.main()
