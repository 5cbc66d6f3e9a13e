import { PASS_LENGTH, PASS_MINUTES, readPass } from "@rattlecup/protocol";
import { Rejection } from "../errors.ts";
import * as devices from "../play/devices.ts";
import { hashOf, randomCode } from "../play/secrets.ts";
import { silentSeat } from "../play/turns.ts";
import { publicSiteOf } from "../push/contact.ts";
import { allowedEndpoint } from "../push/hosts.ts";
import { json } from "./answers.ts";
import { BODIES, checked } from "./bodies.ts";
import { change, playedSeatOf, type RoomCall, type RoomHandler, seated, seatOf } from "./calls.ts";
import { storeSubscription } from "./subscriptions.ts";

/** Makes a short code that carries the caller's seat to another device, once. */
export async function makePass(call: RoomCall): Promise<Response> {
  const pass = randomCode(PASS_LENGTH);
  await call.hub.store.devices.savePass({
    ...(await holderOf(call, seatOf)),
    pass_hash: hashOf(pass),
    made_at: Date.now(),
  });
  return json({ pass, minutes: PASS_MINUTES });
}

/** Gives a new token the seat that a pass was made for. A wrong pass counts as a wrong code does. */
export async function usePass(call: RoomCall): Promise<Response> {
  const { hub, live, address } = call;
  const { token, pass: typed } = checked(BODIES.pass, call.body);
  const hash = hashOf(readPass(typed) ?? "");
  const pass = await hub.store.devices.findPass(live.room.code, hash, PASS_MINUTES * 60_000);
  // Any seat's token gets past the count of wrong codes, so a player's guesses are counted here.
  await hub.limits.countGuess(address, pass !== undefined);
  await change(call, (log) => devices.usePass(log, pass, hashOf(token)));
  return json(live.log.placeOf(hashOf(token)));
}

/** Asks for a new token to be let into a seat. */
export async function claim(call: RoomCall): Promise<Response> {
  const { hub, live, address } = call;
  const { token, seat } = checked(BODIES.claim, call.body);
  const tokenHash = hashOf(token);
  await live.catchUp();
  if (devices.claim(live.log, seat, tokenHash))
    await hub.limits.countClaim(address, live.room.code);
  await change(call, (log) => devices.claim(log, seat, tokenHash));
  return json(live.log.placeOf(tokenHash));
}

/** Says where a token stands: seated, waiting for an answer, turned away, or unknown. */
export async function findPlace({ live, body }: RoomCall): Promise<Response> {
  const { token } = checked(BODIES.token, body);
  await live.catchUp();
  return json(live.log.placeOf(hashOf(token)));
}

/** Lets in, or turns away, a device that has asked for a seat. */
export const answerClaim: RoomHandler = seated((room, seat, { body, hub, live }) => {
  const silent = silentSeat(live.log, hub.moveTimeouts);
  return devices.answerClaim(room, seat, checked(BODIES.answer, body), silent);
});

/** Takes a seat back from the devices that came to it later. */
export const reclaim: RoomHandler = seated((_room, seat, { live, tokenHash }) =>
  devices.reclaim(live.log, seat, tokenHash),
);

/** Answers with the key that a browser needs in order to subscribe, or null if nothing is sent. */
export async function showPushKey(call: RoomCall): Promise<Response> {
  const { settings, pusher } = call.hub;
  await holderOf(call, playedSeatOf);
  return json({
    key: settings.pushHosts.length > 0 ? (await pusher.sender.keys()).publicKey : null,
  });
}

/** Stores where the caller's device wants this room's notifications, or with null forgets it. */
export async function subscribe(call: RoomCall): Promise<Response> {
  const { hub, request } = call;
  const holder = await holderOf(call, playedSeatOf);
  const { subscription } = checked(BODIES.push, call.body);
  if (!subscription) {
    await hub.store.devices.unsubscribe(holder.code, holder.token_hash);
    return json({ isSubscribed: false });
  }
  const endpoint = allowedEndpoint(subscription.endpoint, hub.settings.pushHosts);
  if (!endpoint) {
    throw new Rejection(
      422,
      "push-host",
      "This site doesn't send notifications through your browser's push service.",
    );
  }
  const site = publicSiteOf(request.headers.get("origin"));
  const { p256dh, auth } = subscription.keys;
  await storeSubscription(call, { ...holder, endpoint, p256dh, auth, site });
  hub.pusher.follow(call.live);
  return json({ isSubscribed: true });
}

async function holderOf(
  { live, tokenHash = "" }: RoomCall,
  findSeat: typeof seatOf,
): Promise<{ code: string; token_hash: string }> {
  await live.catchUp();
  findSeat(live.log, tokenHash);
  return { code: live.room.code, token_hash: tokenHash };
}
