import pytest

from components.classroom import limits, store


@pytest.fixture(autouse=True)
def fresh_store(tmp_path, monkeypatch):
    monkeypatch.setenv(store.SETTING, f"sqlite:///{tmp_path}/classes.sqlite")
    limits.RATES.storage.reset()
