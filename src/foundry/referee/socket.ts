type Listener = (payload: Record<string, unknown>, sender: User.Implementation) => void;

const CHANNEL = "system.tirada";

/** Sends to every other client, this user's other tabs included. Foundry does not promise to acknowledge it. */
export function emit(type: string, payload: object): void {
  game.socket.emit(CHANNEL, { ...payload, type });
}

/** Listens for one type of message. `sender` comes from Foundry's server, so a client cannot forge it. */
export function listen(type: string, listener: Listener): void {
  game.socket.on(CHANNEL, (payload: Record<string, unknown> | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && payload?.type === type) listener(payload, sender);
  });
}
