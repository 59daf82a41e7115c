import pytest

pytest.register_assert_rewrite(*(f"tests.registry.{name}" for name in ("controls", "game_night", "pages", "themes")))
