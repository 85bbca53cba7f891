import multipart from '@fastify/multipart';
import { BadRequestException, UnsupportedMediaTypeException } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { LIMITS, Refusal } from '@quintain/model';
import type { FastifyInstance, FastifyRequest } from 'fastify';

export const JSON_TYPE = 'application/json';
const YAML_TYPES = ['application/yaml', 'application/x-yaml', 'text/yaml'];

/** Requests are parsed on the event loop, so they stay small. */
export const REQUEST_BYTES = 1024 * 1024;
/** JSON's escapes can double the text of a pack's files. */
const PACK_REQUEST_BYTES = 2 * LIMITS.packBytes + REQUEST_BYTES;
/** Room for any value of a pack, inside any request. */
const REQUEST_DEPTH = 2 * LIMITS.packDepth;

/** The route takes a pack, as JSON or YAML. Its body stays text, to be parsed off the event loop. */
export function TakesPack(): MethodDecorator {
  return RouteConfig({ takesPack: true });
}

function takesPack(config: object | undefined): boolean {
  return config !== undefined && 'takesPack' in config;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Fastify's own parser refuses the key `__proto__`, which is a fair id in a pack. */
export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new BadRequestException(`The body is not JSON: ${(error as Error).message}`);
  }
  if (isDeeperThan(REQUEST_DEPTH, value)) {
    throw Refusal.of('limit-exceeded', '', `The request is nested more than ${REQUEST_DEPTH} deep.`);
  }
  return value;
}

export function parseBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (takesPack(route.config)) route.bodyLimit = PACK_REQUEST_BYTES;
  });
  fastify.removeAllContentTypeParsers();
  void fastify.register(multipart);
  fastify.addHook('preValidation', async (request) => {
    if (request.isMultipart() && !('takesForm' in request.routeOptions.config))
      throw new UnsupportedMediaTypeException(`Send this request as ${JSON_TYPE}.`);
  });
  fastify.addContentTypeParser(
    JSON_TYPE,
    { parseAs: 'string' },
    async (request: FastifyRequest, text: string) => {
      if (takesPack(request.routeOptions.config)) return text;
      return text === '' ? undefined : parseJson(text);
    },
  );
  fastify.addContentTypeParser(
    YAML_TYPES,
    { parseAs: 'string' },
    async (request: FastifyRequest, text: string) => {
      if (takesPack(request.routeOptions.config)) return text;
      throw new UnsupportedMediaTypeException(`Send this request as ${JSON_TYPE}.`);
    },
  );
}
