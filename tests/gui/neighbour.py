"""Another program on the desktop. `paste` prints the clipboard, and `drag TEXT` opens a window from
which that text can be dragged as a list of files."""
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def print_text(clipboard, result):
    print(clipboard.read_text_finish(result), end="")
    loop.quit()


def offer(text):
    content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes.new(text.encode()))
    source = Gtk.DragSource(content=content)
    source.connect("drag-begin", lambda *_: print("Dragging", flush=True))
    source.connect("drag-end", lambda *_: loop.quit())
    window = Gtk.Window(title="Neighbour", default_width=100, default_height=100)
    window.add_controller(source)
    window.present()


loop = GLib.MainLoop()
Gtk.init()
if sys.argv[1] == "paste":
    Gdk.Display.get_default().get_clipboard().read_text_async(None, print_text)
else:
    offer(sys.argv[2])
loop.run()
