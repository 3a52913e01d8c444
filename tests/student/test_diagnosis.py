from app.student.diagnosis import Suspicion, erred_otherwise, shown


def matched(suspicion, guess=0.02):
    return shown(suspicion, guess=guess, source="exercise/sum")


def test_three_telling_matches_name_a_misconception_and_two_do_not():
    twice = matched(matched(Suspicion()))
    assert (twice.held, matched(twice).held) == (False, True)


def test_a_student_who_goes_wrong_in_every_way_is_named_none():
    suspicion = Suspicion()
    for _ in range(20):
        suspicion = erred_otherwise(erred_otherwise(erred_otherwise(matched(suspicion))))
    assert not suspicion.held


def test_three_wrong_calls_of_a_coin_name_nothing():
    assert not matched(matched(matched(Suspicion(), 0.5), 0.5), 0.5).held
