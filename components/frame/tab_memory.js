// Keeps the token of the visitor's own data, never the data, for as long as the tab lives.
// It speaks only to a new session, since speaking causes a rerun.

const KEY = "samplewise-own";

export default function ({ data, setStateValue }) {
  if (data.token) globalThis.samplewiseOwn = data.token;
  let token = globalThis.samplewiseOwn;
  try {
    if (token) sessionStorage.setItem(KEY, token);
    else token = sessionStorage.getItem(KEY);
  } catch {
    // Storage is switched off, so the data will outlast a reconnection but not a reload.
  }
  if (!data.asking || !(token || data.waiting)) return;
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  const resumed = Boolean(globalThis.samplewiseOwn || document.wasDiscarded || arrival !== "navigate");
  setStateValue("recalled", { token: token ?? "", resumed, query: location.search.slice(1) });
}
