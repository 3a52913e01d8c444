"""Times the labs' default runs against a real server, started here on loopback.

    python -m benchmarks.labs [--students N] [--clicks N] [LAB ...]

For each lab: the time in Chromium from the click to the first new picture being painted, on a newly
opened page; and the time until the last of a class that presses Run together has its result.
A lab that has no button is timed from "Reset the lab", which runs its defaults.
It needs the `test` extra.
"""

import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import click
import httpx2
from playwright.sync_api import Browser, sync_playwright

from app.accounts import classes, people
from app.accounts.secrets import digest
from app.accounts.sign_ins import sign_in
from app.db import utc_now
from app.domain.content.store import all_courses
from app.interface.labs.catalogue import all_labs
from app.interface.labs.lab import Lab
from app.interface.visit import TOKEN_COOKIE
from app.operations.site import open_site
from app.settings import Settings
from tests.browser.conftest import QUIET, find_chromium
from tests.server import serving

PICTURE_TARGET, CLASS_TARGET = 300, 3000  # ms
PATIENCE = 60  # seconds for any one run
WORKERS_SETTLE = 8  # seconds in which new workers load the engine

# A timer set from an animation frame fires after that frame is painted.
STOPWATCH = """(form) => {
  let clicked;
  form.addEventListener("click", (event) => { clicked = event.timeStamp; }, { capture: true });
  form.addEventListener("lab:ran", () => {
    new MutationObserver((changes, observer) => {
      if (!changes.some(({ target }) => target.closest(".picture"))) return;
      observer.disconnect();
      const stop = () => { form.dataset.took = performance.now() - clicked; };
      requestAnimationFrame(() => setTimeout(stop));
    }).observe(form, { childList: true, subtree: true });
  });
}"""


@click.command(help=__doc__)
@click.argument("keys", nargs=-1, type=click.Choice(list(all_labs())))
@click.option("--students", type=click.IntRange(1, 200), default=30, show_default=True)
@click.option("--clicks", type=click.IntRange(1, 20), default=5, show_default=True)
def main(keys: tuple[str, ...], students: int, clicks: int) -> None:
    all_met = True
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        settings = Settings(data_dir=folder, database_url=None)
        tokens = _signed_in_class(settings, students)
        url = stack.enter_context(serving(settings, workers=settings.workers)).url
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = stack.enter_context(chromium.launch(executable_path=find_chromium(), args=QUIET))
        time.sleep(WORKERS_SETTLE)
        click.echo(f"Targets: a picture in {PICTURE_TARGET} ms, the class in {CLASS_TARGET} ms.")
        click.echo(f"{'ms':<16}{'picture':>9}{'slowest':>9}{f'all {students}':>9}{'a page':>9}")
        for lab in (all_labs()[key] for key in keys or all_labs()):
            pictures = _click_to_picture(browser, url, tokens[0], lab, clicks)
            everyone, page = _class_together(url, tokens, lab)
            picture = statistics.median(pictures)
            met = picture <= PICTURE_TARGET and everyone <= CLASS_TARGET
            figures = "".join(f"{ms:>9.0f}" for ms in (picture, max(pictures), everyone, page))
            click.echo(f"{lab.key:<16}{figures}{'' if met else '  MISSED'}")
            all_met &= met
        click.echo("picture: the median click. a page: the slowest one served while the class ran.")
    sys.exit(0 if all_met else 1)


def _signed_in_class(settings: Settings, size: int) -> list[str]:
    """Each student's cookie."""
    now = utc_now()
    with closing(open_site(settings)) as database, database.write() as session:
        instructor, *students = (
            people.create_person(
                session,
                people.Details(first_name="Benchmark", email=f"{number}@example.edu"),
                role="student" if number else "instructor",
                password_hash=None,
                now=now,
            )
            for number in range(size + 1)
        )
        course_id = all_courses(session)[0].id
        class_ = classes.create_class(
            session, name="Benchmark", course_id=course_id, instructor=instructor, now=now
        )
        for student in students:
            classes.enrol(session, class_, student, now)
        return [sign_in(session, student, now) for student in students]


def _click_to_picture(browser: Browser, url: str, token: str, lab: Lab, clicks: int) -> list[float]:
    times = []
    with browser.new_context(base_url=url) as context:
        context.set_default_timeout(1000 * PATIENCE)
        context.add_cookies([{"name": TOKEN_COOKIE, "value": token, "url": url}])
        page = context.new_page()
        for _ in range(clicks):
            page.goto(f"/labs/{lab.key}", wait_until="networkidle")
            form = page.locator(".bench[data-state=ready]")
            form.evaluate(STOPWATCH)
            button = (
                ".bench-side > .bench-buttons > .primary" if lab.button else "[data-part=reset]"
            )
            form.locator(button).click()
            times.append(float(page.locator(".bench[data-took]").get_attribute("data-took")))
    return times


def _class_together(url: str, tokens: list[str], lab: Lab) -> tuple[float, float]:
    """Each student has a connection of their own, and a seed of their own."""
    together = threading.Barrier(len(tokens) + 1, timeout=PATIENCE)

    def client_of(token: str) -> httpx2.Client:
        return httpx2.Client(
            base_url=url,
            cookies={TOKEN_COOKIE: token},
            headers={"X-CSRF-Token": digest(f"csrf:{token}")},
            timeout=PATIENCE,
            trust_env=False,
        )

    def press_run(seed: int, token: str) -> float:
        with client_of(token) as client:
            together.wait()
            deadline = time.perf_counter() + PATIENCE
            reply = client.post(f"/labs/{lab.key}/runs", json={"spec": {"seed": seed}})
            while not (run := reply.raise_for_status().json())["result"]:
                if run["state"] not in ("queued", "running") or time.perf_counter() > deadline:
                    raise click.ClickException(f"A run of {lab.key} is {run['state']}.")
                time.sleep(0.5)
                reply = client.get(f"/labs/{lab.key}/runs/{run['id']}")
            return time.perf_counter()

    with ThreadPoolExecutor(len(tokens)) as pool, client_of(tokens[0]) as reader:
        runs = [pool.submit(press_run, *each) for each in enumerate(tokens, start=1)]
        together.wait()
        started, pages = time.perf_counter(), []
        while not (pages and all(run.done() for run in runs)):
            pages.append(reader.get("/labs").raise_for_status().elapsed.total_seconds())
            time.sleep(0.1)
        return 1000 * (max(run.result() for run in runs) - started), 1000 * max(pages)


if __name__ == "__main__":
    main()
