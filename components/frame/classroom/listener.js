// Reports that the class room has changed, and keeps the cookie by which this browser is known.

const RETRY_MS = 1500;
const LEAST_GAP_MS = 700;
const CALM_MS = 350;
const DAY = 24 * 60 * 60;

export default function ({ data, setStateValue }) {
  const root = new URL(".", document.baseURI);
  // A course page that embeds the app can be given a cookie only over https.
  const reach = root.protocol === "https:" ? "SameSite=None; Secure; Partitioned" : "SameSite=Lax";
  document.cookie = `${data.cookie}; Path=${root.pathname}; Max-Age=${7 * DAY}; ${reach}`;

  const ear = (globalThis.samplewiseEar ??= newEar());
  if (data.round && data.round !== ear.round) document.querySelector(".stMain")?.scrollTo(0, 0);
  Object.assign(ear, { round: data.round, shown: data.signal });
  ear.report = (news) => setStateValue("news", news);
  ear.tune(data.query && new URL(`live/class?${data.query}`, root).href.replace(/^http/, "ws"));
}

function newEar() {
  let address, socket, heard, timer, retry, held, wasCutOff;
  let [reportedAt, busyAt] = [0, 0];

  function connect() {
    clearTimeout(retry);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = address && new WebSocket(address);
    if (!socket) return;
    socket.onmessage = ({ data }) => {
      heard = data;
      pass();
    };
    socket.onclose = () => (retry = setTimeout(reconnect, RETRY_MS * (1 + Math.random())));
  }

  // The server may have forgotten this session, and then only a whole rerun brings the bar to life.
  function reconnect() {
    wasCutOff = true;
    connect();
  }

  // Not while something is held, since a rerun would redraw the picture under the hand. Nor on the
  // heels of a press or of another run, whose new values it would overwrite with the old ones.
  function pass() {
    clearTimeout(timer);
    if (!heard || (heard === ear.shown && !wasCutOff) || held) return;
    const isRunning = document.querySelector("[data-test-script-state=running]");
    if (isRunning && !wasCutOff) busyAt = Math.max(busyAt, Date.now() - CALM_MS / 2);
    const wait = Math.max(reportedAt + LEAST_GAP_MS, busyAt + CALM_MS) - Date.now();
    if (wait > 0) return void (timer = setTimeout(pass, wait));
    reportedAt = Date.now();
    ear.report({ signal: heard, at: reportedAt });
    heard = wasCutOff = undefined;
  }

  function hold(event) {
    held = event.type === "pointerdown" && Boolean(event.target.closest?.(".stSlider, .sw-chart"));
    busyAt = Date.now();
    pass();
  }
  for (const type of ["pointerdown", "pointerup", "pointercancel", "keyup"]) addEventListener(type, hold, true);
  // A phone that has slept may not know that its socket is dead.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());

  const ear = {
    tune(wanted) {
      if (wanted === address) return;
      [address, heard] = [wanted, undefined];
      connect();
    },
  };
  return ear;
}
