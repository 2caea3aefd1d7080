/** The timers of all the clients at a table. They go off in real time, unless a test lets time elapse at once. */
export class Clock {
  #timers = new Map();
  #lastId = 0;
  #skipped = 0;

  get #now() {
    return performance.now() + this.#skipped;
  }

  start(run, delay, repeats) {
    this.#arm(++this.#lastId, { run, delay, repeats, due: this.#now + delay });
    return this.#lastId;
  }

  clear(id) {
    clearTimeout(this.#timers.get(id)?.handle);
    this.#timers.delete(id);
  }

  #arm(id, timer) {
    this.clear(id);
    this.#timers.set(id, { ...timer, handle: setTimeout(() => this.#goOff(id), Math.max(0, timer.due - this.#now)) });
  }

  #goOff(id) {
    const timer = this.#timers.get(id);
    if (timer.repeats) this.#arm(id, { ...timer, due: this.#now + Math.max(1, timer.delay) });
    else this.clear(id);
    timer.run();
  }

  #skipTo(time) {
    this.#skipped += Math.max(0, time - this.#now);
    for (const [id, timer] of [...this.#timers]) this.#arm(id, timer);
  }

  /** Runs the timers that are due within this time, in order, and lets the table `settle` after each. */
  async elapse(ms, settle) {
    const end = this.#now + ms;
    for (;;) {
      await settle();
      const [next] = [...this.#timers].filter(([, { due }]) => due <= end).sort(([, a], [, b]) => a.due - b.due);
      this.#skipTo(next?.[1].due ?? end);
      if (!next) return;
      this.#goOff(next[0]);
    }
  }
}
