import { createRequire } from 'node:module';
import type { INestApplication } from '@nestjs/common';
import { applyDecorators } from '@nestjs/common';
import {
  ApiOperation,
  ApiResponse,
  DocumentBuilder,
  SwaggerModule,
  type OpenAPIObject,
  type SchemaObject,
} from '@nestjs/swagger';
import { problemSchema } from '@quintain/contracts';
import { z } from 'zod';
import { PROBLEM_TYPE } from './problem.filter';

export function openApiSchema(schema: z.ZodType): SchemaObject {
  return z.toJSONSchema(schema, { target: 'openapi-3.0' }) as SchemaObject;
}

/** Describes a route and its answer. */
export function Answers(summary: string, standardSchema: z.ZodType, status = 200): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status, description: summary, standardSchema }),
  );
}

/** The patterns of OpenAPI 3.0 have no `\p{…}`, so a client would read these as something else and refuse fair names. */
function withoutUnicodePatterns(document: OpenAPIObject): OpenAPIObject {
  const isUnicode = (key: string, value: unknown): boolean =>
    key === 'pattern' && typeof value === 'string' && /\\p\{/i.test(value);
  const text = JSON.stringify(document, (key, value: unknown) => (isUnicode(key, value) ? undefined : value));
  return JSON.parse(text) as OpenAPIObject;
}

/** Serves `/openapi.json` and `/docs`. The document is made when it is first asked for. */
export function serveOpenApi(app: INestApplication): void {
  const { version, description } = createRequire(import.meta.url)('quintain/package.json') as {
    version: string;
    description: string;
  };
  const base = new DocumentBuilder()
    .setTitle('Quintain')
    .setDescription(description)
    .setVersion(version)
    .addBearerAuth({
      type: 'http',
      bearerFormat: 'API key',
      description: 'Needed once the service has keys.',
    })
    .addSecurityRequirements('bearer')
    .addGlobalResponse({
      status: 'default',
      description: 'A problem. Where the input is the cause, it is 422 and has diagnostics.',
      content: { [PROBLEM_TYPE]: { schema: openApiSchema(problemSchema) } },
    })
    .build();
  SwaggerModule.setup('docs', app, () => withoutUnicodePatterns(SwaggerModule.createDocument(app, base)), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Quintain API',
    swaggerOptions: { validatorUrl: null },
  });
}
