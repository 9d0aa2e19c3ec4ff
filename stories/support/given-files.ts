/** What someone has dropped or picked, by path. */
export type GivenFiles = ReadonlyMap<string, File>;

/** Every file in what was dropped, folders included, by its path. */
async function filesIn(entries: FileSystemEntry[], found = new Map<string, File>()) {
  for (const entry of entries) {
    if (entry.isFile) {
      found.set(
        entry.fullPath,
        await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
      );
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    for (let batch = await next(); batch.length > 0; batch = await next())
      await filesIn(batch, found);
  }
  return found;
}

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

export const droppedFiles = ({ dataTransfer }: DragEvent): Promise<GivenFiles> =>
  filesIn([...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []));

export const pickedFiles = ({ files }: HTMLInputElement): GivenFiles =>
  new Map([...(files ?? [])].map((file) => [`/${file.webkitRelativePath || file.name}`, file]));

/** A `resolveFile` for the file at `path`. */
export const resolverFor = (files: GivenFiles, path: string) => (wanted: string) => {
  const steps = path.split('/').slice(0, -1);
  for (const step of wanted.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  // Files that were picked one by one have lost their folders, so a name alone will do.
  const file =
    files.get(steps.join('/')) ??
    [...files].find(([name]) => baseName(name) === baseName(wanted))?.[1];
  if (!file) throw new Error('drop it together with the others, or drop their whole folder.');
  return file;
};
