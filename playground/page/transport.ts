import { SOCKET_PATH, type ClientMessage, type ServerMessage, type Transport } from "../protocol.ts";
import { track } from "./activity.ts";

export function openTransport(user: string): Transport {
  const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}?${new URLSearchParams({ user })}`);
  const unanswered = new Map<number | undefined, () => void>();
  const held: string[] = [];
  const closed = new Promise((resolve) => socket.addEventListener("close", resolve));
  let deliver = (text: string): void => void held.push(text);
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const { replyTo } = JSON.parse(data) as ServerMessage & { replyTo?: number };
    unanswered.get(replyTo)?.();
    unanswered.delete(replyTo);
    void track(Promise.resolve());
    deliver(data);
  });
  void closed.then(() => unanswered.forEach((settle) => settle()));
  return {
    send(text) {
      const { id, kind } = JSON.parse(text) as ClientMessage;
      if (socket.readyState !== WebSocket.OPEN) return;
      // A socket message may never be acknowledged, so nothing waits for its answer.
      void track(kind === "emit" ? Promise.resolve() : new Promise<void>((resolve) => unanswered.set(id, resolve)));
      socket.send(text);
    },
    listen(onText, onClose) {
      deliver = onText;
      held.splice(0).forEach(onText);
      void closed.then(onClose);
    },
  };
}
