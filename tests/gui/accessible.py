"""What a screen reader finds in a program's windows."""
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeVar

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

Result = TypeVar("Result")
CONTROL_ROLES = ("button", "check box", "switch", "text", "entry", "combo box", "menu item")


class Node:
    """An accessible object. Each fact costs a D-Bus call, and so is read when first needed."""

    def __init__(self, source: Any) -> None:
        source.clear_cache()
        self.source = source

    @cached_property
    def name(self) -> str:
        return self.source.get_name() or ""

    @cached_property
    def role(self) -> str:
        return str(self.source.get_role_name())

    @cached_property
    def states(self) -> set[str]:
        return {state.value_nick for state in self.source.get_state_set().get_states()}

    @cached_property
    def children(self) -> list["Node"]:
        found = map(self.source.get_child_at_index, range(self.source.get_child_count()))
        return [Node(child) for child in found if child]

    @cached_property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, width and height, within the window."""
        extents = self.source.get_extents(Atspi.CoordType.WINDOW)
        return extents.x, extents.y, extents.width, extents.height

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def texts(self) -> list[str]:
        return list(dict.fromkeys(node.name for node in self.walk() if node.name))

    def typed_text(self) -> str:
        return str(Atspi.Text.get_text(self.source, 0, Atspi.Text.get_character_count(self.source)))

    def is_called(self, name: str) -> bool:
        # GTK 4.8 names a button with a mnemonic "_OK OK".
        return self.name.replace("_", "") in (name, f"{name} {name}")

    def is_control(self) -> bool:
        # libadwaita 1.2 dialogs hold a dead twin of each button, with no size.
        return self.role.endswith(CONTROL_ROLES) and self.box[2] > 0


def dispatch_events() -> None:
    while GLib.MainContext.default().iteration(False):
        pass


def examine_windows(process_id: int, probe: Callable[[list[Node]], Result]) -> Result | None:
    """Probes a program's windows, oldest first. Gives None if they change meanwhile."""
    dispatch_events()
    try:
        for program in Node(Atspi.get_desktop(0)).children:
            if program.source.get_process_id() == process_id and program.children:
                return probe(program.children)
    except GLib.Error:
        pass
    return None


class Announcements:
    """Collects the changes of description, which a screen reader speaks for the focused widget."""

    EVENT = "object:property-change:accessible-description"

    def __init__(self) -> None:
        self._heard: list[str] = []
        self._listener = Atspi.EventListener.new(self._hear)
        self._listener.register(self.EVENT)

    def close(self) -> None:
        self._listener.deregister(self.EVENT)

    def _hear(self, event: Any) -> None:
        if event.source.get_state_set().contains(Atspi.StateType.FOCUSED):
            self._heard.append(str(event.any_data))

    def heard(self) -> list[str]:
        dispatch_events()
        return self._heard
