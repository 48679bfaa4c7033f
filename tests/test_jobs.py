"""Both runners keep the same promises."""

import os
import sys
import threading
from concurrent.futures import CancelledError

import pytest

from kiosk.base.jobs import Job, Lane, VirtualRunner


def test_a_job_that_hangs_holds_up_only_its_own_lane_and_alone_not_even_that(threads):
    freed = threading.Event()
    try:
        hung = [threads.submit(lane, freed.wait) for lane in (Lane.OWN_THREAD, Lane.CARDS)]
        behind = threads.submit(Lane.CARDS, lambda: "dealt")
        others = [threads.submit(lane, lambda: 1) for lane in Lane if lane is not Lane.CARDS]
        assert [job.result(20) for job in others] == [1] * (len(Lane) - 1)
        assert not any(job.done() for job in (*hung, behind))
    finally:
        freed.set()
    assert behind.result(20) == "dealt"


def test_a_screens_pictures_are_painted_side_by_side(threads):
    meeting = threading.Barrier(2)
    painters = [threads.submit(Lane.PAINT, lambda: meeting.wait(20)) for _ in range(2)]
    assert sorted(job.result(30) for job in painters) == [0, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lower one thread.")
def test_frames_have_priority_over_art_and_notes_and_those_over_the_rest(threads):
    def niceness():
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

    own = niceness()
    lanes = {lane: threads.submit(lane, niceness).result(20) for lane in Lane}
    assert niceness() == own
    assert lanes.pop(Lane.PAINT) == lanes.pop(Lane.SOUND) in (5, max(own, 5))
    assert min(lanes.values()) >= max(own, 10)


def test_closing_finishes_the_writes(threads):
    written = []
    for number in range(50):
        threads.submit(Lane.DISK, lambda number=number: written.append(number), after=60)
    threads.close()
    assert written == list(range(50))


def test_virtual_jobs_work_when_their_time_is_up_and_in_their_lanes_order():
    now, seconds, done = [0], iter((5, 1, 2, 1)), []
    runner = VirtualRunner(lambda: now[0], lambda lane: next(seconds))
    for name, lane in (("slow", Lane.DISK), ("behind", Lane.DISK), ("beside", Lane.CARDS)):
        runner.submit(lane, lambda name=name: done.append((name, now[0])))
    runner.submit(Lane.PAINT, lambda: done.append("cancelled")).cancel()
    for now[0] in range(9):
        runner.advance()
    assert done == [("beside", 2), ("slow", 5), ("behind", 5)]


def test_a_job_can_be_cancelled_until_it_commits():
    early, late = Job(), Job()
    late.commit()
    assert (early.cancel(), late.cancel()) == (True, False)
    late.report(1, 2)
    for go_on in (early.commit, lambda: early.report(1, 2)):
        with pytest.raises(CancelledError):
            go_on()


def test_while_a_screen_is_being_made_dealing_waits_but_painting_speech_and_saving_do_not(threads):
    threads.hold()
    order = []
    dealing = threads.submit(Lane.CARDS, lambda: order.append("card"))
    for lane in (Lane.PAINT, Lane.SPEECH, Lane.SOUND, Lane.DISK):
        threads.submit(lane, lambda: order.append("at once"), after=0.05).result(5)
    threads.release()
    dealing.result()
    assert order == ["at once"] * 4 + ["card"]
