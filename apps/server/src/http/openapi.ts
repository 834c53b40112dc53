import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { namedSchemas } from '#input';
import { API } from './request.js';

function describe(app: INestApplication): OpenAPIObject {
  const head = new DocumentBuilder()
    .setTitle('Roundkeeper')
    .setDescription('An event-sourced combat log with replay for old-school tabletop games.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .addSecurityRequirements('bearer')
    .build();
  const document = SwaggerModule.createDocument(app, head);
  for (const [path, { get }] of Object.entries(document.paths)) if (get && !path.startsWith(API)) get.security = [];
  return { ...document, components: { ...document.components, schemas: namedSchemas() } };
}

/** Serves the OpenAPI document at /docs-json, and a page to try it at /docs. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describe(app), {
    raw: ['json'],
    customSiteTitle: 'Roundkeeper API',
    swaggerOptions: { validatorUrl: null },
  });
}
