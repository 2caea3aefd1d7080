/** Thrown where this client finds that it is no longer the referee. The next one finishes the work. */
export class NoLongerReferee extends Error {}
