import { type Reply, TASKS, type TaskRequest } from "./tasks.js";

const send = (reply: Reply): void => postMessage(reply);

addEventListener("message", ({ data: { task, input } }: MessageEvent<TaskRequest>) => {
  try {
    send({ output: TASKS[task](input as never, (states, atLeast) => send({ progress: { states, atLeast } })) });
  } catch (error) {
    send({ failure: (error as Error).message });
  }
});
