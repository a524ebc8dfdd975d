"""Templates that a host copied from release 1.0 name the scripts that it had, with no version.

Such a copy may be edited in any way, so it is the finished page that is brought up to date.
"""

import re
from collections.abc import Callable

# Each script of that release, and the built script that now does its page's work, if any.
RETIRED_SCRIPTS: dict[str, str | None] = {
    **{f"{name}.js": f"js/{name}.js" for name in ("page", "solution", "steps", "check")},
    "not-found.js": "js/not-found.js",
    **dict.fromkeys(["scene.js", "draw.js", "viewer.js", "legend.js", "player.js", "share.js"]),
    **dict.fromkeys(["png.js", "examine.js", "verdict.js", "magic/check.js", "magic/try.js"]),
    **dict.fromkeys(["copperfield/check.js", "copperfield/try.js"]),
}
PLAIN_PAGE = "js/page.js"
# Each of these also does the plain page's work.
PAGE_SCRIPTS = [f"js/{name}.js" for name in ("solution", "steps", "check", "design", "document")]

ASSET = re.compile(
    r"""(?P<before><(?:script|link)\s[^<>]*?\b(?:src|href)=["']?(?P<root>[^"'\s<>]*?))"""
    r"""static/(?P<name>[^"'\s<>?]+\.(?:js|css))(?P<query>\?[^"'\s<>]*)?"""
    r"""(?P<after>(?:["'\s][^<>]*)?>(?:\s*</script>)?\n?)"""
)


def up_to_date(page: str, roots: set[str], versioned: Callable[[str], str]) -> str:
    """`roots` are the ways in which the page may spell the site's own root."""
    ours = [found for found in ASSET.finditer(page) if found["root"] in roots]
    names = {RETIRED_SCRIPTS.get(found["name"], found["name"]) for found in ours}
    has_own_script = not names.isdisjoint(PAGE_SCRIPTS)

    def replace(found: re.Match[str]) -> str:
        if found["root"] not in roots:
            return found[0]
        name = RETIRED_SCRIPTS.get(found["name"], found["name"])
        if name is None or (name == PLAIN_PAGE and has_own_script):
            return ""
        if name == found["name"] and found["query"]:
            return found[0]
        return found["before"] + versioned(name) + found["after"]

    return ASSET.sub(replace, page)
