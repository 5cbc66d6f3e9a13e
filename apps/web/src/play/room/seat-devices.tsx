import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import type { RoomProps } from "./use-room.ts";

const FindSeatDialog = lazyComponent(
  async () => (await import("./find-seat-dialog.tsx")).FindSeatDialog,
);
const PassDialog = lazyComponent(async () => (await import("./pass-dialog.tsx")).PassDialog);

/** For someone without a seat here, who has one on another device. */
export function FindSeat({
  label,
  className,
  ...props
}: RoomProps & { label: string; className?: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button className={className} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && <FindSeatDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** For someone with a seat: the way to another device, and the way to shut other devices out. */
export function PassSeat(props: RoomProps): ReactNode {
  const { client, view } = props;
  const [isOpen, setIsOpen] = useState(false);
  if (!view.ownSeat) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>Play on another device</Button>
      {view.canReclaim && (
        <Button ignoresDoubleTap onClick={client.reclaim}>
          Close my seat on other devices
        </Button>
      )}
      {isOpen && <PassDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
