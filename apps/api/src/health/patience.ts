import { ServiceUnavailableException } from '@nestjs/common';
import { firstValueFrom, from, timeout } from 'rxjs';

const PATIENCE_MILLISECONDS = 3_000;

/** A part that fails or keeps silent becomes a 503 that names it. */
export function answerOf<Value>(part: string, question: Promise<Value>): Promise<Value> {
  return firstValueFrom(from(question).pipe(timeout(PATIENCE_MILLISECONDS))).catch((cause: unknown) => {
    throw new ServiceUnavailableException(`The ${part} cannot be reached, or refuses work.`, { cause });
  });
}
