// The base of every object whose changes the page shows. Components follow one with useStore.
export class Listeners<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns the function that removes the listener again. */
  add(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  call(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

export class Store {
  /** Rises with each change. */
  version = 0;
  private readonly subscribers = new Listeners();

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    return this.subscribers.add(listener);
  }

  protected changed(): void {
    ++this.version;
    this.subscribers.call();
  }
}
