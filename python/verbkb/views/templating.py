"""Templates in which every value is escaped."""

from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from verbkb.views.shapes import printable


def render(package: str, template: str, /, **values: Any) -> Markup:
    """Fill a template of a package, which may include those of the views."""
    return Markup(_environment(package).get_template(template).render(values))


@cache
def _environment(package: str) -> Environment:
    return Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("verbkb.views")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_finalized,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _finalized(value: Any) -> Any:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return printable(value) if type(value) is str else value
