/** Answers whenever the process does, whatever the state of the database. */
export function GET(): Response {
  return Response.json({ status: "ok" });
}
