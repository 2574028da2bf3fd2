"""Whatever can be dragged on a chart can also be set from the keyboard."""

from components.controls import CountTable, Points, Sketch
from components.controls.basic import Ranged
from tests.views import each_view, presets


@each_view
def test_each_grip_has_a_slider_or_a_typed_form(concept, view):
    for preset in presets(view):
        settings = view.settings(preset)
        grips = [grip for panel in view.first(settings).figure.panels for grip in panel.grips]
        for name in {name for grip in grips for name in grip["control"].split()}:
            control = settings.shown().get(name)
            assert isinstance(control, Ranged | Points | Sketch | CountTable), (name, preset)
