"""How the page is served."""

import re
from urllib.parse import urljoin

import httpx
import pytest

from tests.support.api import problem
from tests.support.processes import PARLOUR, Server

BROWSER = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"
JAVA = "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2"


def test_the_page_has_a_strict_policy(http):
    policy = http.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_page_is_always_fresh_and_its_files_are_compressed_and_kept(http):
    page = http.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    folder = re.search(r'src="(web/\w+)/main.js"', page.text)[1]
    module = http.get(f"/{folder}/api.js")
    assert module.headers["Content-Encoding"] == "gzip"
    assert "immutable" in module.headers["Cache-Control"]
    problem(http.get(f"/{folder}/index.html"), 404, "not_found")


@pytest.mark.parametrize("path", ["/play", "/a/b/", "/web/index.html", "/web/explanations/chess"])
def test_a_wrong_path_is_a_page_for_a_browser_and_a_problem_for_a_program(http, path):
    page = http.get(path, headers={"Accept": BROWSER})
    assert page.status_code == 404
    assert "That link is not right" in page.text
    for accept in ("*/*", JAVA):
        problem(http.get(path, headers={"Accept": accept}), 404, "not_found")


def test_the_links_of_that_page_stay_under_a_proxy_s_prefix(sqlite_url):
    with Server(sqlite_url, [PARLOUR, "serve", "--root-path", "/games"]) as server:
        page = httpx.get(f"{server.url}/a/b/", headers={"Accept": BROWSER}).text
    home = re.search(r'class="button" href="(.*?)"', page)[1]
    assert urljoin("http://school.test/games/a/b/", home) == "http://school.test/games/"


def test_wrong_rules_get_no_explanation(http):
    reply = http.get("/web/explanations/morra", params={"rules": '{"winning_score": 0}'})
    problem(reply, 422, "invalid_request")
