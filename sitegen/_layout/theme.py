"""What a host's theme.css needs for its text to be legible in the light and the dark scheme.

Each case here is one that docs/templates.md promises.
"""

import re

COMMENT = re.compile(r"(?s)/\*.*?\*/")
GROUNDS_AND_INKS = ("--paper", "--card", "--wash", "--ink", "--soft")
SCHEME_BLOCK = re.compile(r"@media[^{]*color-scheme:\s*(light|dark)[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")
COLOUR = re.compile(r"(--(?!sans|serif|mono|cjk)[\w-]+)\s*:\s*([^;}]+)")


def colours_to_add(theme: str, site_css: str) -> str:
    """Without them, a colour that the theme gives for both schemes would meet ours for each."""
    our_light, our_dark = colours_in(site_css)
    own, own_dark = colours_in(theme)
    for_both = {name for name in GROUNDS_AND_INKS if name in own and name not in own_dark}
    if "--paper" in own and is_dark(own["--paper"]):
        return block("light", "dark", {k: v for k, v in our_dark.items() if k not in own})
    if {"--paper", "--ink"} <= for_both:  # a pair, so the site is meant to be light at all times
        rest = {name: our_light[name] for name in our_dark if name not in own | own_dark}
        return block("dark", "light", rest)
    if for_both:
        return block("dark", "dark", {k: v for k, v in our_dark.items() if k in for_both})
    return ""


def colours_in(css: str) -> tuple[dict[str, str], dict[str, str]]:
    """The variables that hold in any scheme, and those for the dark one."""
    css = COMMENT.sub("", css)
    dark = "".join(found[0] for found in SCHEME_BLOCK.finditer(css) if found[1] == "dark")
    plain = COLOUR.findall(SCHEME_BLOCK.sub("", css))
    return {k: v for k, v in plain if "light-dark(" not in v}, dict(COLOUR.findall(dark))


def is_dark(colour: str) -> bool:
    from PIL import ImageColor

    try:
        red, green, blue, *_ = ImageColor.getrgb(colour.strip())
    except ValueError:
        return False
    return 0.3 * red + 0.6 * green + 0.1 * blue < 128


def block(preferred: str, shown: str, colours: dict[str, str]) -> str:
    """For a visitor who prefers one scheme."""
    values = "".join(f" {name}: {value};" for name, value in colours.items())
    return (
        f"\n/* Added by sitegen. */\n@media screen and (prefers-color-scheme: {preferred}) {{\n"
        f"  :root {{ color-scheme: {shown};{values} }}\n}}\n"
    )
