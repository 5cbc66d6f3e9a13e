import type { NightSetup } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { useEnterRoom } from "../../../play/room/use-enter-room.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Notice } from "../../../ui/notice.tsx";

/** Hosts a night as a room. `problem` is what is wrong with the roster, if anything. */
export function ShareNight({ setup, problem }: { setup: NightSetup; problem?: string }): ReactNode {
  const sharing = useEnterRoom();
  const share = (): void =>
    sharing.enter(async () => {
      if (problem) throw new Error(problem);
      // The rooms' code comes with the room's screen, which a night on one device never opens.
      return (await import("./open-night-room.ts")).openNightRoom(setup);
    });
  return (
    <>
      <Button aria-disabled={sharing.isBusy} onClick={share}>
        <Icon name="people" /> Share with guests' phones
      </Button>
      {sharing.problem && <Notice>{sharing.problem}</Notice>}
    </>
  );
}
