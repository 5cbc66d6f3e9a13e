import type { Pad, PointsForm } from "@rattlecup/client/games/scorepad";
import { formQuestion, formTitle } from "@rattlecup/client/games/scorepad";
import { boxName, describeBox, extraName } from "@rattlecup/client/variants";
import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import { scoringOf } from "@rattlecup/engine/yahtzee";
import type { ReactNode } from "react";
import { Button, ButtonRow } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { isLong } from "../yahtzee/box.tsx";
import styles from "./scorepad.module.css";

interface PointsDialogProps {
  readonly game: VariantPadGame;
  readonly pad: Pad;
  readonly form: PointsForm;
}

/** The values that a box can take, each one tap away. A correction can also change the box. */
export function PointsDialog({ game, pad, form }: PointsDialogProps): ReactNode {
  const { category, player, replacing, choices, places, asking, offersExtra } = form;
  const { variant } = game.state;
  const title = formTitle(form, game);
  if (asking !== undefined) {
    return (
      <Dialog key={`${player} ${category}`} title={title} onClose={pad.closeForm}>
        <p>{formQuestion(form, game)}</p>
        <ButtonRow>
          <Button size="large" onClick={() => pad.enterPoints(asking, false)}>
            No
          </Button>
          <Button size="large" onClick={() => pad.enterPoints(asking, true)}>
            Yes
          </Button>
        </ButtonRow>
      </Dialog>
    );
  }
  const written = game.state.cards[player]?.boxes[category];
  return (
    <Dialog title={title} onClose={pad.closeForm}>
      {replacing && places.length > 1 ? (
        <label className={styles.place}>
          Goes in
          <select value={category} onChange={({ target }) => pad.moveTo(target.value)}>
            {places.map((place) => (
              <option key={place} value={place}>
                {boxName(variant, place)}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <p>{describeBox(scoringOf(variant).box(category))}.</p>
      )}
      <div className={styles.points}>
        {choices.map(({ points }) => (
          <Button
            key={points}
            className={isLong(points) ? styles.long : undefined}
            variant={points === written ? "primary" : "plain"}
            aria-current={points === written}
            onClick={() => pad.enterPoints(points)}
          >
            {points}
          </Button>
        ))}
      </div>
      {offersExtra && (
        <Button onClick={pad.startExtra}>I rolled another {extraName(variant)}</Button>
      )}
    </Dialog>
  );
}
