"""A platform on another site frames the tool."""

from playwright.sync_api import expect

from tests.lms import by_hand, running_lms


def test_a_lesson_is_placed_in_a_frame_and_opened_in_a_new_tab(
    campus, site_url, browser, course, accessible
):
    title = course.lessons["perceptron"].title["es"]
    with running_lms(site_url, "localhost") as lms, browser.new_context(locale="es-PE") as context:
        campus.admin.post("/platforms/new", data=by_hand(lms))
        page = context.new_page()
        frame = page.frame_locator("iframe")
        page.goto(f"{lms.url}/course?user=rosa&role=Instructor&deep=1")
        frame.get_by_role("combobox").select_option(label=title)
        frame.get_by_role("button", name="Agregar el enlace").click()
        expect(frame.locator("body")).to_have_text("Placed")

        page.goto(f"{lms.url}/course?user=ana")
        (waiting,) = lms.launches.values()
        waiting["custom"] = lms.placed[0]["custom"]
        with context.expect_page() as opened:
            frame.get_by_role("link", name="pestaña nueva").click()
        expect(opened.value.get_by_role("heading", level=1)).to_contain_text(title)
        expect(opened.value.locator("footer")).to_contain_text("Ana Núñez")

        page.goto(f"{site_url}/lti/enter/spent")
        accessible(page)
