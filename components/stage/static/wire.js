// The two live routes. A failure gives no picture rather than an error.

const PATIENCE_MS = 20000;

const post = (route, order, signal) =>
  fetch(new URL(`../${route}`, import.meta.url), {
    method: "POST",
    body: JSON.stringify(order),
    signal,
  });

export async function askOne(order) {
  try {
    const response = await post("picture", order, AbortSignal.timeout(PATIENCE_MS));
    const serverMs = Number(response.headers.get("Server-Timing")?.split("dur=")[1] ?? 0);
    return response.ok ? { ...(await response.json()), serverMs } : null;
  } catch {
    return null;
  }
}

export async function* askMany(order, signal) {
  try {
    const response = await post("pictures", order, signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let part; response.ok && !(part = await reader.read()).done; ) {
      const events = (unread + part.value).split("\n\n");
      unread = events.pop();
      for (const [index, event] of events.entries()) {
        const picture = JSON.parse(event.slice("data: ".length));
        // Every frame of an animation counts, but of partial results only the newest.
        if (picture.hold || index === events.length - 1) yield picture;
      }
    }
  } catch {
    return;
  }
}
