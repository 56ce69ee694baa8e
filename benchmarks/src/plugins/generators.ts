import { generators } from '@mazeworks/generators';
import { generating } from '../adapters/generator.js';

export default Object.values(generators).map((it) => ({ name: it.name, ...generating(it) }));
