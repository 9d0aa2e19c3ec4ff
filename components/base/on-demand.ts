import { OnedrawError } from './onedraw-error.js';

export const codeFailure = (purpose: string, cause: unknown) =>
  OnedrawError.from(
    cause,
    'load-failed',
    `The code that ${purpose} failed to load; check that the package's other files are served beside this one`,
  );

/** Code that is fetched when the first element needs it, and again after a failure. */
export class OnDemand<Code> {
  code?: Code;
  #loading?: Promise<Code>;

  /** @param purpose What it does, for the message if it fails. */
  constructor(
    readonly purpose: string,
    readonly fetch: () => Promise<Code>,
  ) {}

  load(): Promise<Code> {
    return (this.#loading ??= this.fetch().then(
      (code) => (this.code = code),
      (cause) => {
        this.#loading = undefined;
        throw codeFailure(this.purpose, cause);
      },
    ));
  }
}

/** The code that one element is waiting for. A failure counts only if its next snapshot still asks. */
export class Needs {
  readonly #awaited = new Set<object>();
  readonly #failures = new Map<object, OnedrawError>();

  constructor(readonly onSettled: () => void) {}

  /** Throws if the code has just failed to load. */
  ask(part: OnDemand<unknown>): undefined {
    const failure = this.#failures.get(part);
    this.#failures.delete(part);
    if (failure) throw failure;
    if (this.#awaited.has(part)) return;
    this.#awaited.add(part);
    void part
      .load()
      .catch((problem: OnedrawError) => this.#failures.set(part, problem))
      .then(() => {
        this.#awaited.delete(part);
        this.onSettled();
      });
  }

  forgetFailures() {
    this.#failures.clear();
  }
}
