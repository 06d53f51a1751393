"""Dice that fall as a test says."""

from collections import deque
from contextlib import contextmanager


class ScriptedDice:
    """Fails on a die that was not scripted, and on one that was scripted but never rolled."""

    def __init__(self):
        self._faces = deque()

    @contextmanager
    def showing(self, faces):
        self._faces = deque(faces)
        yield
        assert not self._faces, f"These dice were never rolled: {list(self._faces)}."

    def roll(self, roll_id, dice):
        assert len(self._faces) >= dice.count, f"No die was scripted for {roll_id}."
        faces = tuple(self._faces.popleft() for _ in range(dice.count))
        assert all(1 <= face <= dice.sides for face in faces), f"{roll_id} cannot show {faces}."
        return faces

    def shuffle(self, roll_id, items):
        return tuple(items)
