// Routes that take files are sent a form, as `curl -F` and a browser do.
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type {} from '@fastify/multipart';
import {
  applyDecorators,
  BadRequestException,
  PayloadTooLargeException,
  UnsupportedMediaTypeException,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, type SchemaObject } from '@nestjs/swagger';
import { parseRequest } from '@quintain/contracts';
import type { Scope } from '@quintain/store';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { parseJson, REQUEST_BYTES } from './bodies';

/** On disk until its request has been answered. */
export interface Upload {
  readonly name: string;
  readonly path: string;
}

export interface FormShape<Schema extends z.ZodObject> {
  readonly fields: Schema;
  /** The name of the one large file. */
  readonly file: string;
  readonly mostBytes: number;
}

export interface Form<Schema extends z.ZodObject> {
  readonly fields: z.output<Schema>;
  readonly file?: Upload;
  /** A column map, which may come as a file or as text. */
  readonly map?: { readonly name: string; readonly text: string };
}

const MOST_FIELDS = 50;

export function TakesForm({ fields, file }: FormShape<z.ZodObject>, needs: Scope = 'write'): MethodDecorator {
  const schema = z.toJSONSchema(fields, { target: 'openapi-3.0', io: 'input' }) as SchemaObject;
  const binary = { type: 'string', format: 'binary' };
  const properties = {
    [file]: binary,
    map: { ...binary, description: 'A column map.' },
    ...schema.properties,
  };
  return applyDecorators(
    RouteConfig({ takesForm: true, needs }),
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { ...schema, properties } }),
  );
}

/** A field is text if its schema takes that text, and otherwise JSON. */
function fieldValue(schema: z.ZodType | undefined, text: string): unknown {
  if (!schema || (schema.safeParse(text).success && !text.startsWith('{"'))) return text;
  try {
    return parseJson(text);
  } catch {
    return schema.safeParse([text]).success ? [text] : text;
  }
}

async function readForm<Schema extends z.ZodObject>(
  request: FastifyRequest,
  shape: FormShape<Schema>,
  folder: string,
): Promise<Form<Schema>> {
  const texts = new Map<string, string>();
  const files = new Map<string, Upload>();
  const tooLarge = (name: string, bytes: number): Error =>
    new PayloadTooLargeException(`The ${name} is past the limit of ${bytes / 2 ** 20} MB.`);
  if (Number(request.headers['content-length']) > shape.mostBytes + 2 * REQUEST_BYTES)
    throw tooLarge(shape.file, shape.mostBytes);
  const limits = { fileSize: shape.mostBytes, files: 2, fields: MOST_FIELDS, fieldSize: REQUEST_BYTES };
  for await (const part of request.parts({ limits })) {
    const name = part.fieldname;
    if (texts.has(name) || files.has(name)) throw new BadRequestException(`The form has ${name} twice.`);
    if (part.type === 'field') {
      if (part.valueTruncated) throw tooLarge(name, REQUEST_BYTES);
      texts.set(name, typeof part.value === 'string' ? part.value : JSON.stringify(part.value));
      continue;
    }
    if (name !== shape.file && name !== 'map')
      throw new BadRequestException(`The files are named ${shape.file} and map, not ${name}.`);
    const path = join(folder, randomUUID());
    await pipeline(part.file, createWriteStream(path));
    if (part.file.truncated) throw tooLarge(name, shape.mostBytes);
    if (name === 'map' && part.file.bytesRead > REQUEST_BYTES) throw tooLarge(name, REQUEST_BYTES);
    files.set(name, { name: part.filename || name, path });
  }
  const mapFile = files.get('map');
  const text = mapFile ? await readFile(mapFile.path, 'utf8') : texts.get('map');
  texts.delete('map');
  if (texts.has(shape.file)) throw new BadRequestException(`Send ${shape.file} as a file, with its name.`);
  const fields = Array.from(texts, ([name, value]) => [
    name,
    fieldValue(
      Object.hasOwn(shape.fields.shape, name) ? (shape.fields.shape[name] as z.ZodType) : undefined,
      value,
    ),
  ]);
  return {
    fields: parseRequest(shape.fields, Object.fromEntries(fields)),
    file: files.get(shape.file),
    map: text?.trim() ? { name: mapFile?.name ?? 'map', text } : undefined,
  };
}

export async function withForm<Schema extends z.ZodObject, Answer>(
  request: FastifyRequest,
  shape: FormShape<Schema>,
  use: (form: Form<Schema>) => Promise<Answer>,
): Promise<Answer> {
  if (!request.isMultipart())
    throw new UnsupportedMediaTypeException('Send this request as multipart/form-data.');
  const folder = await mkdtemp(join(tmpdir(), 'quintain-upload-'));
  try {
    const form = await readForm(request, shape, folder).catch((error: Error) => {
      // The parser's own errors have no status, and the disk's have a system call.
      const isMalformed = error.constructor === Error && !('syscall' in error);
      throw isMalformed ? new BadRequestException(`The form cannot be read: ${error.message}.`) : error;
    });
    return await use(form);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function neededFile({ file }: { readonly file?: Upload }, name: string): Upload {
  if (!file) throw new BadRequestException(`The form needs a file named ${name}.`);
  return file;
}
