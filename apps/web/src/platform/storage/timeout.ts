/** Settles as a request to storage does, unless that takes too long. The work itself goes on. */
export function withTimeout<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error("This browser's storage isn't answering.")),
      milliseconds,
    );
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
