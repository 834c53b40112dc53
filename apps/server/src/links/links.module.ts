import { Module } from '@nestjs/common';
import { MakeLinkHandler } from './commands/make-link.handler.js';
import { RevokeLinkHandler } from './commands/revoke-link.handler.js';
import { LinksController } from './links.controller.js';

@Module({ controllers: [LinksController], providers: [MakeLinkHandler, RevokeLinkHandler] })
export class LinksModule {}
