"""The files of each release, from git. Run as a program, it writes templates/released.txt."""

import sys
import textwrap
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from sitegen._layout.stored_templates import COMMENT, RULE, fingerprint
from support.programs import RELEASES, ROOT, released_files


def fingerprints():
    """Of each style rule and each built script that a release had."""
    found = set()
    for release in RELEASES:
        for name, data in released_files("templates/static", release).items():
            if name.endswith(".css"):
                rules = RULE.finditer(COMMENT.sub("", data.decode()))
                found.update(fingerprint(rule[0]) for rule in rules)
            elif "/js/" in name:
                found.add(fingerprint(data.decode()))
    return textwrap.fill(" ".join(sorted(found)), 99) + "\n"


if __name__ == "__main__":
    (ROOT / "templates/released.txt").write_text(fingerprints())
