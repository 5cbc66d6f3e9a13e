/** Takes down a room's notifications. Each is tagged with its room's code. */
export async function closeNotifications(
  registration: ServiceWorkerRegistration,
  code: string,
): Promise<void> {
  for (const shown of await registration.getNotifications()) if (shown.tag === code) shown.close();
}
