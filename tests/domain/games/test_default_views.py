import pytest

from domain import games
from domain.games.default_views import default_views


def shape(schema):
    """A schema without its prose."""
    if isinstance(schema, dict):
        return {key: shape(value) for key, value in schema.items() if key != "description"}
    return [shape(item) for item in schema] if isinstance(schema, list) else schema


@pytest.mark.parametrize("name", games.names_with("views"))
def test_the_written_views_are_those_that_follow_from_the_rules(name):
    """This holds both to account: neither can gain, lose or reorder a field unnoticed."""
    written, derived = vars(games.views(name)), vars(default_views(games.game(name)))
    for role in written.keys() - {"game"}:
        assert list(written[role].model_fields) == list(derived[role].model_fields)
        assert shape(written[role].model_json_schema()) == shape(derived[role].model_json_schema())
