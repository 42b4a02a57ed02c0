"""Fetching a part into the cache, from a channel that the test serves."""

import io
import json
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from verbkb import SetupError, cache

WEIGHTS = b"the weights"


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """Serve a tiny model as the only download, and return the list of requests."""
    archive = tmp_path / "tiny-1-0.tar.bz2"
    with tarfile.open(archive, "w:bz2") as tar:
        member = tarfile.TarInfo("site-packages/tiny/tiny-1/weights")
        member.size, member.mode = len(WEIGHTS), 0o664
        tar.addfile(member, io.BytesIO(WEIGHTS))
    pins = {"tiny": {archive.name: cache.checksum(archive)}}
    (tmp_path / "downloads.json").write_text(json.dumps(pins))
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
        monkeypatch.setenv("VERBKB_CHANNEL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("VERBKB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("VERBKB_OFFLINE", raising=False)
        yield requests
        server.shutdown()


def weights():
    return cache.parser_model("tiny") / "weights"


def test_first_runs_at_once_fetch_once_and_say_so(downloads, capsys):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: weights().read_bytes(), range(4))) == {WEIGHTS}
    assert len(downloads) == 1
    assert capsys.readouterr().err.count("fetching the parser model tiny") == 1
    assert not weights().stat().st_mode & 0o022


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(WEIGHTS.upper()),
        lambda path: (path.parents[3] / "receipt.json").unlink(),
        lambda path: (path.parents[3] / "receipt.json").write_text('{"site'),
    ],
)
def test_a_damaged_or_unfinished_part_is_fetched_again(downloads, damage):
    damage(weights())
    assert weights().read_bytes() == WEIGHTS
    assert len(downloads) == 2


def test_a_copied_cache_is_not_fetched_again(downloads):
    weights().write_bytes(WEIGHTS)
    assert weights().read_bytes() == WEIGHTS
    assert len(downloads) == 1


def test_offline_a_missing_part_names_the_fix(downloads, monkeypatch):
    monkeypatch.setenv("VERBKB_OFFLINE", "1")
    with pytest.raises(SetupError, match="verbkb setup"):
        weights()
    assert downloads == []


def test_a_download_with_the_wrong_checksum_is_refused(downloads, tmp_path):
    (tmp_path / "tiny-1-0.tar.bz2").write_bytes(b"something else")
    with pytest.raises(SetupError, match=r"cannot fetch .*SHA256"):
        weights()


def test_missing_evaluation_data_names_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("VERBKB_DATA", str(tmp_path))
    with pytest.raises(SetupError, match="VERBKB_DATA"):
        cache.evaluation_data("sherliic/dev.txt")
