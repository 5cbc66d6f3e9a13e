import { attendeesOf } from "@rattlecup/client/games/night";
import type { ReactNode } from "react";
import { FormDialog } from "../../../play/form-dialog.tsx";
import { Toggle } from "../../../ui/choice.tsx";
import type { Hosting } from "./hosting.ts";

/** Everyone on the list, to tick those who never came. Each tick is in the record at once. */
export function NoShowsDialog({
  game: { state },
  play,
  onClose,
}: Hosting & { onClose: () => void }): ReactNode {
  return (
    <FormDialog title="Who didn't come?" action="Done" onSubmit={onClose} onClose={onClose}>
      <p>
        Whoever you tick pays no stake, and wins no award.
        {!state.isOver && " To free their seat as well, note under People that they are leaving."}
      </p>
      <div>
        {attendeesOf(state).map(({ player, name, isNoShow }) => (
          <Toggle
            key={player}
            label={name}
            isOn={isNoShow}
            onChange={(isOn) => play({ type: isOn ? "no-show" : "came", player })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
