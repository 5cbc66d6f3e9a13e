import { replyTo } from "@rattlecup/client/coach/worker";

self.onmessage = async ({ data }: MessageEvent): Promise<void> => postMessage(await replyTo(data));
