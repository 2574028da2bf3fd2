// Turns a mouse or a finger on the chart into gestures in data coordinates.

const REACH = { mouse: 14, touch: 24 };
const TAP_SLACK = 5;
const DOUBLE_TAP_MS = 450;

export function watchGestures(chart, report, signal) {
  const { element } = chart;
  const on = (type, listener) => element.addEventListener(type, listener, { passive: false, signal });
  let press, lastTap;

  function pixel(event) {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  // The nearest thing to hold; failing that, a panel to paint on or to add a point to.
  function find(at, pointerType) {
    let nearest = REACH[pointerType] ?? REACH.mouse;
    let held, surface;
    for (const panel of chart.panels) {
      for (const grip of panel.grips) {
        if (grip.kind !== "handle" && panel.contains(at)) surface = { panel, grip };
        grip.x?.forEach((x, index) => {
          const [across, down] = panel.toPixel([x, grip.y[index]]);
          const distance = Math.hypot(across - at[0], down - at[1]);
          if (distance > nearest) return;
          nearest = distance;
          held = { panel, grip, handle: grip.ids[index], offset: [across - at[0], down - at[1]] };
        });
      }
    }
    return held ?? surface;
  }

  const takesDrag = (found) => Boolean(found?.offset || found?.grip.kind === "paint");

  function send(kind, at, done) {
    const { panel, grip, handle, offset = [0, 0] } = press;
    const point = panel.toData([at[0] + offset[0], at[1] + offset[1]]);
    const path = kind === "paint" && press.point ? [press.point, point] : [point];
    press.point = point;
    report({ control: grip.control, gesture: { kind, handle, path }, done });
  }

  on("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const at = pixel(event);
    const found = find(at, event.pointerType);
    press = found && { ...found, start: at, at };
    if (!press) return;
    element.setPointerCapture(event.pointerId);
    if (press.grip.kind === "paint") send("paint", at, false);
  });

  // Only a finger that has hold of something keeps the page from scrolling.
  on("touchstart", (event) => takesDrag(press) && event.preventDefault());

  on("pointermove", (event) => {
    const at = pixel(event);
    if (!press) {
      const found = find(at, event.pointerType);
      element.style.cursor = found?.offset ? "grab" : found ? "crosshair" : "";
      return;
    }
    if (!event.isPrimary) return;
    press.at = at;
    press.moved ||= Math.hypot(at[0] - press.start[0], at[1] - press.start[1]) > TAP_SLACK;
    if (press.grip.kind === "paint") send("paint", at, false);
    else if (press.offset && press.moved) send("move", at, false);
  });

  function end(event) {
    if (!press || !event.isPrimary) return;
    const { grip, offset, moved, handle, at } = press;
    if (grip.kind === "paint") send("paint", at, true);
    else if (offset && moved) send("move", at, true);
    else if (grip.kind === "points" && !moved && event.type === "pointerup") {
      const again = event.timeStamp - lastTap?.time < DOUBLE_TAP_MS;
      const nearby = again && Math.hypot(at[0] - lastTap.at[0], at[1] - lastTap.at[1]) < REACH.mouse;
      if (offset && again && lastTap.handle === handle) send("remove", at, true);
      else if (!offset && !nearby) send("add", at, true);
      lastTap = { handle, at, time: event.timeStamp };
    }
    press = undefined;
  }
  on("pointerup", end);
  on("pointercancel", end);
}
