import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_equal
from sklearn import model_selection as sk

from mlcourse import splits

seeds = st.integers(0, 999)
classes = st.lists(st.integers(5, 25), min_size=2, max_size=4).flatmap(
    lambda counts: st.permutations(np.repeat(list("dbca")[: len(counts)], counts).tolist())
)


@given(classes, st.integers(2, 5), seeds, st.booleans())
@pytest.mark.parametrize("name", ["KFold", "StratifiedKFold", "GroupKFold"])
def test_folds_partition_the_rows_as_scikit_learn_does(name, y, k, seed, shuffle):
    groups = np.random.RandomState(seed).permutation(len(y)) % 7 if name == "GroupKFold" else None
    options = {"shuffle": shuffle, "random_state": seed if shuffle else None}
    ours = list(getattr(splits, name)(k, **options).split(y, y, groups))
    assert sorted(np.concatenate([test for _, test in ours])) == list(range(len(y)))
    assert all(sorted([*train, *test]) == list(range(len(y))) for train, test in ours)
    if groups is not None:
        assert not any(set(groups[train]) & set(groups[test]) for train, test in ours)
    if shuffle or groups is None:  # without shuffling, groups of equal size may tie either way
        assert_equal(ours, list(getattr(sk, name)(k, **options).split(y, y, groups)))


@given(classes, seeds, st.booleans())
def test_a_split_has_scikit_learns_rows(y, seed, stratified):
    options = {"test_size": 0.375, "random_state": seed, "stratify": y if stratified else None}
    rows = np.arange(len(y))
    assert_equal(
        splits.train_test_split(rows, y, **options), sk.train_test_split(rows, y, **options)
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ShuffleSplit", {"random_state": 3}),
        ("StratifiedShuffleSplit", {"random_state": 3, "train_size": 20, "test_size": 9}),
        ("LeaveOneOut", {}),
        ("TimeSeriesSplit", {}),
        ("TimeSeriesSplit", {"n_splits": 3, "gap": 2, "test_size": 5, "max_train_size": 11}),
    ],
)
def test_other_splitters_have_scikit_learns_rows(name, options):
    y = np.arange(43) % 3
    ours, theirs = getattr(splits, name)(**options), getattr(sk, name)(**options)
    assert_equal(list(ours.split(y, y)), list(theirs.split(y, y)))
    assert ours.get_n_splits(y) == theirs.get_n_splits(y)


@given(classes, seeds)
def test_three_parts_partition_the_rows_and_keep_the_mix(y, seed):
    y = np.array(y * 2)
    parts = splits.train_validation_test_split(np.arange(len(y)), random_state=seed, stratify=y)
    assert sorted(np.concatenate(parts)) == list(range(len(y)))
    for part in parts:
        assert all(abs(sum(y[part] == c) - np.mean(y == c) * len(part)) < 2 for c in set(y))


def test_a_share_that_is_a_whole_number_of_rows_gives_that_many():
    for m in (90, 100, 300):
        for percent in (p for p in range(1, 100) if p * m % 100 == 0):
            rows, wanted = np.arange(m), percent * m // 100
            assert len(splits.train_test_split(rows, test_size=percent / 100)[1]) == wanted
            assert len(splits.train_test_split(rows, train_size=percent / 100)[0]) == wanted
    assert list(map(len, splits.train_validation_test_split(range(100)))) == [60, 20, 20]


def test_splitters_shuffle_the_same_way_every_time():
    first, again = (next(splits.KFold().split(range(50)))[1].tolist() for _ in range(2))
    assert first == again != list(range(10))


def test_a_dataframe_is_split_by_position():
    table = pd.DataFrame({"a": range(8)}, index=range(8)[::-1])
    train, _, labels, _ = splits.train_test_split(table, list(range(8)))
    assert train["a"].tolist() == labels


def test_stratified_remainders_are_spread_over_the_folds():
    y = [0] * 7 + [1] * 7
    assert [len(test) for _, test in splits.StratifiedKFold(3).split(y, y)] == [5, 5, 4]


def test_a_class_rarer_than_k_is_named():
    y = [0] * 8 + [1] * 2
    with pytest.warns(UserWarning, match="Class 1 has only 2"):
        list(splits.StratifiedKFold(4).split(y, y))


@given(st.integers(2, 40), seeds)
def test_the_bootstrap_holds_out_exactly_the_rows_not_drawn(m, seed):
    pairs = list(splits.Bootstrap(10, random_state=seed).split(range(m)))
    assert len(pairs) == 10
    for drawn, out in pairs:
        assert len(drawn) == m and len(out) and set(out) == set(range(m)) - set(drawn)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: splits.train_test_split(range(9), test_size=0), "empty"),
        (lambda: splits.train_test_split(range(9), test_size=1.0), "empty"),
        (lambda: splits.train_test_split(range(9), test_size=0.95), "empty"),
        (lambda: splits.train_test_split(range(9), test_size=0.6, train_size=0.6), "of 9 rows"),
        (lambda: splits.train_test_split(range(9), range(8)), "Unequal"),
        (lambda: splits.train_test_split([]), "empty"),
        (lambda: splits.train_test_split(range(9), stratify=list("aaaabbbbc")), "'c' has one row"),
        (lambda: splits.train_validation_test_split(range(9), test_size=0.8), "training set empty"),
        (lambda: splits.KFold(1), "at least 2"),
        (lambda: list(splits.KFold(5).split(range(3))), "3 rows"),
        (lambda: list(splits.GroupKFold(3).split(range(4), groups=[1, 1, 2, 2])), "2 groups"),
        (lambda: list(splits.TimeSeriesSplit(5).split(range(4))), "too few"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
