import socket
from functools import partial
from http.client import HTTPConnection
from itertools import pairwise
from urllib.parse import urlsplit

from support.programs import eventually, serving


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.getheader("Location") or response.read().decode()


def test_it_serves_the_site_under_its_sub_path_and_nothing_else(project):
    project.configure('base_url = "https://example.org/puzzles"')
    project.write("secret.txt", "secret")
    project.write("content/en/tutorials/.secret", "secret")
    with serving(project.folder) as url:
        assert url.startswith("http://127.0.0.1:") and url.endswith("/puzzles/")
        assert get(url, "/puzzles/magic/3/answer.txt") == (200, "8 1 6\n3 5 7\n4 9 2\n")
        assert get(url, "/") == (302, "/puzzles/")
        assert get(url, "/puzzles/magic/3/steps?embed") == (302, "/puzzles/magic/3/steps/?embed")
        assert "找不到" in get(url, "/puzzles/zh/magic/4/")[1]
        for path in (
            "../secret.txt",
            "%2e%2e/secret.txt",
            "sitegen.toml",
            "tutorials/.secret",
            "%00",
        ):
            status, body = get(url, f"/puzzles/{path}")
            assert status == 404 and "There is no such page" in body
        assert get(url, "/puzzles/", Host="example.org")[0] == 403
    assert not project.output.exists()


def test_an_open_page_follows_the_site_to_a_new_sub_path(project):
    settings = project.folder / "sitegen.toml"
    plain = settings.read_text()

    def is_sent_on(url, before, after):
        settings.write_text(f'base_url = "https://example.org{after}"\n{plain}')
        return get(url, f"{before}zh/magic/3/?a") == (302, f"{after}zh/magic/3/?a")

    with serving(project.folder) as url:
        for before, after in pairwise(["/", "/club/", "/club/puzzles/", "/"]):
            eventually(partial(is_sent_on, url, before, after))
            assert get(url, f"{after}zh/magic/3/")[0] == 200


def test_it_moves_on_from_a_busy_port(project):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serving(project.folder, port=port) as url:
            assert urlsplit(url).port > port and get(url, "/")[0] == 200


def test_it_shows_drafts_and_a_bad_tutorial_fails_alone(project):
    project.write("content/en/tutorials/draft.md", "---\ndraft: true\n---\n# Soon\n[a](bad.md)")
    project.write("content/en/tutorials/bad.md", "---\ntitle: a: b\n---\n$\\foo$")
    project.write("content/en/pages/unreadable.md", b"\x81 \x8d")
    with serving(project.folder) as url:
        status, index = get(url, "/tutorials/")
        assert status == 200 and "Soon" in index and "tutorials/bad/" in index
        assert "Draft, not published" in get(url, "/tutorials/draft/")[1]
        status, error = get(url, "/tutorials/bad/")
        assert status == 500 and "bad.md:2: " in error and "bad.md:4: " in error
