import { compact } from 'es-toolkit';

export const classNames = (...names: (string | false | undefined)[]): string => compact(names).join(' ');
