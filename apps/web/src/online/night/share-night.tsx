import { createRoom } from "@rattlecup/client/online";
import type { NightSetup } from "@rattlecup/engine/night";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useEntrance } from "../enter/use-entrance.ts";

/** The host's device has a seat of its own, so a host who plays can use a phone like any guest. */
const HOST_NAME = "Host";

/** Hosts a night as a room. `problem` is what is wrong with the roster, if anything. */
export function ShareNight({ setup, problem }: { setup: NightSetup; problem?: string }): ReactNode {
  const entrance = useEntrance();
  const share = (): void =>
    entrance.enter(async () => {
      if (problem) throw new Error(problem);
      return createRoom(location.origin, { game: "night", name: HOST_NAME, setup });
    });
  return (
    <>
      <Button aria-disabled={entrance.isBusy} onClick={share}>
        <Icon name="people" /> Share with guests' phones
      </Button>
      {entrance.problem && <Notice>{entrance.problem}</Notice>}
    </>
  );
}
