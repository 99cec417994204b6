/** The server's limits, for the fields in which these are typed. */
export const NAME_LENGTH = 60;
export const PLAN_LENGTH = 200;
