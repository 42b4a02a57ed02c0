"""HTML for a notebook or a page. It takes its colours from the text around it."""

from markupsafe import Markup

from verbkb.views.shapes import Graph, Link, Scale, Shape
from verbkb.views.svg import svg
from verbkb.views.templating import render


def html(shape: Shape, link: Link | None = None) -> Markup:
    """Return a shape as a fragment that needs views.css. ``link`` gives a sense's address."""
    picture = svg(shape, link) if isinstance(shape, Scale | Graph) else None
    kind = type(shape).__name__
    return render("verbkb.views", "shapes.html", shape=shape, kind=kind, picture=picture, link=link)


def styled(shape: Shape) -> str:
    """Return a shape as a fragment that brings its own style."""
    return f"<style>{render('verbkb.views', 'views.css')}</style>\n{html(shape)}"
