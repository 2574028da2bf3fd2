import orjson
import pytest
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from benchmarks.harness import ROOT


class App(AppTest):
    @property
    def visit(self):
        return self.session_state["sw-visitor"].visit

    @property
    def picture(self):
        """What the stage was sent."""
        assert not self.exception
        components = (each.proto for each in self.get("bidi_component"))
        stage = next(each for each in components if each.component_name == "stage")
        return orjson.loads(stage.bytes)["picture"]


@pytest.fixture
def open_app():
    def open_at(path="home", **parameters):
        app = App(str(ROOT / "components/shell.py"), default_timeout=120)
        # AppTest can switch only to a page that is a file; a page's hash is that of its path.
        app._page_hash = calc_hash(path)
        for name, value in parameters.items():
            app.query_params[name] = value if isinstance(value, list) else str(value)
        app.run()
        assert not app.exception
        return app

    return open_at
