import { Injectable } from '@nestjs/common';
import type { Content, ContentNotes, ContentSummary, Page, Paging } from '@quintain/contracts';
import { LIMITS, type Diagnostic } from '@quintain/model';
import { LRUCache } from 'lru-cache';
import { newestFirst, storable, storableOrNull, toPage } from './columns';
import { Database } from './database';
import { writeLabels, type Labeled } from './labels';

export type PackFiles = Record<string, string>;

export interface StoredPack {
  readonly version: string;
  readonly files: PackFiles;
}

export interface CheckedPack extends StoredPack {
  readonly diagnostics: readonly Diagnostic[];
  readonly labels: readonly Labeled[];
}

export interface NamedContent {
  readonly version: string;
  /** Set if the name was a ref's. */
  readonly ref: string | null;
}

/** The start of a version, as pages and messages show it. */
const SHORT_VERSION = /^[0-9a-f]{8,15}$/;

const SUMMARY = { version: true, sequence: true, message: true, commit: true, createdAt: true } as const;

function toSummary(row: Omit<ContentSummary, 'createdAt'> & { createdAt: Date }): ContentSummary {
  const { version, message, commit, createdAt } = row;
  return { version, message, commit, createdAt: createdAt.toISOString() };
}

@Injectable()
export class ContentStore {
  /** A version never changes, so this cannot go stale. */
  private readonly recentFiles = new LRUCache<string, PackFiles>({ max: 64, maxSize: 4 * LIMITS.packBytes });

  constructor(private readonly database: Database) {}

  /** A version that is already stored keeps its first notes, and a lone file its first name. */
  async save({ version, files, diagnostics, labels }: CheckedPack, notes: ContentNotes): Promise<void> {
    await this.database.$executeRaw`
      INSERT INTO content_versions (version, files, diagnostics, message, commit)
      VALUES (${version}, ${JSON.stringify(files)}, ${JSON.stringify(diagnostics)},
        ${storableOrNull(notes.message)}, ${storableOrNull(notes.commit)})
      ON CONFLICT (version) DO UPDATE SET diagnostics = excluded.diagnostics
      WHERE content_versions.files = excluded.files`;
    await writeLabels(this.database, version, labels);
  }

  /** A version comes before a ref of the same name, so that no ref can change what a hash means. A short one comes last. */
  async resolve(name: string): Promise<NamedContent | undefined> {
    const [found] = await this.database.$queryRaw<NamedContent[]>`
      SELECT version, NULL AS ref FROM content_versions WHERE version = ${storable(name)}
      UNION ALL SELECT version, name FROM refs WHERE name = ${storable(name)}
      ORDER BY ref NULLS FIRST`;
    if (found || !SHORT_VERSION.test(name)) return found;
    const [only, other] = await this.database.contentVersion.findMany({
      where: { version: { startsWith: name } },
      select: { version: true },
      take: 2,
    });
    return only && !other ? { version: only.version, ref: null } : undefined;
  }

  async describe(version: string): Promise<Content> {
    const row = await this.database.contentVersion.findUniqueOrThrow({
      where: { version },
      select: { ...SUMMARY, diagnostics: true, refs: { select: { name: true }, orderBy: { name: 'asc' } } },
    });
    return {
      ...toSummary(row),
      refs: row.refs.map((ref) => ref.name),
      diagnostics: JSON.parse(row.diagnostics) as Diagnostic[],
    };
  }

  async pack(version: string): Promise<StoredPack> {
    const recent = this.recentFiles.get(version);
    if (recent) return { version, files: recent };
    const row = await this.database.contentVersion.findUniqueOrThrow({
      where: { version },
      select: { files: true },
    });
    const files = JSON.parse(row.files) as PackFiles;
    this.recentFiles.set(version, files, { size: row.files.length });
    return { version, files };
  }

  async packs<Role extends string>(
    versionsByRole: Readonly<Record<Role, string>>,
  ): Promise<Record<Role, StoredPack>> {
    const roles = Object.entries<string>(versionsByRole);
    return Object.fromEntries(
      await Promise.all(roles.map(async ([role, version]) => [role, await this.pack(version)] as const)),
    ) as Record<Role, StoredPack>;
  }

  async list(paging: Paging): Promise<Page<ContentSummary>> {
    const rows = await this.database.contentVersion.findMany({ ...newestFirst(paging, {}), select: SUMMARY });
    return toPage(rows, paging.limit, (row) => row.sequence, toSummary);
  }
}
