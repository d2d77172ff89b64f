import os
import time
from concurrent.futures import ThreadPoolExecutor

from sensecomp.files.turns import taking_turns


def test_no_change_is_lost_and_no_lock_is_left(tmp_path):
    (count := tmp_path / "count").write_text("0")

    def add(_):
        with taking_turns(count):
            before = int(count.read_text())
            time.sleep(0.001)
            count.write_text(str(before + 1))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(add, range(100)))
    assert count.read_text() == "100" and os.listdir(tmp_path) == ["count"]
