const turns = new WeakMap<object, Promise<unknown>>();

/**
 * Runs an edit once the earlier edits of the same subject are over, so that it sees what they left. An edit must not
 * wait for another turn of its own subject, which would never come.
 */
export function inTurn<T>(subject: object, edit: () => Promise<T>): Promise<T> {
  const done = (turns.get(subject) ?? Promise.resolve()).then(edit, edit);
  turns.set(subject, done);
  return done;
}
