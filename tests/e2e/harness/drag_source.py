"""A window from which the named file can be dragged, offered only as file managers offer it."""

import pathlib
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
from gi.repository import Gdk, Gtk

address = pathlib.Path(sys.argv[1]).as_uri()
button = Gtk.Button(label="File")
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
button.drag_source_add_uri_targets()
button.connect("drag-data-get", lambda _widget, _context, data, *_: data.set_uris([address]))
window = Gtk.Window(title="Drag source", child=button, default_width=100, default_height=100)
window.move(1150, 0)
window.show_all()
Gtk.main()
