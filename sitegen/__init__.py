"""Solve, check and draw magic squares and Copperfield's trick, and build their gallery.

The names in `__all__` are the public API. Every module of the package is private.
"""

from typing import TYPE_CHECKING

__all__ = ["SitegenError", "UsageError", "Verdict", "build", "check", "draw", "solve"]

if TYPE_CHECKING:
    from sitegen._api import SitegenError, UsageError, Verdict, build, check, draw, solve
else:
    # Loaded on first use, so that a short command does not pay for all of it.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'sitegen' has no attribute {name!r}")
        from sitegen import _api

        return getattr(_api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
