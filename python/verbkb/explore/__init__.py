"""The local web page of ``verbkb explore``. It only asks, and changes nothing."""

from verbkb.explore.server import Server

__all__ = ["Server"]
