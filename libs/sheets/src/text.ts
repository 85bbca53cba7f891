import { fileRefusal, type SheetFile } from './grid';

/** The one that a byte-order mark names, or else UTF-8. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export function notText(name: string): Error {
  return fileRefusal(name, 'syntax', `Cannot read ${name}: it is not UTF-8 text. Save it as UTF-8.`);
}

/** The mark is kept, so that the file can be written back with it. */
export function decodeText({ name, bytes }: SheetFile): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw notText(name);
  }
}

export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  return encoding === 'utf-16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
}
