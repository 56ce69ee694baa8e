import type { Codec } from '../codec.js';
import { importedFrom } from '../elsewhere.js';

export const ros: Codec = {
  summary: 'the YAML of a ROS map, with the picture that it names',
  recognizes: ({ head }) =>
    ['image', 'resolution', 'origin'].every((key) =>
      new RegExp(`(^|[{,])\\s*"?${key}"?\\s*:`, 'm').test(head),
    ),
  read: importedFrom('any', 'ROS maps'),
};
