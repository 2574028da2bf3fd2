"""Every view through Streamlit itself."""

from components.controls import Choice, Switch, Typed
from components.controls.basic import Ranged
from components.controls.settings import follow
from components.frame.parts import PARTS
from tests.views import corners, each_view


def widget_of(app, control, settings):
    if not follow(control.enabled, settings):
        return None
    match control:
        case Ranged():
            return (app.select_slider if control.stops(settings) else app.slider)(key=control.name)
        case Typed():
            return app.number_input(key=control.name)
        case Switch(button=False):
            return app.toggle(key=control.name)
        case Choice():
            return (app.segmented_control if control.buttons else app.selectbox)(key=control.name)
    return None


def run_unfolded(app):
    app.session_state["sw-more"] = app.session_state["sw-data"] = True
    return app.run()


@each_view
def test_both_ends_of_every_control(open_app, concept, view):
    app = open_app(concept.path, view=view.slug)
    for before, name, after in corners(view):
        app.visit.start_from(before.given)
        widget = widget_of(run_unfolded(app), before.controls[name], before)
        if widget is None:
            app.visit.start_from(after.given)
        else:
            widget.set_value(getattr(after, name))
        run_unfolded(app)
        assert getattr(app.visit.settings, name) == getattr(after, name)
        assert app.picture["reading"] == view.first(app.visit.settings).reading


@each_view
def test_every_part_opens(open_app, concept, view):
    app = open_app(concept.path, view=view.slug)
    assert app.title[0].value == concept.title
    assert follow(view.hint, view.settings()) in [text.value for text in app.markdown]
    for name, part in PARTS.items():
        app.pills(key="sw-part").set_value(name).run()
        assert not app.exception
        assert app.container(key=f"sw-open-{part.__name__}").children


@each_view
def test_every_step_sets_the_controls(open_app, concept, view):
    app = open_app(concept.path, view=view.slug)
    app.pills(key="sw-part").set_value("Try this").run()
    for number, step in enumerate(view.steps, start=1):
        app.button(key=f"sw-step-{number}").click().run()
        assert app.picture["texts"] == view.settings(step.settings).given
        assert step.notice in [text.value for text in app.markdown]
