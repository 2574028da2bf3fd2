// Titles and labels, laid over the marks. Labels stay inside their panel and off each other.

const LINE = 1.2;
const GAP = 0.35;
// For each side: how far across and down the label's own box is shifted, and the way it gives.
const SIDES = {
  above: [-0.5, -1, -1],
  below: [-0.5, 0, 1],
  left: [-1, -0.5, 1],
  right: [0, -0.5, 1],
  centre: [-0.5, -0.5, 1],
};

const ruler = document.createElement("canvas").getContext("2d");

export function writeText(layer, panels, { width, height, em, fontFamily }, colour) {
  ruler.font = `600 ${em}px ${fontFamily}`;
  const line = LINE * em;
  const spans = [];
  const write = (className, textContent, left, top, style = "") => {
    if (!textContent) return;
    const span = Object.assign(document.createElement("span"), { className, textContent });
    span.style.cssText = `left:${left}px;top:${top}px;${style}`;
    spans.push(span);
  };

  for (const panel of panels) {
    const { left, right, top, bottom, box } = panel;
    write("sw-title", panel.title, left, top - 1.35 * em, `max-width:${box[1] * width - left}px`);
    write("sw-axis", panel.xTitle, left, box[3] * height - 1.3 * em, `width:${panel.width}px`);
    const upright = `width:${(box[3] - box[2]) * height}px;transform:rotate(-90deg)`;
    write("sw-axis", panel.yTitle, box[0] * width, box[3] * height, upright);

    const taken = [];
    for (const label of panel.labels) {
      const [x, y] = panel.toPixel(label.at);
      if (x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1) continue;
      const long = ruler.measureText(label.text).width;
      const [across, down, way] = SIDES[label.side];
      const shift = (share, size) => share * size + (2 * share + 1) * GAP * em;
      const start = clamp(x + shift(across, long), left, right - long);
      const rows = [0, 1, -1, 2, -2, 3, -3].map((step) =>
        clamp(clamp(y + shift(down, line), top, bottom - line) + step * way * line, top, bottom - line),
      );
      const clear = (row) =>
        taken.every(([a, b, c]) => start > b + 3 || start + long < a - 3 || Math.abs(row - c) > line - 1);
      const row = rows.find(clear);
      if (row === undefined) continue;
      taken.push([start, start + long, row]);
      write("sw-label", label.text, start, row, `--mark:${colour(label.colour)}`);
    }
  }
  layer.replaceChildren(...spans);
}

export function writeAdvice(layer, textContent) {
  const className = "sw-advice";
  layer.replaceChildren(Object.assign(document.createElement("span"), { className, textContent }));
}

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
