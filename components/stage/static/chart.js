// Draws a picture: its marks with Plotly, and its words as plain text.

import { writeGrid } from "./grid.js";
import { Plot, plotlyLoaded } from "./plot.js";
import { writeAdvice, writeText } from "./text.js";

const SMALLEST_DOT = 3;
const SMALLEST_LETTERED_DOT = 13;

export class Chart {
  panels = [];
  ready = plotlyLoaded;

  constructor(root, signal) {
    const part = (name) => root.querySelector(`.sw-${name}`);
    this.element = part("chart");
    for (const name of ["text", "grid", "keys", "reading", "note"]) this[name] = part(name);
    this.plot = new Plot(part("plot"));
    const observer = new ResizeObserver(() => this.redraw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.plot.close();
    });
  }

  setTheme(darkColours) {
    this.swaps = getComputedStyle(this.element).colorScheme === "dark" ? darkColours : {};
    this.measure();
  }

  // Measured apart from drawing, so that a drag never waits for the page's layout.
  measure() {
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    const { clientWidth: width, clientHeight: height } = this.element;
    this.size = { width, height, em: parseFloat(fontSize), fontFamily };
  }

  redraw() {
    this.measure();
    if (this.picture) this.show(this.picture);
  }

  // A picture that is `passing` is one of a drag, and will be followed by one that stays.
  show(picture, passing = false) {
    this.picture = picture;
    if (writeGrid(this.grid, picture.grid)) this.measure();
    const { width, height, em, fontFamily } = this.size;
    if (!width) return;
    const colour = (hex) => (this.swaps[hex.slice(0, 7)] ?? hex.slice(0, 7)) + hex.slice(7);
    const { data, layout } = recoloured(picture.figure, colour);

    this.panels = picture.panels.map((panel) => place(panel, layout, this.size));
    for (const trace of data) {
      const panel = this.panels.find((each) => trace.xaxis === `x${each.suffix}`);
      fit(trace, panel, layout[`xaxis${panel.suffix}`].range);
    }
    Object.assign(layout, { width, height });
    Object.assign(layout.font, { size: 0.93 * em, family: fontFamily });
    if (!this.panels.length) layout.xaxis = layout.yaxis = { visible: false };
    this.plot.draw(data, layout, passing);

    // With nothing to draw, the reading is advice, and takes the chart's place.
    if (this.panels.length) writeText(this.text, this.panels, this.size, colour);
    else writeAdvice(this.text, picture.reading);
    this.reading.classList.toggle("sw-repeated", !this.panels.length);
    this.keys.replaceChildren(...picture.keys.map((key) => keyElement(key, colour)));
    if (this.reading.textContent !== picture.reading) this.reading.textContent = picture.reading;
    this.say(picture.note);
    const working = picture.progress < 1;
    this.element.style.setProperty("--progress", working ? `${100 * picture.progress}%` : "0%");
    this.element.ariaBusy = working || Boolean(picture.hold);
    this.element.ariaLabel = inWords(picture);
  }

  say(note) {
    this.note.textContent = note;
  }
}

function inWords({ panels, keys, reading }) {
  const axes = panels.find(({ xTitle }) => xTitle);
  const subject = axes ? ` of ${[axes.yTitle, axes.xTitle].filter(Boolean).join(" against ")}` : "";
  return `Chart${subject}. ${keys.map(({ label, text }) => `${label}: ${text}. `).join("")}${reading}`;
}

// Gives a panel its place in pixels, and the means to go between pixels and data.
function place(panel, layout, { width, height, em }) {
  let [left, right, top, bottom] = panel.box.map(
    (edge, side) => edge * (side < 2 ? width : height) + (side % 2 ? -em : em) * panel.inset[side],
  );
  if (panel.square) {
    const spare = (right - left - (bottom - top)) / 2;
    const [across, down] = [Math.max(0, spare), Math.max(0, -spare)];
    [left, right, top, bottom] = [left + across, right - across, top + down, bottom - down];
    const inwards = [across / width, -across / width, down / height, -down / height];
    panel = { ...panel, box: panel.box.map((edge, side) => edge + inwards[side]) };
  }
  const [x, y] = [layout[`xaxis${panel.suffix}`], layout[`yaxis${panel.suffix}`]];
  x.domain = [left / width, right / width];
  y.domain = [1 - bottom / height, 1 - top / height];
  const tickRoom = Math.max(3.5, 1.5 + 0.55 * panel.tickLength) * em;
  x.nticks = Math.max(2, Math.min(14, Math.floor((right - left) / tickRoom) + 1));
  y.nticks = Math.max(3, Math.round((bottom - top) / (4 * em)) + 1);
  const [across, down] = [scale(x, left, right), scale(y, bottom, top)];
  return {
    ...panel,
    ...{ left, right, top, bottom, width: right - left, height: bottom - top },
    contains: ([a, b]) => a >= left && a <= right && b >= top && b <= bottom,
    toPixel: ([a, b]) => [across.toPixel(a), down.toPixel(b)],
    toData: ([a, b]) => [across.toData(a), down.toData(b)],
  };
}

// What depends on the panel's size in pixels: dots that share out its room, and true squares.
function fit(trace, { width, height }, [low, high]) {
  const { cell, widen } = trace.meta ?? {};
  if (cell) {
    const room = Math.min(cell[0] * width, cell[1] * height);
    trace.marker.size = Math.max(SMALLEST_DOT, Math.min(trace.marker.size, room));
  }
  if (trace.text) {
    trace.textfont.size = 0.62 * trace.marker.size;
    if (trace.marker.size < SMALLEST_LETTERED_DOT) trace.mode = "markers";
  }
  if (widen) {
    const panelHeightInX = ((high - low) * height) / width;
    trace.x = trace.x.map((x, index) => (x === null ? null : x + widen[index] * panelHeightInX));
  }
}

function scale({ type, range: [low, high] }, start, end) {
  const log = type === "log";
  const decimals = Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(high - low) + 0.5)));
  return {
    toPixel: (value) => start + ((end - start) * ((log ? Math.log10(value) : value) - low)) / (high - low),
    toData(pixel) {
      const share = Math.min(0.995, Math.max(0.005, (pixel - start) / (end - start)));
      const value = low + share * (high - low);
      return Number(log ? (10 ** value).toPrecision(3) : value.toFixed(decimals));
    },
  };
}

// A copy in the current theme. Arrays of numbers and of tick labels are shared, not copied.
function recoloured(part, colour, key = "") {
  if (typeof part === "string") return key.includes("color") ? colour(part) : part;
  if (part === null || typeof part !== "object") return part;
  if (Array.isArray(part)) {
    const nested = key === "data" || key === "colorscale";
    return nested ? part.map((each) => recoloured(each, colour, key)) : part;
  }
  return Object.fromEntries(Object.entries(part).map(([k, v]) => [k, recoloured(v, colour, k)]));
}

function keyElement(key, colour) {
  const element = document.createElement("div");
  for (const [tag, textContent] of [["dt", key.label], ["dd", key.text]]) {
    element.append(Object.assign(document.createElement(tag), { textContent }));
  }
  if (key.colour) element.style.setProperty("--mark", colour(key.colour));
  return element;
}
