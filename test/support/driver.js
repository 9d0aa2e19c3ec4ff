import { executeServerCommand } from '@web/test-runner-commands';

/** Runs one of the actions in web-test-runner.config.js. */
export const drive = async (action, value) => (await executeServerCommand(action, { value })).value;

export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
