/** The largest file that is read. The limits of what is in it are the validator's. */
export const MAX_BYTES = 2 * 1024 * 1024;
