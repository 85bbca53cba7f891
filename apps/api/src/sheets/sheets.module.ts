import { Module } from '@nestjs/common';
import { ContentModule } from '../content/content.module';
import { EditingModule } from '../editing/editing.module';
import { LogsController } from './logs.controller';
import { SheetsController } from './sheets.controller';

@Module({ imports: [ContentModule, EditingModule], controllers: [LogsController, SheetsController] })
export class SheetsModule {}
