// Hands figures to Plotly, and gives it as little to do as will show them.

const CONFIG = { staticPlot: true, typesetMath: false };
const MOVE = { mode: "immediate", transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
// All that a `Panel` puts into a scatter trace. A test holds the panels to this list.
const IN_USE = ["x", "y", "mode", "fill", "fillcolor", "line", "marker", "text", "textfont"];

export const plotlyLoaded = new Promise((resolve, reject) => {
  const src = new URL("plotly.min.js", import.meta.url);
  const script = Object.assign(document.createElement("script"), { src });
  Object.assign(script, { onload: resolve, onerror: reject });
  document.head.append(script);
});

export class Plot {
  constructor(element) {
    this.element = element;
  }

  // Moving the marks alone takes a third less time than a whole redraw.
  draw(data, layout, passing) {
    const { element } = this;
    const frame = JSON.stringify([layout, data.map(withoutPlaces)]);
    const canMove = passing && frame === this.frame && data.every(({ type }) => type === "scatter");
    // Without data, this drops a move that Plotly has yet to make.
    if (canMove || this.moved) Plotly.animate(element, canMove ? { data } : [], MOVE).catch(() => {});
    if (!canMove) Plotly.react(element, data, layout, CONFIG);
    Object.assign(this, { frame, moved: canMove });
    trimSchema(element);
  }

  close() {
    window.Plotly?.purge(this.element);
  }
}

const withoutPlaces = ({ x, y, meta, marker, textfont, ...style }) => [
  style,
  ...[marker, textfont].map((sized) => ({ ...sized, size: 0 })),
];

// For every trace of every picture, Plotly searches all of its several hundred possible attributes
// for arrays: a fifth of its time in a drag. If it keeps them elsewhere one day, this does nothing.
function trimSchema(element) {
  const scatter = element._fullData?.find(({ type }) => type === "scatter")?._module;
  if (!scatter?.attributes?.marker?.colorbar) return;
  const kept = Object.fromEntries(IN_USE.map((name) => [name, scatter.attributes[name]]));
  const { colorbar, ...marker } = kept.marker;
  scatter.attributes = { ...kept, marker };
}
