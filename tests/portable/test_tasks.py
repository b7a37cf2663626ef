"""Coroutines that are driven by hand."""

from yahtzee.ui.tasks import Tasks, Wait


class Bench:
    def __init__(self):
        self.tasks = Tasks(lambda: None)
        self.resumes = []
        self.log = []

    async def job(self, name, midway=lambda: None):
        try:
            self.log.append(await Wait(self.resumes.append))
            midway()
            self.log.append(await Wait(self.resumes.append))
        finally:
            self.log.append(name + " ended")


def test_a_task_gets_each_result_and_then_ends():
    bench = Bench()
    bench.tasks.start(bench.job("a"), "job")
    bench.resumes[0](1)
    assert bench.tasks.has("job")
    bench.resumes[1](2)
    assert (bench.log, bench.tasks.has("job")) == ([1, 2, "a ended"], False)


def test_a_task_replaces_its_namesake_which_is_never_resumed():
    bench = Bench()
    for name in "ab":
        bench.tasks.start(bench.job(name), "job")
    bench.resumes[0]("stale")
    bench.resumes[1]("fresh")
    assert bench.log == ["a ended", "fresh"]


def test_a_task_that_closes_its_own_screen_stops_at_its_next_wait():
    bench = Bench()
    bench.tasks.start(bench.job("a", bench.tasks.close))
    bench.resumes[0](1)
    bench.tasks.start(bench.job("late"))
    assert (bench.log, len(bench.resumes)) == ([1, "a ended"], 1)
