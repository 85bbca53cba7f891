import { createHash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { storable } from './columns';
import { Database } from './database';
import type { Scope } from './generated/client';

export type { Scope };

export interface ApiKey {
  readonly id: string;
  readonly name: string;
  readonly scope: Scope;
  readonly createdAt: Date;
  readonly revokedAt: Date | null;
}

/** What the database knows of a key that a request gave, or did not. */
export type KeyVerdict = { readonly hasKeys: boolean } & (
  | { readonly id: string; readonly name: string; readonly scope: Scope }
  | { readonly id: null; readonly name: null; readonly scope: null }
);

const WITHOUT_HASH = { omit: { hash: true } } as const;

/** A key is 256 random bits, so a slow or salted hash would add nothing. */
function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

@Injectable()
export class KeyStore {
  constructor(private readonly database: Database) {}

  /** The answer is the only place where `key` ever appears. */
  async create(name: string, scope: Scope): Promise<ApiKey & { key: string }> {
    const id = randomBytes(4).toString('hex');
    const key = `qk_${id}_${randomBytes(32).toString('base64url')}`;
    const data = { id, name: storable(name), scope, hash: hashOf(key) };
    return { ...(await this.database.apiKey.create({ data, ...WITHOUT_HASH })), key };
  }

  list(): Promise<ApiKey[]> {
    return this.database.apiKey.findMany({ orderBy: { createdAt: 'asc' }, ...WITHOUT_HASH });
  }

  /** Gives nothing if no key has this id. */
  async revoke(id: string): Promise<ApiKey | null> {
    await this.database.apiKey.updateMany({
      where: { id, revokedAt: null },
      data: { revokedAt: new Date() },
    });
    return this.database.apiKey.findUnique({ where: { id }, ...WITHOUT_HASH });
  }

  /** Returns how many there were. */
  async forgetRevoked(): Promise<number> {
    return (await this.database.apiKey.deleteMany({ where: { revokedAt: { not: null } } })).count;
  }

  /** Revoked keys count toward `hasKeys`, so that revoking the last one does not throw a service open. */
  async judge(key = ''): Promise<KeyVerdict> {
    const [verdict] = await this.database.$queryRaw<[KeyVerdict]>`
      SELECT "hasKeys", id, name, scope::text FROM (SELECT EXISTS (SELECT FROM api_keys) AS "hasKeys") AS service
      LEFT JOIN api_keys ON hash = ${hashOf(key)} AND revoked_at IS NULL`;
    return verdict;
  }
}
