/** A failure with a stable `code`, and a message that gives the cause and the remedy. */
export class OnedrawError extends Error {
  override name = 'OnedrawError';

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** Wraps anything that was thrown, unless it is already one of ours. */
  static from(thrown: unknown, code: string, context: string): OnedrawError {
    if (thrown instanceof OnedrawError) return thrown;
    const reason = thrown instanceof Error ? thrown.message : String(thrown);
    return new OnedrawError(code, `${context}: ${reason}`, { cause: thrown });
  }
}

/** A user's value as it appears in a message, cut short if it is long. */
export function quote(value: unknown): string {
  const text = String(value);
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
