export { checkPlan, type PlanCheck } from './check-plan.js';
export { Crowd, type Unit } from './crowd.js';
export type { Agent } from './instance.js';
export { type Plan, planAgents, type PlanOptions, type PlanStep, searchAgents } from './plan.js';
