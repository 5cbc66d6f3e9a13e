import { replyTo } from "@rattlecup/client/coach/worker";

self.onmessage = ({ data }: MessageEvent): Promise<void> =>
  replyTo(data, (reply) => postMessage(reply));
