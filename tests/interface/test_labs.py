import base64
import math

import numpy as np
import pytest
from sqlalchemy import select

from app.domain.content.blocks import LabTask
from app.interface.labs.bench import bench_for
from app.interface.labs.catalogue import all_labs
from app.interface.labs.lab import Number
from app.interface.labs.limits import limits_of
from app.interface.templating import STATIC
from app.student.models import Event


def logged_runs(database):
    with database.read() as session:
        return list(session.scalars(select(Event).where(Event.kind == "run").order_by(Event.id)))


@pytest.mark.parametrize("lab", all_labs().values(), ids=all_labs())
def test_a_lab_is_listed_and_opens_and_runs_as_declared(campus, lab):
    student = campus.student()
    assert f'href="/labs/{lab.key}"' in student.get("/labs").text
    page = student.get(f"/labs/{lab.key}").text
    assert all(f'name="{path}"' in page for path in lab.controls)
    assert (STATIC / "labs" / f"{lab.key}.js").is_file()
    reply = student.post(f"/labs/{lab.key}/runs", json={}).json()
    assert reply["spec"] == bench_for(lab.key, {}, "").spec


@pytest.mark.parametrize("lab", all_labs().values(), ids=all_labs())
def test_every_control_has_help_and_no_slider_passes_its_limits(lab):
    for group in lab.groups:
        for control in group.controls:
            assert control.help or group.help, control.path
            limits = limits_of(lab.spec, control.path)
            if isinstance(control, Number) and control.slider:
                assert limits.least is None or limits.least <= control.slider[0], control.path
                assert limits.most is None or limits.most >= control.slider[1], control.path


def test_numbers_are_read_as_people_type_them(campus):
    typed = {"inputs.0": "2", "weights.0": "−0,25", "inputs.1": "1/2", "weights.1": "50 %"}
    request = {"spec": {"inputs": [0, 0], "weights": [0, 0]}, "typed": typed | {"bias": "1.000"}}
    reply = campus.student().post("/labs/neuron/runs", json=request).json()
    assert reply["spec"]["weights"] == [-0.25, 0.5]
    assert reply["result"]["summary"]["output"] == pytest.approx(1 / (1 + math.exp(-0.75)))


def test_a_whole_number_may_group_its_digits(campus):
    reply = campus.student().post("/labs/perceptron/runs", json={"typed": {"max_epochs": "1.000"}})
    assert reply.json()["spec"]["max_epochs"] == 1000


@pytest.mark.parametrize(
    ("lab", "sent", "path", "says"),
    [
        ("perceptron", {"typed": {"learning_rate": "0"}}, "learning_rate", "Learning rate η must"),
        ("perceptron", {"typed": {"max_epochs": "2,5"}}, "max_epochs", "whole number"),
        ("perceptron", {"typed": {"band": "nan"}}, "band", "Write one number"),
        ("perceptron", {"typed": {"letters": "1"}}, "letters", "no field"),
        ("perceptron", {"spec": {"probe_pixels": "##"}}, None, "9 rows of 7"),
        ("neuron", {"typed": {"weights.1": "1e9"}}, "weights.1", "w₂ must be at most 1000"),
        ("neuron", {"typed": {"weights.7": "1"}}, "weights.7", "no field"),
        (
            "neuron",
            {"spec": {"weights": "x"}, "typed": {"weights.0": "1"}},
            "weights.0",
            "no field",
        ),
        ("threshold", {"spec": {"hidden": [{}]}}, None, "one weight for each wire"),
    ],
)
def test_a_bad_value_is_refused_by_its_control_and_not_logged(campus, lab, sent, path, says):
    reply = campus.student().post(f"/labs/{lab}/runs", json=sent)
    assert (reply.status_code, reply.json()["path"]) == (422, path)
    assert says in reply.json()["error"]
    assert logged_runs(campus.database) == []


def test_a_path_that_is_not_text_is_a_bad_request(campus):
    headers = {"Content-Type": "application/json"}
    body = r'{"typed": {"\ud800": "1"}}'
    reply = campus.student().post("/labs/neuron/runs", content=body, headers=headers)
    assert reply.status_code == 400


def test_a_refusal_speaks_the_students_language(campus):
    reply = campus.student().post(
        "/labs/perceptron/runs", json={"typed": {"noise": "2"}}, headers={"Accept-Language": "es"}
    )
    assert reply.json()["error"].startswith("Ruido ")


def test_a_lab_runs_only_its_own_kind(campus):
    student = campus.student()
    reply = student.post("/labs/neuron/runs", json={"spec": {"kind": "perceptron"}})
    assert reply.json()["spec"]["kind"] == "neuron"
    assert student.get("/labs/alchemy").status_code == 404
    assert student.post("/labs/alchemy/runs", json={}).status_code == 404


def test_a_free_run_is_logged_and_a_preview_is_not(campus):
    student = campus.student()
    student.post("/labs/neuron/runs", json={"typed": {"bias": "7"}, "preview": True})
    assert student.post("/labs/neuron/runs", json={"typed": {"bias": "3"}}).json()["met"] is None
    assert [run.data["spec"]["bias"] for run in logged_runs(campus.database)] == [3]


def test_a_student_without_a_class_can_still_run(campus):
    reply = campus.person("student").post("/labs/threshold/runs", json={})
    assert reply.json()["result"]["summary"]["rows_right"] == 4


def test_each_lessons_goal_is_met_by_its_solution_and_not_by_its_preset(campus, course):
    student = campus.student()
    tasks = [
        (lesson.id, task)
        for lesson in course.lessons.values()
        for task in course.blocks(lesson)
        if isinstance(task, LabTask)
    ]
    assert tasks
    for lesson, task in tasks:
        url = f"/labs/{task.lab}/runs?course={course.key}&lesson={lesson}&block={task.id}"
        preset = bench_for(task.lab, task.preset, url).spec
        specs = (preset, preset | task.goal.solution)
        assert [student.post(url, json={"spec": s}).json()["met"] for s in specs] == [False, True]


def test_the_replayed_corrections_follow_the_rule_and_end_at_the_trained_weights(campus):
    request = {"typed": {"learning_rate": "1/2"}}
    result = campus.student().post("/labs/perceptron/runs", json=request).json()["result"]
    weights = np.zeros((7, 64))
    for frame in result["frames"]:
        if correction := frame.get("correction"):
            pattern = result["scene"]["patterns"][correction["pattern"]]
            x = np.array([1 if mark == "#" else -1 for mark in pattern["pixels"] + "#"])
            d = np.where(np.array(result["scene"]["labels"]) == pattern["label"], 1, -1)
            assert correction["nets"] == (weights @ x).tolist()
            weights += 0.5 * np.outer(d * (np.sign(weights @ x) != d), x)
        for unit, packed in zip(weights, frame["maps"], strict=True):
            levels = np.frombuffer(base64.b64decode(packed["levels"]), np.int8)
            assert levels / 127 * packed["scale"] == pytest.approx(unit[:-1], abs=0.05)
    assert weights.tolist() == result["model"]["weights"]
