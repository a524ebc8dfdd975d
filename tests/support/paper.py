"""What a page gives on paper."""

import subprocess

from support.programs import program


def printed(page):
    """The text of each A4 sheet."""
    pdf = page.pdf(format="A4")
    text = subprocess.check_output([program("pdftotext"), "-raw", "-", "-"], input=pdf).decode()
    return [" ".join(sheet.split()) for sheet in text.split("\f")[:-1]]
