import { replyTo } from "@rattlecup/table/coach/worker";

self.onmessage = async ({ data }: MessageEvent): Promise<void> => postMessage(await replyTo(data));
