"""Prints a page to a PDF with WebKit, whose WebDriver has no command for that.

Usage: print.py URL SCRIPT PAPER MARGIN_MM FILE. SCRIPT is run in the page until it gives true.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2

url, script, paper, margin, file = sys.argv[1:]


def ask(*_):
    view.evaluate_javascript(script, -1, None, None, None, hear)


def hear(_, answer):
    if view.evaluate_javascript_finish(answer).to_boolean():
        print_page()
    else:
        GLib.timeout_add(25, ask)


def print_page():
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new(paper))
    for side in ("top", "bottom", "left", "right"):
        getattr(setup, f"set_{side}_margin")(float(margin), Gtk.Unit.MM)
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Path(file).as_uri())
    operation.set_page_setup(setup)
    operation.set_print_settings(settings)
    operation.print_()


view = WebKit2.WebView()
operation = WebKit2.PrintOperation.new(view)
operation.connect("finished", lambda _: Gtk.main_quit())
view.connect("load-changed", lambda _, event: event == WebKit2.LoadEvent.FINISHED and ask())
window = Gtk.Window(child=view)
window.show_all()
view.load_uri(url)
Gtk.main()
