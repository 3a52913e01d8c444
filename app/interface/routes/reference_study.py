"""The reference study's page: staff run it, and everyone who has signed in reads it."""

from fastapi import APIRouter, Response, UploadFile

from app.domain.datasets import australian
from app.domain.datasets.reading import read_dataset
from app.domain.datasets.stored import store_dataset
from app.domain.studies import store
from app.domain.studies.reference import RUNS, reference_study
from app.interface.access import ADMIN, SIGNED_IN, STAFF, Fields, Visiting, allow
from app.interface.studies import form
from app.interface.studies.requests import dataset_names, page_context, start
from app.interface.visit import Visit
from app.refusal import Refusal

PAGE = "/studies/reference"
STAND_IN = "german-credit"

router = APIRouter(prefix=PAGE)


@router.get("")
@allow(SIGNED_IN)
def reference_page(visit: Visiting, series: str | None = None) -> Response:
    return _page(visit, {}, series=series)


def _page(
    visit: Visit, typed: dict[str, str], refusal: Refusal | None = None, series: str | None = None
) -> Response:
    with visit.read() as session:
        shown, under_way = store.reference_studies(session, visit.now)
    datasets = dataset_names(visit, None)
    has_data = australian.NAME in datasets
    usual = {"dataset": australian.NAME if has_data else STAND_IN, "runs": str(RUNS), "splits": "1"}
    return visit.form(
        "studies/reference.html",
        usual | typed,
        refusal,
        standing=shown,
        under_way=under_way,
        datasets=datasets,
        has_data=has_data,
        source=australian.URL,
        **page_context(store.report_of(visit.site.database, shown) if shown else None, series),
    )


@router.post("/run")
@allow(STAFF)
def start_reference(visit: Visiting, typed: Fields) -> Response:
    try:
        counts = {name: form.read_whole(name, typed) for name in form.COUNTS}
        study = reference_study(typed.get("dataset", ""), **counts)
        study_id = start(visit, study, is_reference=True)
    except Refusal as refusal:
        form.point_at(refusal, visit.language)
        return _page(visit, typed, refusal)
    return visit.redirect(f"/studies/{study_id}")


@router.post("/download")
@allow(ADMIN)
def download_data(visit: Visiting) -> Response:
    return _add_data(visit, None)


@router.post("/upload")
@allow(ADMIN)
def upload_data(visit: Visiting, file: UploadFile) -> Response:
    return _add_data(visit, file)


def _add_data(visit: Visit, file: UploadFile | None) -> Response:
    try:
        data = read_dataset(file.file.read() if file else australian.download()).dataset
        with visit.write() as session:
            store_dataset(session, australian.NAME, data)
    except Refusal as refusal:
        return _page(visit, {}, refusal)
    return visit.redirect(PAGE)
