"""Stands in for a screen reader: prints what AT-SPI tells it, and works a few widgets."""

import pyatspi
from gi.repository import Gio, GLib

# What to click once a widget of that name has the focus.
CLICKS = {"High Scores": "Options", "General": "Accessibility", "Accessibility": "Mono sound"}


def say(*words):
    print(*words, flush=True)


def click(name, near):
    pyatspi.findDescendant(near.parent, lambda it: it.name == name).queryAction().doAction(0)


def on_focus(event):
    widget = event.source
    if event.detail1:
        say("focus:", widget.parent.name, "/", widget.getRoleName(), "/", widget.name)
        if widget.name in CLICKS:
            click(CLICKS.pop(widget.name), widget)


def on_switch(event):
    say("switched:", event.source.name, event.detail1)


def on_name(event):
    say("name:", event.any_data)


def on_announcement(event):
    say("announced:", event.any_data)


Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
    "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
    GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True))),
    None, Gio.DBusCallFlags.NONE, -1,
)
listen = pyatspi.Registry.registerEventListener
listen(on_focus, "object:state-changed:focused")
listen(on_switch, "object:state-changed:checked", "object:state-changed:pressed")
listen(on_name, "object:property-change:accessible-name")
listen(on_announcement, "object:announcement")
say("listening")
pyatspi.Registry.start()
