import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, type OperationObject, SwaggerModule } from '@nestjs/swagger';
import { namedSchemas } from '#input';
import { API_PREFIX } from './api-request.js';

function buildDocument(app: INestApplication): OpenAPIObject {
  const config = new DocumentBuilder()
    .setTitle('Roundkeeper')
    .setDescription('An event-sourced combat log with replay for old-school tabletop games.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .addSecurityRequirements('bearer')
    .build();
  const document = SwaggerModule.createDocument(app, config, { operationIdFactory: (_controller, method) => method });
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const operation of Object.values(operations) as OperationObject[]) {
      // Generated clients depend on the ids, so they follow the tag, which `@ApiTags` keeps when a class is renamed.
      operation.operationId = `${operation.tags?.[0]}Controller_${operation.operationId}`;
      if (!path.startsWith(API_PREFIX)) operation.security = [];
    }
  }
  return { ...document, components: { ...document.components, schemas: namedSchemas() } };
}

/** Serves the OpenAPI document at /docs-json, and a page to try it at /docs. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => buildDocument(app), {
    raw: ['json'],
    customSiteTitle: 'Roundkeeper API',
    swaggerOptions: { validatorUrl: null },
  });
}
