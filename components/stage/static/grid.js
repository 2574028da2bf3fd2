// A scene's table of results, as plain text.

// Says whether the room that it takes has changed. That hangs on its columns alone, not on its
// figures, so the chart beside it holds still during a drag.
export function writeGrid(holder, grid) {
  const columns = String(grid?.header.length ?? "");
  const resized = columns !== holder.style.getPropertyValue("--columns");
  holder.style.setProperty("--columns", columns);
  holder.hidden = !grid;
  if (!grid) return resized;

  const table = document.createElement("table");
  if (grid.title) table.createCaption().textContent = grid.title;
  table.createTHead().insertRow().append(...grid.header.map((text) => cell("th", text, "col")));
  const body = table.createTBody();
  for (const [heading, ...figures] of grid.rows) {
    body.insertRow().append(cell("th", heading, "row"), ...figures.map((text) => cell("td", text)));
  }
  holder.replaceChildren(table);
  return resized;
}

function cell(tag, textContent, scope) {
  return Object.assign(document.createElement(tag), { textContent }, scope && { scope });
}
