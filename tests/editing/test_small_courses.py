import io
import re

import pytest
from fastapi.routing import iter_route_contexts
from PIL import Image

from app.domain.content.items import METHODS
from tests.authors import Author

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>'


def png(size=(4, 4)):
    Image.new("1", size).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_no_page_breaks_while_a_course_grows_from_nothing(campus):
    author = Author(campus)
    class_ = author.new_class()
    student = campus.student(class_)
    known = {"course": author.key, "class_id": class_.id, "person_id": student.person.id}
    paths = [r.path for r in iter_route_contexts(campus.app.routes) if "GET" in (r.methods or ())]

    def visit_all(lesson_status):
        places = known | {"lesson": "law", "block": "practice"}
        for path in paths:
            names = re.findall(r"\{(\w+)", path)
            if {"course", "class_id"} & set(names) and set(names) <= set(places):
                client = campus.admin if "class_id" in names or "/edit" in path else student
                assert client.get(path.format(**places)).status_code < 500, path
        assert student.get(f"/learn/{author.key}").status_code == 200
        assert student.get(f"/learn/{author.key}/law").status_code == lesson_status
        for url in (f"/practice/{author.key}?lesson=law", f"/tests/{author.key}"):
            assert student.post(url, data={"lesson": "law"}).status_code < 500

    visit_all(404)
    author.start("lesson", "Law").publish()
    author.start("block", "Practice", "practice").publish()
    visit_all(200)
    author.start("skill", "Current").publish()
    visit_all(200)
    author.open("_lesson/law").fill({"hidden": "✓"}).publish()
    visit_all(404)


def test_a_lesson_shows_once_it_has_a_screen_and_then_has_a_path_by_every_method(campus):
    author = Author(campus)
    student, url = campus.student(author.new_class()), f"/learn/{author.key}/law"
    author.start("lesson", "Law").publish()
    assert student.get(url).status_code == 404
    author.start("block", "Think", "reflection").fill({"body.en": "Why?"}).publish()
    for method in METHODS:
        assert f'primary" href="{url}/think"' in student.post(url, data={"method": method}).text


def test_view_as_follows_the_style_or_the_method_asked_for(campus):
    def screens(**query):
        page = campus.admin.get("/edit/neural-networks/_lesson/perceptron/view", params=query).text
        return re.search(r'kicker">1\. (\w+)', page)[1], page

    assert screens(pole=["reflective", "intuitive"])[0] == "Dialogue"
    assert screens(pole=["reflective", "intuitive"], method="discovery")[0] == "Lab"
    for pole, first in (("visual", "<figure"), ("verbal", '<div class="prose"')):
        rule = screens(pole=pole)[1].partition('id="rule"')[2]
        assert re.search('<figure|<div class="prose"', rule)[0] == first


def upload(author, name, content):
    return author.client.post(f"{author.url}/images", files={"file": (name, content, "image/png")})


def test_an_image_is_known_by_content_shown_to_its_course_and_kept_while_in_use(author, campus):
    url = re.search(r'src="(/images/[^"]+)"', upload(author, "Circuit.svg", png()).text)[1]
    figure = {"image": "Circuit", "beside": "Practice", "alt.en": "A loop"}
    author.start("block", "Loop", "figure").fill(figure).publish()
    student = campus.student(author.new_class())
    assert f'src="{url}" alt="A loop"' in student.get(f"/learn/{author.key}/law/practice").text
    served = student.get(url)
    assert (served.content, served.headers["content-type"]) == (png(), "image/png")
    assert campus.student().get(url).status_code == 404
    deletion = {"delete": url.rpartition("/")[2]}
    assert "is in use" in author.client.post(f"{author.url}/images", data=deletion).text
    author.client.post(f"{author.url}/law/loop/retire")
    author.client.post(f"{author.url}/images", data=deletion)
    assert student.get(url).status_code == 404


def test_an_svg_is_served_as_a_sandboxed_download(author):
    url = re.search(r'src="(/images/[^"]+)"', upload(author, "a.png", SVG).text)[1]
    headers = author.client.get(url).headers
    assert headers["content-security-policy"].startswith("sandbox; default-src 'none'")
    assert headers["content-disposition"].startswith("attachment")


@pytest.mark.parametrize("kind", ["html", "cut", "entities", "pixels", "bytes"])
def test_what_is_not_a_modest_image_is_refused(campus, kind):
    content = {
        "html": lambda: b"<html><script>1</script></html>",
        "cut": lambda: png((900, 900))[:70],
        "entities": lambda: b'<!DOCTYPE svg [<!ENTITY a "aa">]>' + SVG,
        "pixels": lambda: png((5001, 5000)),
        "bytes": lambda: png() + bytes(5_000_000),
    }[kind]()
    reply = upload(Author(campus), "a.png", content)
    assert (reply.status_code, 'src="/images/' in reply.text) == (400, False)
