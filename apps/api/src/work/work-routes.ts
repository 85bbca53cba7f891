import {
  applyDecorators,
  Delete,
  Get,
  HttpCode,
  Inject,
  Param,
  Post,
  Query,
  Sse,
  type MessageEvent,
} from '@nestjs/common';
import { ApiHeader, ApiNoContentResponse, ApiOperation, ApiProduces } from '@nestjs/swagger';
import * as contracts from '@quintain/contracts';
import type { Page, StoredWork, WorkKind, WorkQuery } from '@quintain/contracts';
import type { FastifyReply } from 'fastify';
import type { Observable } from 'rxjs';
import { z } from 'zod';
import { hangUpOf } from '../http/hang-up';
import { Needs } from '../access/needs';
import { Answers } from '../http/openapi';
import { WorkEvents } from './work-events';
import { idempotencyOf, WorkService, type Recorder, type Submission } from './work.service';

/** The field by which a request names its pack. */
export const contentShape = { content: contracts.contentNameSchema.default(contracts.DEFAULT_REF) };

export const titleShape = { title: contracts.workTitleSchema.optional() };

/** Marks the route that takes a kind of work. Its handler ends in `this.accept`. */
export function AcceptsWork(summary: string): MethodDecorator {
  return applyDecorators(
    Post(),
    HttpCode(202),
    ApiHeader({ name: 'Idempotency-Key', required: false, description: 'A repeat gets the same work back.' }),
    Answers(summary, contracts.storedWorkSchema, 202),
  );
}

export abstract class WorkController {
  @Inject(WorkService) protected readonly work!: WorkService;
  @Inject(WorkEvents) protected readonly workEvents!: WorkEvents;

  protected async accept<Kind extends WorkKind>(
    reply: FastifyReply,
    submission: Submission<Kind>,
  ): Promise<StoredWork> {
    return this.acceptBy(reply, submission, (terms, check) => this.work.record(submission, terms, check));
  }

  /** `asked` is all that tells one request from another that has the same Idempotency-Key. */
  protected async acceptBy(
    reply: FastifyReply,
    asked: { readonly title?: string },
    record: Recorder,
  ): Promise<StoredWork> {
    const { headers, url, allowance, keyName } = reply.request;
    const key = headers['idempotency-key']?.toString();
    const idempotency = key === undefined ? undefined : idempotencyOf(key, asked);
    const work = await this.work.submit(
      { idempotency, allowance, title: asked.title, startedBy: keyName },
      hangUpOf(reply),
      record,
    );
    reply.log.info({ workId: work.id, kind: work.kind }, 'Work accepted');
    reply.header('Location', `${url.split('?')[0]}/${work.id}`);
    return work;
  }
}

/** A base class with the routes that all work has: list, read, follow, cancel and delete. No kind means any kind. */
export function workRoutes(kind?: WorkKind): typeof WorkController {
  const result = kind ? contracts.WORK_SCHEMAS[kind].result.nullable() : z.unknown();
  const schema = contracts.storedWorkSchema.extend({ result });
  const eventSchema = z.union([schema, schema.pick({ id: true, status: true, progress: true })]);

  class WorkRoutes extends WorkController {
    @Get()
    @Answers('List, newest first unless sorted', contracts.pageSchema(schema))
    list(@Query({ schema: contracts.workQuerySchema }) query: WorkQuery): Promise<Page<StoredWork>> {
      return this.work.list({ ...query, kind: kind ?? query.kind });
    }

    @Get(':id')
    @Answers('Its status, and its result once it is done', schema)
    get(@Param('id') id: string): Promise<StoredWork> {
      return this.work.find(kind, id);
    }

    @Sse(':id/events')
    @ApiProduces('text/event-stream')
    @Answers('Its progress as server-sent events. The last event has the result', eventSchema)
    async events(@Param('id') id: string): Promise<Observable<MessageEvent>> {
      return this.workEvents.follow(await this.work.find(kind, id));
    }

    @Post(':id/cancel')
    @HttpCode(200)
    @Answers('Cancel it', schema)
    cancel(@Param('id') id: string): Promise<StoredWork> {
      return this.work.cancel(kind, id);
    }

    @Delete(':id')
    @Needs('admin')
    @HttpCode(204)
    @ApiOperation({ summary: 'Delete it, with its result, once it has ended' })
    @ApiNoContentResponse({ description: 'It is gone' })
    delete(@Param('id') id: string): Promise<void> {
      return this.work.delete(kind, id);
    }
  }
  return WorkRoutes;
}
