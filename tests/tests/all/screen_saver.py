"""Stands in for a desktop's screen saver: prints who keeps the screen on, and when they let go."""

from gi.repository import Gio, GLib

NAME = "org.freedesktop.ScreenSaver"
INTERFACE = f"""<node><interface name="{NAME}"><method name="Inhibit">
    <arg type="s"/><arg type="s"/><arg type="u" direction="out"/>
</method></interface></node>"""


def say(*words):
    print(*words, flush=True)


def on_call(bus, sender, path, interface, method, arguments, call):
    say("inhibited by", arguments[0])
    Gio.bus_watch_name_on_connection(bus, sender, 0, None, lambda *_: say("released"))
    call.return_value(GLib.Variant("(u)", (1,)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
bus.register_object("/org/freedesktop/ScreenSaver", interface, on_call)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: say("listening"))
GLib.MainLoop().run()
