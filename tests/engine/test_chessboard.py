import numpy as np
import pytest
from scipy import stats
from sklearn.tree import DecisionTreeClassifier

from stats_engine.best_split import every_cut
from stats_engine.chessboard import Board, chessboard, true_first_gain

_SQUARE = np.random.default_rng(0).random((200_000, 2))


@pytest.mark.parametrize(("crossing", "depth"), [(0.5, 2), (0.5, 5), (0.7, 1)])
def test_accuracy_is_scikit_learns_score_on_fresh_points(crossing, depth):
    board = chessboard(120, crossing, rng=2)
    tree = DecisionTreeClassifier(criterion="entropy", max_depth=depth, random_state=0)
    score = tree.fit(board.points, board.classes).score(_SQUARE, Board(_SQUARE, crossing).classes)
    assert board.greedy_tree(depth).accuracy == pytest.approx(score, abs=0.004)


@pytest.mark.parametrize("seed", range(10))
def test_looking_ahead_sorts_the_sample_perfectly_from_a_first_cut_no_better(seed):
    board = chessboard(60, 0.5, rng=seed)
    tree = board.look_ahead_tree()
    for low, high, label in tree.leaves:
        inside = ((low < board.points) & (board.points <= high)).all(axis=1)
        assert (board.classes[inside] == label).all()
    assert sum((leaf.high - leaf.low).prod() for leaf in tree.leaves) == pytest.approx(1)
    assert tree.first_gain <= board.greedy_tree(2).first_gain + 1e-12


@pytest.mark.parametrize("c", [0.5, 0.6, 0.8])
def test_no_first_cut_beats_the_formula(c):
    mixed = 2 * c * (1 - c)
    formula = stats.entropy([mixed, 1 - mixed], base=2) - stats.entropy([c, 1 - c], base=2)
    assert true_first_gain(c) == pytest.approx(formula, abs=1e-12)
    best = every_cut(_SQUARE[:, 0], Board(_SQUARE, c).classes).gain
    assert best == pytest.approx(formula, abs=0.004)


def test_a_sample_of_one_class_is_not_split():
    tree = Board(np.array([[0.1, 0.2], [0.3, 0.4]]), 0.8).greedy_tree(3)
    assert (len(tree.leaves), tree.first_gain) == (1, 0)
    assert tree.accuracy == pytest.approx(0.8**2 + 0.2**2)
