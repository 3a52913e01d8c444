import os
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import httpx2
import ifaddr
from alembic import command

from app.accounts.secrets import digest
from app.commands.serve import network_addresses
from app.interface.visit import TOKEN_COOKIE
from app.operations.schema import migrations
from app.operations.site import open_site
from app.settings import RESOURCES
from tests.server import serving


def test_the_migrations_make_the_tables_that_the_models_describe(database):
    with database.write() as session:
        command.check(migrations(session))


def test_opening_a_site_twice_keeps_one_course(empty_settings):
    for _ in range(2):
        database = open_site(empty_settings)
        with database.read() as session:
            assert (
                session.connection().exec_driver_sql("SELECT count(*) FROM courses").scalar() == 1
            )
        database.close()


def test_a_classroom_address_is_a_real_interface_before_a_virtual_one():
    def adapter(name, address):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("Wi-Fi", "192.168.1.20"),
    ]
    assert network_addresses(adapters) == ["192.168.1.20", "172.17.0.1"]


def test_a_classroom_shows_a_qr_code_and_builds_links_from_its_address(settings, campus):
    class_, cookies = campus.class_, dict(campus.instructor.cookies)
    with serving(settings, "--classroom", "--host", "127.0.0.1") as server:
        headers = {"Host": "localhost"}
        page = httpx2.get(f"{server.url}/classes/{class_.id}", cookies=cookies, headers=headers)
    assert "█" in server.printed
    assert f'value="{server.url}/join/{class_.join_code}"' in page.text


def test_200_students_writing_at_once_are_all_served(settings, campus):
    students = [campus.student() for _ in range(200)]
    with serving(settings) as server, ThreadPoolExecutor(200) as pool:

        def save(student):
            token = student.cookies[TOKEN_COOKIE]
            form = {"csrf": digest(f"csrf:{token}"), "item0": "b"}
            headers = {"Cookie": f"{TOKEN_COOKIE}={token}"}
            return client.post("/survey/answers", data=form, headers=headers).status_code

        limits = httpx2.Limits(max_connections=200)
        with httpx2.Client(base_url=server.url, limits=limits, timeout=60) as client:
            assert list(pool.map(save, students)) == [204] * 200
    assert "answered 1 of 44" in students[-1].get("/survey").text


def test_the_wheel_serves_from_a_folder_with_spaces_and_accents(empty_settings, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=RESOURCES, check=True, capture_output=True)
    folder = tmp_path / "Programas de José"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    assert "dendrita = app.cli:main" in next(folder.glob("*/entry_points.txt")).read_text("utf-8")
    # Compiling the engine afresh would take longer than all the rest, and is tested elsewhere.
    start = (
        "import sys; sys.path.insert(0, sys.argv.pop(1)); import app.commands.serve as s, app.cli;"
        "assert s.__file__.startswith(sys.path[0]); s.warm_up = lambda: None; app.cli.main()"
    )
    program = [sys.executable, "-c", start, os.fspath(folder)]
    with serving(empty_settings, command=program, cwd=tmp_path) as server:
        page = httpx2.get(server.setup_link)
        sheet = re.search(r'href="(\S+base\.css)"', page.text)[1]
        assert httpx2.get(server.url + sheet).status_code == 200
        assert httpx2.get(f"{server.url}/healthz").json() == {"status": "ok"}
    assert "Create your admin account" in page.text
