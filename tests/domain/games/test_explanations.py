from typing import get_args

import pytest

from domain import games
from domain.game import COMPUTER


@pytest.mark.parametrize("name", games.NAMES)
def test_every_rule_changes_the_explanation(name):
    game = games.game(name)
    for rule, field in game.rules.model_fields.items():
        values = get_args(field.annotation) or (field.default, field.default + 1)
        texts = {game.explain(game.rules(**{rule: value}), COMPUTER) for value in values}
        assert len(texts) == len(values), rule


def test_morra_names_the_opponent_and_leaves_out_a_bonus_of_nothing():
    morra = games.game("morra")
    assert morra.explain(morra.rules(round_points=1, bonus_points=0), "your friend") == (
        "Take odds or evens; your friend takes the other. Each round you both show 1 to 10 "
        "fingers. The side that matches the sum wins the round and 1 point. The first to 6 points "
        "wins."
    )
