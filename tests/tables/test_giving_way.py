import sys

import pytest

from tables.giving_way import giving_way


def test_threads_switch_often_until_the_last_long_work_ends_however_it_ends():
    usual = sys.getswitchinterval()
    with giving_way():
        with pytest.raises(ZeroDivisionError), giving_way():
            _ = 1 / 0
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == pytest.approx(usual, rel=0.001)
