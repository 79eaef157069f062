"""Copies its rival, and writes a file of its own."""
with open("log.txt", "a") as log:
    print("started", file=log)


def player(prev_play):
    return prev_play or "R"
