type Handler = ((value: unknown) => unknown) | undefined | null;
type Settle = (value?: unknown) => void;

export interface PromiseRealm {
  readonly Promise: new (executor: (resolve: Settle, reject: Settle) => void) => object;
  /** Runs every pending continuation, and returns the reasons of the rejections that nothing handled. */
  drain(): unknown[];
}

const NONE: unknown[] = [];

/**
 * A Promise whose continuations run when the simulator says so. Node runs its own only after the caller returns,
 * which would make ticks asynchronous and report unhandled rejections too late to pin them on a tick.
 */
export function createPromiseRealm(): PromiseRealm {
  const jobs: (() => void)[] = [];
  const unhandled = new Map<object, unknown>();

  class ScriptPromise {
    #state: "pending" | "fulfilled" | "rejected" = "pending";
    #value: unknown;
    #reactions: (() => void)[] = [];

    constructor(executor: (resolve: Settle, reject: Settle) => void) {
      this.#follow(executor);
    }

    #follow(executor: (resolve: Settle, reject: Settle) => void): void {
      let isDecided = false;
      const once =
        (decide: Settle): Settle =>
        (value) => {
          if (isDecided) return;
          isDecided = true;
          decide(value);
        };
      const reject = once((reason) => this.#settle("rejected", reason));
      const resolve = once((value) => {
        const then = (value as Partial<ScriptPromise> | undefined)?.then;
        if (typeof then === "function") jobs.push(() => this.#follow((...settlers) => then.call(value, ...settlers)));
        else this.#settle("fulfilled", value);
      });
      try {
        executor(resolve, reject);
      } catch (error) {
        reject(error);
      }
    }

    #settle(state: "fulfilled" | "rejected", value: unknown): void {
      this.#state = state;
      this.#value = value;
      if (state === "rejected" && this.#reactions.length === 0) unhandled.set(this, value);
      jobs.push(...this.#reactions.splice(0));
    }

    then(onFulfilled?: Handler, onRejected?: Handler): ScriptPromise {
      unhandled.delete(this);
      return new ScriptPromise((resolve, reject) => {
        (this.#state === "pending" ? this.#reactions : jobs).push(() => {
          const [handler, passOn] = this.#state === "fulfilled" ? [onFulfilled, resolve] : [onRejected, reject];
          try {
            if (handler) resolve(handler(this.#value));
            else passOn(this.#value);
          } catch (error) {
            reject(error);
          }
        });
      });
    }

    catch(onRejected?: Handler): ScriptPromise {
      return this.then(undefined, onRejected);
    }

    finally(cleanUp: () => unknown): ScriptPromise {
      const after = (): ScriptPromise => ScriptPromise.resolve(cleanUp()).then(() => this);
      return this.then(after, after);
    }

    static resolve(value?: unknown): ScriptPromise {
      return value instanceof ScriptPromise ? value : new ScriptPromise((resolve) => resolve(value));
    }

    static reject(reason?: unknown): ScriptPromise {
      return new ScriptPromise((_resolve, reject) => reject(reason));
    }

    // The language's combinators work on any class of this shape.
    static all = Promise.all;
    static allSettled = Promise.allSettled;
    static any = Promise.any;
    static race = Promise.race;
  }

  return {
    Promise: ScriptPromise,
    drain() {
      for (let job = jobs.shift(); job; job = jobs.shift()) job();
      if (unhandled.size === 0) return NONE;
      const reasons = [...unhandled.values()];
      unhandled.clear();
      return reasons;
    },
  };
}
