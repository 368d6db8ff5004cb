"""The solver's times beside the plain baseline's: `python -m bench.solver`. Takes two minutes.

Each solve has a fresh process, so that its peak memory is its own. Compiling isn't timed.
"""

import resource
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter

from bench import solver_baseline
from prial.analysis.solver import TARGET, solve
from prial.analysis.solver.learner import learn

WARM_UP_STACK = 4


def plain(stack):
    return solver_baseline.solve(stack, TARGET)


def one_thread(stack):
    return _figures(learn(stack, TARGET, threads=1))


def all_cores(stack):
    return _figures(solve(stack, TARGET))


def _figures(solution):
    return solution.value, solution.exploitability, solution.iterations


def _measure(solver, stack):
    solver(WARM_UP_STACK)
    started = perf_counter()
    figures = solver(stack)
    seconds = perf_counter() - started
    return *figures, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def main():
    print("| solver | stack | value | exploitability | iterations | seconds | GB | against plain |")
    print("| --- " * 8 + "|")
    plain_seconds = {}
    runs = [(plain, 10), (one_thread, 10), (all_cores, 10), (all_cores, 20)]
    for solver, stack in runs:
        with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
            figures = pool.submit(_measure, solver, stack).result()
        value, exploitability, iterations, seconds, gigabytes = figures
        if solver is plain:
            plain_seconds[stack] = seconds
        ratio = f"{plain_seconds[stack] / seconds:.0f}×" if stack in plain_seconds else ""
        print(
            f"| {solver.__name__.replace('_', ' ')} | {stack} | {value:.4f} | {exploitability:.5f}"
            f" | {iterations} | {seconds:.1f} | {gigabytes:.2f} | {ratio} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
