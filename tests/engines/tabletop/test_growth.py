import sys

from benchmarks.tabletop import costs


def lines_run(run, command):
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        run(command)
    finally:
        sys.settrace(before)
    return count


def test_no_command_does_work_that_grows_with_the_square_of_the_cards():
    small, large = costs(60, lines_run), costs(240, lines_run)
    assert [name for name in small if large[name] > 4.2 * small[name]] == []
