import { Get } from '@nestjs/common';
import { type Library, LIBRARY, TONES } from '#engine';
import type { Schema } from '#input';
import { OpenTo } from '../auth/role.guard.js';
import { ApiController, Route } from '../http/route.decorators.js';
import { anyObject, fields, listOf, text } from '../http/schema-builders.js';

const listed = (field: string, description: string): Schema =>
  listOf(fields({ [field]: anyObject(description), about: text(), tone: { ...text(), enum: TONES } }));

const ANSWER = fields({
  spells: listed('spell', 'As a sheet takes it, or cast as an improvised spell.'),
  conditions: listed('condition', 'The fields of the command condition.'),
  weapons: listed('weapon', 'As a sheet takes it, or attack or shoot as an improvised weapon.'),
});

@ApiController('library')
export class LibraryController {
  @Get()
  @OpenTo('player', 'spectator')
  @Route('Common spells, conditions and things to throw, with their numbers', { json: ANSWER })
  library(): Library {
    return LIBRARY;
  }
}
