// Keeps what is sent within the server's limit, by holding messages back in order.

// The server takes five seconds' worth at once. A slow link bunches messages up, so this is less.
const burstSeconds = 2;
// The rest of the allowed rate is left for heartbeats.
const share = 0.9;

export class Pacer {
  private readonly waiting: { cost: number; send: () => void }[] = [];
  private readonly interval: number;
  private fullAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** A rate of 0 means that there is no limit. */
  constructor(perSecond: number) {
    this.interval = perSecond > 0 ? 1000 / (perSecond * share) : 0;
  }

  add(cost: number, send: () => void): void {
    if (this.waiting.push({ cost, send }) === 1) this.drain();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.waiting.length = 0;
  }

  private drain(): void {
    for (let next; (next = this.waiting[0]);) {
      const now = Date.now();
      const time = next.cost * this.interval;
      const burst = Math.max(burstSeconds * 1000, time);
      // The upper bound matters only when the clock has been put back.
      this.fullAt = Math.min(Math.max(this.fullAt, now), now + burst);
      const wait = this.fullAt + time - (now + burst);
      if (wait > 0) {
        this.timer = setTimeout(() => this.drain(), Math.ceil(wait));
        return;
      }
      this.fullAt += time;
      this.waiting.shift();
      next.send();
    }
  }
}
