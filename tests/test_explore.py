"""The local web page, over HTTP and in headless Chromium."""

import json
import math
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest

import verbkb
from verbkb.explore import Server
from verbkb.explore.pages import PAGES, address
from verbkb.physics.pushes import frame_pushes, pair_pushes
from verbkb.terms import Var, term

MARKUP = "<img src=x onerror=alert(1)>\"'><script>alert(2)</script>{{7*7}}"
EXAMPLES = [address(page, each) for page in PAGES.values() for each in page.examples or [()]]


@pytest.fixture(scope="module")
def server(kb):
    with Server(kb, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser, server):
    """A narrow window, which must open no dialog and ask for nothing but the server's pages."""
    surprises = []
    with closing(browser.new_page(viewport={"width": 360, "height": 640})) as tab:
        tab.set_default_timeout(120_000)
        tab.on("dialog", lambda dialog: (surprises.append(dialog.message), dialog.dismiss()))
        tab.on("request", lambda r: r.is_navigation_request() or surprises.append(r.url))
        tab.goto(server.url)
        yield tab
    assert surprises == []


def fetch(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def submit(tab, **fields):
    for name, value in fields.items():
        tab.fill(f"input[name={name}]", value)
    with tab.expect_navigation():
        tab.click("button")


def test_two_sentences_give_a_proof_that_has_a_link_and_leads_to_a_verb(tab):
    submit(tab, premise="Brutus assassinated Caesar.", hypothesis="Caesar died.")
    shown, link = tab.inner_text("section"), tab.url
    assert shown.startswith("entailment")
    assert "Caesar died" in shown
    tab.click("section >> text=assassinate.v.01")
    tab.wait_for_url("**/verb?*")
    for part in ("Senses", "to the core verbs", "core verb", "x murders y"):
        assert part in tab.inner_text("main")
    tab.click("svg a:has-text('kill.v.01')")
    tab.wait_for_url("**/verb?verb=kill.v.01")
    tab.goto(link)
    assert tab.inner_text("section") == shown


def test_nouns_are_compared_on_a_scale(tab):
    tab.click("nav >> text=Nouns")
    tab.select_option("select", "weight")
    submit(tab, nouns="elephant, mouse")
    assert tab.inner_text(".vk-title").startswith("greater")
    assert "greater ×" in tab.inner_text(".pushes")  # noqa: RUF001
    assert "kg" in tab.text_content("svg.scale")


@pytest.mark.parametrize("path", [path for path, page in PAGES.items() if page.fields])
def test_markup_in_the_input_stays_text(tab, server, path):
    tab.goto(server.url + path[1:])
    names = [field.name for field in PAGES[path].fields if not field.choices]
    submit(tab, **dict.fromkeys(names, f"Ann threw {MARKUP}"))
    assert tab.input_value("input") == f"Ann threw {MARKUP}"
    assert tab.locator("section, [role=alert]").count() > 0
    assert tab.locator("img, script").count() == 0


def test_each_example_has_an_answer_that_fits_a_narrow_window(tab, server):
    for example in EXAMPLES:
        assert tab.goto(server.url + example[1:]).ok, example
        assert tab.locator(".verbkb").count() > 0, example
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360, example


def test_it_listens_on_loopback_and_refuses_another_sites_name(server):
    port = server.server_port
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert fetch(port, "/", Host=f"localhost:{port}")[0] == 200
    for host in ("other.example", f"localhost.example:{port}", ""):
        assert fetch(port, "/", Host=host)[0] == 403


def test_it_changes_nothing_and_runs_no_prolog(server):
    port, goal = server.server_port, "a). assertz(explored). ("
    assert fetch(port, "/", "POST")[0] == 501
    assert fetch(port, "/query?goal=true")[0] == 404
    for path, page in PAGES.items():
        if page.fields:
            fields = {field.name: (field.choices or [goal])[0] for field in page.fields}
            assert fetch(port, f"{path}?{urlencode(fields)}")[0] in (200, 400)
    assert server.kb.query("current_predicate(_:explored/0)") == []
    assert server.kb.statements() == {}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/verb?verb=assasinate", "did you mean"),
        ("/?premise=Ann+ran.", "Hypothesis needs"),
        ("/nouns?nouns=cat,dog&attribute=colour", "colour"),
        ("/sentence?sentence=" + "a" * 3000, "2,000 characters"),
        ("/verb?verb=%ff%00", "unknown verb"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_its_cause(server, path, cause):
    status, page = fetch(server.server_port, path)
    assert status == 400
    assert cause in page


def test_a_port_that_is_taken_is_an_error(server):
    with pytest.raises(verbkb.InputError, match="--port"):
        Server(server.kb, server.server_port)


def test_the_command_serves_until_ctrl_c():
    command = [sys.executable, "-m", "verbkb", "explore", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            port = urlsplit(json.loads(process.stdout.readline())["url"]).port
            assert "kill.v.01" in fetch(port, "/?premise=murder&hypothesis=kill")[1]
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


def product(pushes):
    shares = [math.prod(push.shares[place] for push in pushes) for place in range(3)]
    return [share / sum(shares) for share in shares]


@pytest.mark.parametrize("frame", ["x threw y", "x hurled y", "x walked into y", "x put y into z"])
def test_a_frames_marginal_is_the_product_of_its_pushes(kb, frame):
    with kb.state.parts() as parts:
        pushes = frame_pushes(parts.store, parts.physics.frame(frame))
    assert pushes
    for implication, own in zip(kb.implications(frame), pushes, strict=True):
        assert product(own) == pytest.approx(list(implication.scores.values()), abs=0.06)


def test_a_pairs_marginal_is_the_product_of_its_pushes_in_either_order(kb, store):
    facts = store.facts(term("pushed", "person.n.01", Var("_"), Var("_"), Var("_")))
    checked = 0
    for a, (b,), attribute, _ in (fact.args for fact in facts[:10]):
        for pair in ((a, b), (b, a)):
            answer = kb.compare(*pair, attribute)
            pushes = pair_pushes(store, attribute, answer)
            assert product(pushes) == pytest.approx(list(answer.scores.values()), abs=0.06)
            checked += len(pushes) > 1
    assert checked
