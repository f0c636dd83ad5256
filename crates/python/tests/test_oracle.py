import math
from typing import get_args

import pytest
from adivina import InputError, oracle


@pytest.mark.parametrize("model", get_args(oracle.Model))
def test_every_model_learns_a_constant(model):
    player = oracle.Oracle(model)
    assert [player.predict_after(7) for _ in range(20)][-1] == 7


@pytest.mark.parametrize("number", [-1, 0, 1001, 10**30])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(InputError, match="1 to 1000"):
        oracle.Oracle().predict_after(number)


def test_terms_are_exact_at_any_size():
    factorials = [math.factorial(n) for n in range(1, 41)]
    assert oracle.next_terms(factorials[:30], 10) == factorials[30:]
    assert oracle.next_terms([(-(10**100)) ** n for n in range(9)], 40)[-1] == 10**4800


def test_a_guess_has_no_rule():
    assert oracle.continuation([517, 3, 88, 940, 12]).rule is None


def test_bad_terms_are_refused():
    with pytest.raises(InputError, match=r"terms\[1\].*digits"):
        oracle.next_terms([1, 10**5000])
    with pytest.raises(InputError, match="terms"):
        oracle.next_terms([])
    with pytest.raises(InputError, match="count"):
        oracle.next_terms([1, 2, 3], -1)
    for terms in ("123", [1.5, 2.5], ["1", "2"]):
        with pytest.raises(TypeError):
            oracle.next_terms(terms)
