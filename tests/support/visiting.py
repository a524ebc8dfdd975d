"""A project's pages in a browser, with no build and no server."""

import mimetypes
from urllib.parse import urlsplit

HOST = "http://127.0.0.1:1/"  # never reached: each request is answered from the site map


def answer_from(project, page):
    """Gives two lists that grow: the addresses asked for, and the paths that the site lacks."""
    entries, asked, missing = project.entries(), [], []

    def answer(route):
        address = urlsplit(route.request.url)
        path = address.path[1:]
        if not path or path.endswith("/"):
            path += "index.html"
        if route.request.method == "GET":
            asked.append(address)
        if path not in entries:
            missing.append(path)
            return route.abort()
        kind = mimetypes.guess_type(path)[0]
        return route.fulfill(body=entries[path].render(), content_type=f"{kind}; charset=utf-8")

    page.route(f"{HOST}**", answer)
    return asked, missing
