"""What a page gives on paper."""

import subprocess

from support.programs import program


def printed(page, paper="A4"):
    """The text of each sheet."""
    pdf = page.pdf(format=paper)
    text = subprocess.check_output([program("pdftotext"), "-raw", "-", "-"], input=pdf).decode()
    return [" ".join(sheet.split()) for sheet in text.split("\f")[:-1]]
