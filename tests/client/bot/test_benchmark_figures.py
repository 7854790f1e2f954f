from tests.benchmarks.bots.figures import share


def test_interval_matches_the_binomial_for_independent_trials():
    assert share((trial, trial % 2) for trial in range(400)) == "50.0% (45–55)"


def test_repeating_a_groups_trials_does_not_narrow_the_interval():
    once = [(group, group % 2) for group in range(40)]
    assert share(once * 50) == share(once)
