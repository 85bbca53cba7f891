/** `NAME.schema.json` is where editors expect the output of `quintain schema`. */
const PACK_FILE = /(?<!(^|\.)schema)\.json$|\.ya?ml$/i;

/** Whether a file of this name, in a pack's folder, is part of the pack. */
export function isPackFileName(name: string): boolean {
  return PACK_FILE.test(name);
}

/** Whether a file or folder of this name is passed over, with all that it holds. */
export function isHiddenFromPack(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}
