import { Module } from '@nestjs/common';
import { PackThreads } from '../packs/pack-threads';
import { ContentController } from './content.controller';
import { ContentService } from './content.service';
import { ExplainController } from './explain.controller';
import { RefMover } from './ref-mover';
import { RefsController } from './refs.controller';

@Module({
  controllers: [ContentController, ExplainController, RefsController],
  providers: [ContentService, PackThreads, RefMover],
  exports: [ContentService, PackThreads, RefMover],
})
export class ContentModule {}
