import { mascotFile, type MascotOptions } from './mascot/mascot.js';

const made = new Map<string, Promise<File>>();

/** The same File for the same options, so that it is built once and its avatars share a model. */
export function mascot(options: MascotOptions = {}): Promise<File> {
  const key = JSON.stringify(options);
  // Each is built in a task of its own, so that the page can paint in between.
  const file =
    made.get(key) ?? new Promise((next) => setTimeout(next)).then(() => mascotFile(options));
  made.set(key, file);
  return file;
}
