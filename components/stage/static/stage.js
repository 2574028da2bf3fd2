// The stage shows pictures that Python made, and reports what the hand does. It holds no statistics.
//
// A slider or a gesture asks the live route for its picture, which needs no Streamlit rerun. What
// Streamlit's own widgets cannot tell it is kept as `owed` and handed in until a receipt comes back.

import { Chart } from "./chart.js";
import { watchGestures } from "./gestures.js";
import { Previews } from "./previews.js";
import { Sliders } from "./sliders.js";
import { askMany, askOne } from "./wire.js";

const HAND_IN_AFTER_MS = 150;
const PART_DRAWN_AFTER_MS = 300;
const OFFLINE = "The picture could not be updated. Check the connection, then try again.";

let stage;

export default async function (component) {
  const root = component.parentElement.querySelector(".sw-stage");
  if (stage?.root !== root) {
    stage?.close();
    stage = new Stage(root);
  }
  const mounted = stage;
  mounted.setTriggerValue = component.setTriggerValue;
  await mounted.chart.ready;
  mounted.receive(JSON.parse(new TextDecoder().decode(component.data)));
  // Streamlit also calls this when a rerun overtakes this call, while the stage is still in use.
  return () => root.isConnected || mounted.close();
}

class Stage {
  queue = [];
  owed = {};
  receipt = 0;
  listeners = new AbortController();

  constructor(root) {
    const { signal } = this.listeners;
    this.root = root;
    this.chart = new Chart(root, signal);
    this.previews = new Previews(
      (action) => askOne({ ...this.run.order, texts: this.texts, ...action }),
      (picture) => (picture ? this.chart.show(picture, true) : this.chart.say(OFFLINE)),
    );
    this.sliders = new Sliders((action) => this.act(action), signal);
    watchGestures(this.chart, (action) => this.act(action), signal);
  }

  close() {
    this.listeners.abort();
    this.previews.stop();
    this.stream?.abort();
    clearTimeout(this.handInTimer);
    if (stage === this) stage = undefined;
  }

  // A Streamlit rerun has ended, or the theme has changed.
  receive(run) {
    const last = this.run;
    this.chart.setTheme(run.dark);
    if (run.run === last?.run) return this.chart.redraw();
    const isShown = this.shows(run);
    if (!isShown) this.stream?.abort();
    this.previews.stop();
    this.root.dataset.part = run.part;
    if (run.part && run.part !== last?.part) setTimeout(showOpenPart, PART_DRAWN_AFTER_MS);

    // Being sent somewhere by the teacher is a new page, even if it is the same one.
    const samePage = last?.order.page === run.order.page && last.sendings === run.sendings;
    if (samePage && run.session !== last.session) {
      // The server forgot this visitor, and started again from the address that they came in by.
      this.owed = { ...changes(run.picture.texts, this.texts), ...this.texts };
      this.run = { ...run, order: { ...run.order, view: last.order.view } };
      return this.handIn(last.order.own);
    }
    const sameView = samePage && last.order.view === run.order.view;
    if (!sameView) this.queue = [];
    if (!sameView || (run.receipt === this.receipt && !this.unsent)) this.owed = {};
    this.run = run;
    this.texts = withChanges(run.picture.texts, this.owed);
    this.sliders.reset(run.scales, run.picture.sliders);

    if (this.busy || this.queue.length) return;
    if (Object.keys(this.owed).length) return this.act({ done: true });
    this.showAddress(run.picture.query);
    if (isShown) return;
    const animate = run.before !== null && !prefersStill();
    if (!animate) this.chart.show(run.picture);
    if (animate || run.picture.progress < 1) this.play(animate ? run.before : null, run.picture);
  }

  // A rerun that changes nothing in the picture must not cut an animation short, or restart a study.
  shows(run) {
    const { picture } = this.chart;
    const isWhole = (picture && this.playing && !this.stream.signal.aborted) || (picture?.progress === 1 && !picture.hold);
    const subject = ({ session, order }) => JSON.stringify([session, order]);
    if (!isWhole || run.before !== null || subject(run) !== subject(this.run)) return false;
    return !Object.keys(changes(picture.texts, run.picture.texts)).length;
  }

  // What changes the settings is asked one request at a time. While one is out, a newer move
  // replaces an older one.
  act(action) {
    this.stream?.abort();
    clearTimeout(this.handInTimer);
    const isPreview = "value" in action && !action.done;
    if (isPreview && !this.busy && !this.queue.length) return this.previews.want(action);
    this.previews.stop();
    const waiting = this.queue.at(-1);
    if (waiting && waiting.control === action.control && !(waiting.gesture && waiting.done)) {
      this.queue.pop();
      if (action.gesture?.kind === "paint") action.gesture.path.unshift(...waiting.gesture.path);
    }
    this.queue.push(action);
    this.askNext();
  }

  async askNext() {
    if (this.busy || !this.queue.length) return;
    this.busy = true;
    const { run } = this;
    const action = this.queue.shift();
    const picture = await askOne({ ...run.order, texts: this.texts, ...action });
    this.busy = false;
    if (this.listeners.signal.aborted) return;

    if (run !== this.run) {
      // A rerun came in between, so the answer is for settings that no longer hold.
      const sameView = ["page", "view"].every((part) => run.order[part] === this.run.order[part]);
      this.queue.unshift(sameView ? action : { done: true });
      return this.askNext();
    }
    if (picture && (action.done || action.gesture)) this.keep(picture, action);
    this.askNext(); // Before drawing, so that the server works while the browser does.
    if (picture) this.chart.show(picture, !action.done);
    else this.chart.say(OFFLINE);
    if (!action.done || this.busy) return;

    if (picture?.progress < 1) this.play(null, picture);
    if (this.unsent || (!picture && "value" in action)) {
      this.handInTimer = setTimeout(() => this.handIn(), action.gesture ? 0 : HAND_IN_AFTER_MS);
    }
  }

  keep(picture, action) {
    const changed = changes(this.texts, picture.texts);
    const others = Object.keys(changed).filter((name) => name !== action.control);
    const needsRerun =
      action.gesture ||
      others.length ||
      this.run.rerunOnRelease ||
      picture.controls !== this.run.picture.controls ||
      action.control in this.owed;
    if (needsRerun && Object.keys(changed).length) {
      Object.assign(this.owed, changed);
      this.unsent = true;
    }
    this.texts = picture.texts;
    if (action.done) this.showAddress(picture.query);
  }

  handIn(formerOwn) {
    this.unsent = false;
    this.receipt = Date.now();
    const { view } = this.run.order;
    this.setTriggerValue("changes", { receipt: this.receipt, view, texts: this.owed, formerOwn });
  }

  // Shows an animation, or long work as it fills in. Any move stops it, here and on the server.
  async play(before, fallback) {
    const { signal } = (this.stream = new AbortController());
    let last;
    this.playing = true;
    for await (last of askMany({ ...this.run.order, texts: this.texts, before }, signal)) {
      if (signal.aborted) return;
      const held = new Promise((resolve) => setTimeout(resolve, last.hold));
      this.chart.show(last);
      await held;
    }
    if (signal.aborted) return;
    this.playing = false;
    if (last?.progress === 1 && !last.hold) return;
    this.chart.show(fallback);
    if (fallback.progress < 1) this.chart.say(OFFLINE);
  }

  // In place, so that Back leaves the page. Safari refuses more than 100 changes in 10 seconds.
  showAddress(query) {
    const embedding = location.search.split(/[?&]/).filter((part) => /^embed(_options)?=/.test(part));
    const parts = [query, ...embedding].filter(Boolean).join("&");
    const search = parts && `?${parts}`;
    if (search === location.search || !location.pathname.endsWith(`/${this.run.order.page}`)) return;
    try {
      history.replaceState(history.state, "", location.pathname + search);
    } catch {
      clearTimeout(this.addressTimer);
      this.addressTimer = setTimeout(() => this.act({ done: true }), 2000);
    }
  }
}

const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// A part opens under the reading, which may be out of sight.
function showOpenPart() {
  const behavior = prefersStill() ? "instant" : "smooth";
  document.querySelector("[class*=st-key-sw-open-]")?.scrollIntoView({ block: "nearest", behavior });
}

function changes(before, after) {
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
}

function withChanges(texts, changed) {
  return Object.fromEntries(Object.entries({ ...texts, ...changed }).filter(([, t]) => t !== null));
}
