/* global self */
import { servePlanners } from '@mazeworks/core';

servePlanners(self);
