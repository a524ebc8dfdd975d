"""Jinja, with its failures told as a file, a line and a cause."""

import traceback
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING

from sitegen._errors import SitegenError, Warn
from sitegen._project.sources import BUNDLED, Source

if TYPE_CHECKING:
    from jinja2 import Environment

# A replacement can still extend what it replaces: {% extends "bundled/base.html" %}.
ORIGINAL = "bundled/"


class Templates:
    def __init__(self, sources: Mapping[str, Source], warn: Warn) -> None:
        self.sources, self.warn = sources, warn
        self.static_text = cache(self._static_text)

    def render(self, template: str, /, **context: object) -> bytes:
        try:
            return self._environment.get_template(template).render(context).encode()
        except MemoryError:
            raise
        except Exception as error:  # a template is a user's program, and can fail in any way
            frames = traceback.extract_tb(error.__traceback__)
            places = [f"{f.filename}:{f.lineno}" for f in frames if f.filename in self.sources]
            if isinstance(error, SitegenError) and not places:
                raise
            place = places[-1] if places else f"templates/{template}"
            raise SitegenError(f"{place}: {cause_of(error)}") from None

    def _static_text(self, name: str) -> str:
        path = f"templates/static/{name}"
        if path not in self.sources:
            raise SitegenError(f"there is no file {path}")
        return self.sources[path].read_text(self.warn)

    @cached_property
    def _environment(self) -> "Environment":
        from jinja2 import Environment, FunctionLoader, StrictUndefined

        environment = Environment(
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        environment.globals["static_text"] = self.static_text
        return environment

    def _load(self, template: str) -> tuple[str, str, Callable[[], bool]] | None:
        name = f"templates/{template.removeprefix(ORIGINAL)}"
        if name not in self.sources:
            return None
        source = (
            Source(name, BUNDLED / name) if template.startswith(ORIGINAL) else self.sources[name]
        )
        return source.read_text(self.warn), name, lambda: True


def cause_of(error: Exception) -> str:
    from jinja2 import TemplateNotFound

    if isinstance(error, TemplateNotFound):
        return f"there is no template {error.name!r}"
    if isinstance(error, RecursionError):
        return f'it includes or extends itself; the original is "{ORIGINAL}NAME"'
    return str(getattr(error, "message", None) or error).split("\n")[0]
