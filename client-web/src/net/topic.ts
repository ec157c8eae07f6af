import { useEffect, useRef, useState } from "preact/hooks";
import { paused } from "../state/paused";
import { useStore } from "../state/store";
import { useTabVisible } from "../ui/hooks/visible";
import { request } from "./api";
import { type Loaded, useLoad } from "./load";
import { socket } from "./socket";

/**
 * What an address of the API answers, kept up to date while the tab is visible and not paused. `onChange` also hears of
 * changes that the answer does not show. Give the component a new key with a new topic.
 */
export function useTopic<Body>(topic: string, onChange?: (subscribers: number) => void): Loaded<Body> {
  const [value, setValue] = useState<Body>();
  const subscribed = useRef(false);
  const still = useStore(paused);
  const live = useTabVisible() && !still;
  // A request is quicker than a new socket, and says what is wrong when there is none.
  const asked = useLoad(async () => {
    const body = await request<Body>("GET", topic);
    if (!subscribed.current) setValue(body);
  }, []);

  useEffect(() => {
    if (!live) return;
    function ask(): void {
      subscribed.current = false;
      asked.reload();
    }
    // While there is no socket, each try at one stands for a change. Those are spread out already.
    function poll(): void {
      ask();
      onChange?.(0);
    }
    const stop = socket.listen({
      opened: () => socket.send({ type: "subscribe", topic }),
      received(message) {
        if (message.type !== "topic" || message.topic !== topic) return;
        if (message.error) return ask();
        if (message.body) {
          subscribed.current = true;
          setValue(message.body as Body);
        }
        onChange?.(message.subscribers);
      },
      lost: poll,
      refused: poll,
    });
    return () => {
      stop();
      socket.send({ type: "unsubscribe", topic });
    };
  }, [live]);

  return { value, problem: subscribed.current ? undefined : asked.problem, reload: asked.reload };
}
