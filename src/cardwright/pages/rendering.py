"""The pages' templates. An export fills the same ones, and gives them its `site` and its `link`."""

from jinja2 import Environment, PackageLoader, StrictUndefined

_TEMPLATES = Environment(
    loader=PackageLoader("cardwright.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"site": None, "link": str}


def render(template: str, /, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(**values)
