from tests.club.conftest import table, toy

__all__ = ["table", "toy"]
