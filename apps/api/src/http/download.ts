import { StreamableFile } from '@nestjs/common';

/** An answer that a browser saves, and never shows as a page of this service. */
export function download(bytes: Uint8Array, type: string, name: string): StreamableFile {
  return new StreamableFile(bytes, {
    type,
    disposition: `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"`,
  });
}
