import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from app.cli import main
from app.commands._datasets import command_line_datasets
from app.domain.datasets import australian
from app.engine.preparation import count_inputs, prepare
from app.refusal import Refusal

REAL = Path(__file__).parents[3] / "shared/data/australian.dat"


@pytest.fixture(autouse=True)
def served(tmp_path, monkeypatch):
    """An empty site, whose download address is a local server. Yields the file that it serves."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    monkeypatch.setattr(australian, "URL", f"http://127.0.0.1:{server.server_port}/credit.dat")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("DENDRITA_DATA_DIR", str(tmp_path / "site"))
    monkeypatch.delenv("DENDRITA_DATABASE_URL", raising=False)
    yield tmp_path / "credit.dat"
    server.shutdown()
    thread.join()
    server.server_close()


def data(*arguments):
    return CliRunner().invoke(main, ["data", *map(str, arguments)], catch_exceptions=False)


def write_lookalike(path, approved=307, decimals=2):
    """Invented rows, with the shape and the codes by which the Australian set is known."""
    rng = np.random.default_rng(0)
    table = rng.uniform(0, 80, (690, 15)).round(decimals)
    for attribute, codes in australian.CODES.items():
        table[:, attribute - 1] = rng.choice(codes, 690)
    table[:, 14] = np.arange(690) < approved
    np.savetxt(path, table, fmt="%g")
    return table


def test_the_australian_set_is_downloaded_and_gets_its_categories(served):
    table = write_lookalike(served)
    with pytest.raises(Refusal, match="dendrita data add australian"):
        command_line_datasets()("australian")
    assert json.loads(data("add", "australian", "--json").stdout)["inputs"] == 42
    for name in ("australian", str(served)):
        found = command_line_datasets()(name)
        assert count_inputs(found) == 42
        codes = found.attributes[5].categories
        assert [int(codes[int(index)]) for index in found.x[:, 5]] == table[:, 5].tolist()


@pytest.mark.parametrize("flaw", [{"decimals": 0}, {"approved": 306}])
def test_a_copy_that_is_not_the_australian_set_cannot_take_its_name(served, flaw):
    write_lookalike(served, **flaw)
    result = data("add", "australian")
    assert result.exit_code == 1
    assert "decimal points intact" in result.stderr
    assert json.loads(data("add", "other", served, "--json").stdout)["inputs"] == 14


def test_a_failed_download_says_what_to_do():
    result = data("add", "australian")
    assert result.exit_code == 1
    assert "404" in result.stderr
    assert "add it as a file" in result.stderr


@pytest.mark.skipif(not REAL.exists(), reason="the Australian set is not part of the project")
def test_the_real_australian_set_gives_448_rows_of_42_inputs():
    assert data("add", "australian", REAL).exit_code == 0
    prepared = prepare(command_line_datasets()("australian"), 0.65, np.random.default_rng(1))
    assert prepared.train.x.shape == (448, 42)


def test_a_file_is_added_with_corrections_and_then_listed(tmp_path):
    file = tmp_path / "rocks.csv"
    file.write_text("Title\nworth;pit;[b]t\nsí;1;1.250\nSí;2;900\nno;1;2.000", encoding="utf-8")
    refused = data("add", "rocks", file)
    assert refused.exit_code == 1
    assert "Row 3, column “[b]t”" in refused.stderr
    corrections = ["--target", "worth", "--type", "pit", "category", "--decimal-mark", ","]
    shown = data("add", "rocks", file, *corrections).stdout
    for expected in ("[b]t", "“Sí” was read as “sí”", "notes: 1.", "3 rows, 2 attributes"):
        assert expected in shown
    assert command_line_datasets()("rocks").x.tolist() == [[0, 1250], [1, 900], [0, 2000]]
    listed = {
        entry["name"]: entry for entry in json.loads(data("list", "--json").stdout)["datasets"]
    }
    assert (listed["rocks"]["inputs"], listed["rocks"]["bundled"]) == (3, False)
    assert (listed["iris"]["rows"], listed["iris"]["bundled"]) == (150, True)


def test_a_missing_file_is_reported(tmp_path):
    assert "Give the FILE" in data("add", "rocks").stderr
    assert "cannot be opened" in data("add", "rocks", tmp_path / "absent.csv").stderr
