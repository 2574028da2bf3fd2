// Watches Streamlit's own sliders, which say nothing themselves until they are let go.
// It relies on `.st-key-<name> input[type=range]` and its aria-valuetext; a browser test guards both.

const SETTLE_MS = 300;

export class Sliders {
  scales = {};
  reported = {};

  constructor(report, signal) {
    this.report = report;
    const on = (type, listener) => addEventListener(type, listener, { capture: true, signal });
    for (const type of ["pointerdown", "keydown", "input"]) {
      on(type, (event) => {
        this.touched = Object.keys(this.scales).find((n) => event.target.closest?.(`.st-key-${n}`));
        if (type === "pointerdown") this.held = Boolean(this.touched);
      });
    }
    for (const type of ["pointerup", "pointercancel"]) on(type, () => this.release());

    const observer = new MutationObserver(() => this.look());
    observer.observe(document.body, { subtree: true, attributeFilter: ["aria-valuetext"] });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.timer);
    });
  }

  // After a rerun: these are the values that its picture shows.
  reset(scales, values) {
    this.scales = scales;
    this.reported = { ...values };
    this.look();
  }

  // The slider in the hand is reported at once. Another may only be catching up with a rerun,
  // so it is reported if it still differs a moment later.
  look() {
    if (this.touched) this.check(this.touched);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => Object.keys(this.scales).forEach((n) => this.check(n)), SETTLE_MS);
  }

  check(name) {
    const input = document.querySelector(`.st-key-${name} input[type=range]`);
    const scale = this.scales[name];
    if (!input || !scale) return;
    const value = scale.stops ? scale.stops[input.ariaValueText] : input.valueAsNumber;
    // A link may give a value between the steps, which the slider can only show rounded.
    if (!(Math.abs(value - this.reported[name]) > 0.501 * (scale.step ?? 0))) return;
    this.reported[name] = value;
    const action = { control: name, value, done: !(this.held && name === this.touched) };
    if (!action.done) this.preview = action;
    this.report(action);
  }

  release() {
    this.held = false;
    if (this.preview) this.report({ ...this.preview, done: true });
    this.preview = undefined;
  }
}
