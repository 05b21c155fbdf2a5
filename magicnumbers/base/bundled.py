"""Where the decks, grammar and templates that ship with the package are."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

if TYPE_CHECKING:
    from jinja2 import Template

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DECKS = _ROOT / "decks"
GRAMMAR = _ROOT / "grammar"
TEMPLATES = _ROOT / "templates"
#: Of a page's files. Not from `mimetypes`: on Windows that asks the registry, which may call a
#: script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}

#: Keeps every value as text, and is written in C where PyYAML was built with libyaml.
YAML_LOADER: type[yaml.BaseLoader] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def word_list(name: str) -> Any:
    """One of the YAML data files in grammar/, with every value as text."""
    return yaml.load((GRAMMAR / name).read_text(encoding="utf-8"), YAML_LOADER)


@cache
def template(name: str) -> "Template":
    """A jinja2 template from templates/. Markup templates escape what is put into them."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(["html.j2", "xml.j2", "svg.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    ).get_template(name)
