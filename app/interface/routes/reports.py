"""An instructor's reports on a class."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from app.evaluation import datashop, effects, items, mistakes, styles
from app.evaluation.answers import answers
from app.evaluation.attention import Need
from app.evaluation.class_report import GRID_ROWS, ClassReport, Order
from app.evaluation.cohort import paged
from app.evaluation.expected_scores import scores
from app.evaluation.forecast import by_tenths, deadlines, most_at_risk
from app.interface.access import STAFF, RowId, Visiting, allow
from app.interface.downloads import attachment
from app.interface.reports import PageNumber, report_page, reporting
from app.interface.screens import lesson_in
from app.refusal import NotFound
from app.student.style import POLES
from app.student.survey import styles_of
from app.tutor.assignments.duties import assignments_of

router = APIRouter(prefix="/classes/{class_id}")


@router.get("")
@allow(STAFF)
def class_page(
    visit: Visiting, class_id: RowId, lesson: str = "", order: Order = "name", page: PageNumber = 1
) -> Response:
    with reporting(visit, class_id) as cohort:
        course, report = cohort.course, ClassReport(cohort)
        lessons = [lesson_in(course, lesson)] if lesson else list(course.lessons.values())
        skills = [key for each in lessons for key in each.skills]
        grid = report.grid(skills, order, page)
        context = {"lessons": lessons, "skills": skills, "grid": grid}
        return report_page(visit, cohort, "class", report=report, **context)


@router.get("/reports/help")
@allow(STAFF)
def help_page(
    visit: Visiting, class_id: RowId, need: Need | None = None, page: PageNumber = 1
) -> Response:
    with reporting(visit, class_id) as cohort:
        report = ClassReport(cohort)
        cases = paged(report.cases_of(need), page, GRID_ROWS)
        return report_page(visit, cohort, "help", report=report, cases=cases)


@router.get("/reports/print")
@allow(STAFF)
def printable_page(visit: Visiting, class_id: RowId) -> Response:
    with reporting(visit, class_id) as cohort:
        return report_page(visit, cohort, "printable", report=ClassReport(cohort))


@router.get("/reports/misconceptions")
@allow(STAFF)
def misconceptions_page(visit: Visiting, class_id: RowId) -> Response:
    with reporting(visit, class_id) as cohort:
        named, unexplained = mistakes.mistakes(cohort)
        return report_page(visit, cohort, "misconceptions", named=named, unexplained=unexplained)


@router.get("/reports/answers")
@allow(STAFF)
def answers_page(
    visit: Visiting,
    class_id: RowId,
    misconception: str = "",
    item: str = "",
    wrong: str = "",
    tenth: Annotated[int | None, Query(ge=0, le=9)] = None,
    page: PageNumber = 1,
) -> Response:
    given = {"misconception": misconception, "item": item, "wrong": wrong, "tenth": tenth}
    wanted = {name: value for name, value in given.items() if value not in (None, "")}
    with reporting(visit, class_id) as cohort:
        return report_page(
            visit,
            cohort,
            "answers",
            answers=answers(cohort, page, **wanted),
            misconception=cohort.course.misconceptions.get(misconception),
            holders=mistakes.holders(cohort).get(misconception, []) if misconception else [],
        )


@router.get("/reports/forecast")
@allow(STAFF)
def forecast_page(visit: Visiting, class_id: RowId, page: PageNumber = 1) -> Response:
    with reporting(visit, class_id, by_group=False) as cohort:
        outlooks, expected = (
            deadlines(cohort).outlooks(visit.now),
            scores(cohort).expected(visit.now),
        )
        people = paged(most_at_risk(list(cohort.students), outlooks, expected), page, GRID_ROWS)
        context = {"outlooks": outlooks, "expected": expected, "people": people}
        return report_page(visit, cohort, "forecast", **context)


@router.get("/reports/forecast/record")
@allow(STAFF)
def forecast_record_page(visit: Visiting, class_id: RowId) -> Response:
    with reporting(visit, class_id, by_group=False) as cohort:
        verdicts = deadlines(cohort).verdicts(visit.now)
        context = {"verdicts": verdicts, "bins": by_tenths(verdicts)}
        return report_page(visit, cohort, "record", tests=scores(cohort).record(), **context)


@router.get("/reports/skills")
@allow(STAFF)
def skills_page(visit: Visiting, class_id: RowId, lesson: str = "") -> Response:
    with reporting(visit, class_id) as cohort:
        shown = lesson_in(cohort.course, lesson) if lesson else items.lesson_in_hand(cohort)
        curves = items.learning_curves(cohort, shown.skills if shown else [])
        found = items.lesson_items(cohort, shown) if shown else []
        return report_page(visit, cohort, "skills", lesson=shown, curves=curves, items=found)


@router.get("/reports/skills/{skill}")
@allow(STAFF)
def skill_page(visit: Visiting, class_id: RowId, skill: str, page: PageNumber = 1) -> Response:
    with reporting(visit, class_id) as cohort:
        if skill not in cohort.course.skills:
            raise NotFound
        return report_page(
            visit,
            cohort,
            "skill",
            skill=cohort.course.skills[skill],
            curves=items.learning_curves(cohort, [skill]),
            states=paged(items.skill_states(cohort, skill), page, GRID_ROWS),
        )


@router.get("/reports/tests")
@allow(STAFF)
def reliability_page(visit: Visiting, class_id: RowId, test: str = "before") -> Response:
    with reporting(visit, class_id) as cohort:
        assigned = assignments_of(cohort.session, cohort.class_)
        graded = {str(each.id): each for each in assigned if each.kind == "test"}
        if test not in ("before", "after", *graded):
            raise NotFound
        analysis = items.analyse_test(cohort, int(test) if test in graded else test)
        context = {"graded": graded, "survey": styles.survey_reliability(cohort), "poles": POLES}
        return report_page(visit, cohort, "tests", analysis=analysis, **context)


@router.get("/reports/styles")
@allow(STAFF)
def styles_page(visit: Visiting, class_id: RowId, by: styles.Field = "degree") -> Response:
    # Never by group: two groups that differ by one student would give that student's fields away.
    with reporting(visit, class_id, by_group=False) as cohort:
        found = styles_of(cohort.session, cohort.ids)
        every = list(found.values())
        scales = [(poles, styles.bands(every, scale)) for scale, poles in enumerate(POLES)]
        context = {"by": by, "breakdown": styles.breakdown(cohort, found, by)}
        return report_page(visit, cohort, "styles", styles=found, scales=scales, **context)


@router.get("/reports/styles/students")
@allow(STAFF)
def students_styles_page(
    visit: Visiting,
    class_id: RowId,
    scale: Annotated[int, Query(ge=0, lt=len(POLES))] = 0,
    page: PageNumber = 1,
) -> Response:
    with reporting(visit, class_id, by_group=False) as cohort:
        found = styles_of(cohort.session, cohort.ids).items()
        ranked = paged(sorted(found, key=lambda pair: -pair[1][scale]), page, GRID_ROWS)
        return report_page(visit, cohort, "students_styles", ranked=ranked, poles=POLES)


@router.get("/reports/tutor")
@allow(STAFF)
def tutor_page(visit: Visiting, class_id: RowId) -> Response:
    with reporting(visit, class_id, by_group=False) as cohort:
        return report_page(
            visit,
            cohort,
            "tutor",
            gain=effects.gain(effects.fixed_scores(cohort)),
            results=effects.method_results(cohort),
            calibration=effects.model_calibration(cohort),
            poles=POLES,
            fewest=effects.FEWEST,
        )


@router.get("/reports/tutor/gains")
@allow(STAFF)
def gains_page(visit: Visiting, class_id: RowId, page: PageNumber = 1) -> Response:
    with reporting(visit, class_id, by_group=False) as cohort:
        people = paged(list(cohort.students), page, GRID_ROWS)
        return report_page(
            visit, cohort, "gains", people=people, scores=effects.fixed_scores(cohort)
        )


@router.get("/reports/datashop.txt")
@allow(STAFF)
def datashop_log(visit: Visiting, class_id: RowId) -> Response:
    with reporting(visit, class_id, by_group=False) as cohort:
        lines = datashop.transactions(visit.site.database, cohort.course.id, list(cohort.students))
    headers = attachment(f"datashop-{class_id}.txt")
    return StreamingResponse(lines, 200, headers, "text/tab-separated-values")
