"""Fails when it meets Scissors."""


def player(prev_play):
    return {"": "S", "R": "P", "P": "S"}[prev_play]
