import { executeServerCommand } from '@web/test-runner-commands';

let test;
// The benchmarks share some test code, and have no Mocha.
globalThis.beforeEach?.(function () {
  test = this.currentTest;
});

/** Runs one of the actions in web-test-runner.config.js, or skips the test if the driver can't. */
export async function drive(action, value) {
  const answer = await executeServerCommand(action, { value });
  if (!answer.cannot) return answer.value;
  console.log(`Skipped, since this browser's driver can't ${answer.cannot}: ${test.title}`);
  test.skip();
}

export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
