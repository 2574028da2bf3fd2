// Pictures for a held slider. On a slow link several requests are out at once, so the rate of
// pictures is not bound by the round trip. A server that is busy gets one at a time.

const MOST_OUT = 5;
const GAP_MS = 30;

export class Previews {
  out = 0;
  sent = 0;
  shown = 0;

  constructor(ask, show) {
    Object.assign(this, { ask, show });
  }

  // A newer move replaces one that is waiting.
  want(action) {
    this.waiting = action;
    this.send();
  }

  // Whatever is still on its way is no longer wanted.
  stop() {
    clearTimeout(this.timer);
    this.waiting = undefined;
    this.shown = this.sent;
  }

  async send() {
    clearTimeout(this.timer);
    if (!this.waiting || this.out >= (this.serverMs > GAP_MS ? 1 : MOST_OUT)) return;
    const pause = this.out ? this.sentAt + GAP_MS - performance.now() : 0;
    if (pause > 0) return void (this.timer = setTimeout(() => this.send(), pause));

    const [action, turn] = [this.waiting, ++this.sent];
    Object.assign(this, { waiting: undefined, sentAt: performance.now(), out: this.out + 1 });
    const picture = await this.ask(action);
    Object.assign(this, { serverMs: picture?.serverMs ?? Infinity, out: this.out - 1 });
    this.send(); // Before drawing, so that the server works while the browser does.
    if (turn <= this.shown) return;
    this.shown = turn;
    this.show(picture);
  }
}
