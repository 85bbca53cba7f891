import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, HttpStatus, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Problem } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { KeyReused, outageOf, RefConflict, TooMuchWork } from '@quintain/store';
import type { FastifyReply } from 'fastify';
import { MergeRefused } from '../content/ref-mover';

export const PROBLEM_TYPE = 'application/problem+json';
const RETRY_AFTER_SECONDS = 5;

/** A sheet's layout was not understood, and here is a map to start from. */
export class RefusalWithMap extends Refusal {
  constructor(
    diagnostics: Refusal['diagnostics'],
    readonly map: string | undefined,
  ) {
    super(diagnostics);
  }
}

function problem(status: number, detail: string): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail };
}

function toProblem(error: unknown): Problem {
  if (error instanceof Refusal) {
    const detail = error.message || (error.diagnostics[0]?.message ?? '');
    return {
      ...problem(HttpStatus.UNPROCESSABLE_ENTITY, detail),
      diagnostics: [...error.diagnostics],
      ...(error instanceof RefusalWithMap && { map: error.map }),
    };
  }
  if (error instanceof HttpException) return problem(error.getStatus(), error.message);
  if (error instanceof MergeRefused) {
    const { message, conflicts, diagnostics } = error;
    return {
      ...problem(HttpStatus.CONFLICT, message),
      conflicts: [...conflicts],
      diagnostics: [...diagnostics],
    };
  }
  if (error instanceof RefConflict) return problem(HttpStatus.CONFLICT, error.message);
  if (error instanceof KeyReused) return problem(HttpStatus.UNPROCESSABLE_ENTITY, error.message);
  if (error instanceof TooMuchWork) return problem(HttpStatus.TOO_MANY_REQUESTS, error.message);
  const outage = outageOf(error);
  if (outage) return problem(HttpStatus.SERVICE_UNAVAILABLE, outage);

  // Fastify's own refusals, such as of a body that is too large.
  const { statusCode, message } = error as { statusCode?: number; message: string };
  if (statusCode !== undefined && statusCode < 500) return problem(statusCode, message);
  return problem(
    HttpStatus.INTERNAL_SERVER_ERROR,
    "The service failed. Its log has the cause, under this response's Request-Id.",
  );
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const body = toProblem(error);
  // A stream whose listener left before its first byte is no failure of the service.
  const hasLeft = (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_STREAM_PREMATURE_CLOSE';
  if (body.status >= 500 && !hasLeft) reply.log.error({ err: error }, 'Request failed');
  if (body.status === 503 || error instanceof TooMuchWork) reply.header('Retry-After', RETRY_AFTER_SECONDS);
  void reply.status(body.status).type(PROBLEM_TYPE).send(body);
}

/** Answers every error as an RFC 9457 problem document. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}
