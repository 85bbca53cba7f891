import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { parseRequest } from '@quintain/contracts';
import type { z } from 'zod';

/** Checks a parameter that has a `schema`, with the same diagnostics as the command gives. */
export class SchemaPipe implements PipeTransform {
  transform(value: unknown, { schema }: ArgumentMetadata): unknown {
    return schema ? parseRequest(schema as z.ZodType, value) : value;
  }
}
