"""What a screen reader finds in a program's windows.

This speaks AT-SPI over D-Bus itself, since libatspi crashes on windows that close while being read.
"""
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeVar

from gi.repository import Gio, GLib

Result = TypeVar("Result")

ATSPI = "org.a11y.atspi"
REGISTRY = f"{ATSPI}.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
STATE_BITS = {"checked": 4, "focused": 12, "sensitive": 24}
WINDOW_COORDINATES = 1
CONTROL_ROLES = ("button", "check box", "checkbox", "switch", "text", "text box", "combo box",
                 "menu item", "radio")


def take_events() -> None:
    while GLib.MainContext.default().iteration(False):
        pass


class Bus:
    def __init__(self, address: str) -> None:
        flags = (Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
                 | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        self.connection = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

    def call(self, owner: str, path: str, method: str, types: str = "", *arguments: object) -> Any:
        interface, _, member = method.rpartition(".")
        reply = self.connection.call_sync(owner, path, interface, member,
                                          GLib.Variant(f"({types})", arguments), None, 0, -1, None)
        return next(iter(reply.unpack()), None)


class Node:
    """An accessible object. Each fact costs a call, and so is read when first needed."""

    def __init__(self, bus: Bus, owner: str, path: str) -> None:
        self.bus, self.owner, self.path = bus, owner, path

    def _call(self, method: str, *signature_and_arguments: Any) -> Any:
        return self.bus.call(self.owner, self.path, method, *signature_and_arguments)

    def _get(self, name: str) -> str:
        return str(self._call("org.freedesktop.DBus.Properties.Get", "ss", f"{ATSPI}.Accessible",
                              name))

    @cached_property
    def name(self) -> str:
        return self._get("Name")

    @cached_property
    def description(self) -> str:
        return self._get("Description")

    @cached_property
    def role(self) -> str:
        return str(self._call(f"{ATSPI}.Accessible.GetRoleName"))

    @cached_property
    def states(self) -> set[str]:
        bits = self._call(f"{ATSPI}.Accessible.GetState")[0]
        return {state for state, bit in STATE_BITS.items() if bits >> bit & 1}

    @cached_property
    def children(self) -> list["Node"]:
        return [Node(self.bus, *child) for child in self._call(f"{ATSPI}.Accessible.GetChildren")]

    @cached_property
    def box(self) -> list[int]:
        """Left, top, width and height, within the window."""
        return list(self._call(f"{ATSPI}.Component.GetExtents", "u", WINDOW_COORDINATES))

    def read_toolkit_version(self) -> tuple[int, ...]:
        """Major and minor."""
        version = self.bus.call(self.owner, ROOT, "org.freedesktop.DBus.Properties.Get", "ss",
                                f"{ATSPI}.Application", "Version")
        return tuple(int(number) for number in version.split(".")[:2])

    def list_views(self) -> list["Node"]:
        """A window, and the dialogs that libadwaita draws inside it from version 1.5."""
        return [self, *(node for host in self.children for node in host.children
                        if node.role in ("dialog", "alert dialog"))]

    def activate(self) -> None:
        self._call(f"{ATSPI}.Action.DoAction", "i", 0)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def texts(self) -> list[str]:
        return list(dict.fromkeys(node.name for node in self.walk() if node.name))

    def is_called(self, name: str) -> bool:
        # GTK 4.8 names a button with a mnemonic "_OK OK".
        return self.name.replace("_", "") in (name, f"{name} {name}")

    def is_control(self) -> bool:
        # libadwaita 1.2 dialogs hold a dead twin of each button, with no size.
        return self.role.endswith(CONTROL_ROLES) and self.box[2] > 0


class ScreenReader:
    def __init__(self, session_address: str) -> None:
        session = Bus(session_address)
        self._bus = Bus(session.call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"))
        self._heard: list[str] = []
        self._focused = [""]
        for event in ("object:property-change", "object:state-changed"):
            self._bus.call(REGISTRY, "/org/a11y/atspi/registry", f"{REGISTRY}.RegisterEvent",
                           "sass", event, [], "")
        for signal, detail, handler in (("PropertyChange", "accessible-description", self._hear),
                                        ("StateChanged", "focused", self._follow_focus)):
            self._bus.connection.signal_subscribe(None, f"{ATSPI}.Event.Object", signal, None,
                                                  detail, 0, handler)

    def _follow_focus(self, _connection: Any, _owner: str, path: str, _interface: str,
                      _signal: str, event: Any) -> None:
        if event.unpack()[1]:
            self._focused.append(path)

    def _hear(self, _connection: Any, owner: str, path: str, _interface: str, _signal: str,
              event: Any) -> None:
        try:
            if "focused" in Node(self._bus, owner, path).states:
                self._heard.append(event.unpack()[3])
        except GLib.Error:
            pass  # The widget has gone, and so would not be spoken.

    def heard(self) -> list[str]:
        """The changes in the focused widget's description, which is what Orca speaks."""
        take_events()
        return self._heard

    def list_focused(self) -> list[str]:
        """The paths of the nodes that have taken the focus, in turn."""
        take_events()
        return self._focused

    def focus(self) -> str:
        return self.list_focused()[-1]

    def examine(self, process_id: int, probe: Callable[[list[Node]], Result]) -> Result | None:
        """Probes a program's windows, oldest first. Gives None if they change meanwhile."""
        daemon = "org.freedesktop.DBus"
        try:
            for program in Node(self._bus, REGISTRY, ROOT).children:
                owner = self._bus.call(daemon, "/", f"{daemon}.GetConnectionUnixProcessID", "s",
                                       program.owner)
                if owner == process_id and program.children:
                    return probe(program.children)
        except GLib.Error:
            pass
        return None
