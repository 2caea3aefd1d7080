const turns = new WeakMap<object, Promise<unknown>>();

/** Runs an edit once the earlier edits of the same subject are over, so that it sees what they left. */
export function inTurn<T>(subject: object, edit: () => Promise<T>): Promise<T> {
  const done = (turns.get(subject) ?? Promise.resolve()).then(edit, edit);
  turns.set(subject, done);
  return done;
}
