import { explainExtra, FACES, type Pad, type PadDraft } from "@rattlecup/client/games/scorepad";
import { describeOption } from "@rattlecup/client/games/yahtzee";
import { extraName } from "@rattlecup/client/variants";
import type { VariantPadGame } from "@rattlecup/engine/scorepad";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DiceRow, Die } from "../../ui/die.tsx";
import styles from "./scorepad.module.css";

interface ExtraDialogProps {
  readonly game: VariantPadGame;
  readonly pad: Pad;
  readonly draft: PadDraft;
}

/** Leads through an extra Yahtzee: which face it showed, and then which box takes it. */
export function ExtraDialog({ game, pad, draft }: ExtraDialogProps): ReactNode {
  return (
    <Dialog
      key={draft.extra}
      title={`Extra ${extraName(game.state.variant)}`}
      onClose={pad.closeForm}
    >
      {draft.extra === "face" ? (
        <>
          <p>It goes in another box, and that depends on the dice. Which face did all five show?</p>
          <div className={styles.faces}>
            {FACES.map((face) => (
              <button
                key={face}
                type="button"
                aria-label={`Five ${face}s`}
                onClick={() => pad.enterFiveAlike(face)}
              >
                <Die face={face} />
              </button>
            ))}
          </div>
        </>
      ) : (
        <>
          <DiceRow faces={draft.dice} />
          <p>{explainExtra(draft, game)}</p>
          <div className={styles.options}>
            {draft.options.map((option) => (
              <Button
                key={option.category}
                variant={draft.options.length === 1 ? "primary" : "plain"}
                onClick={() => pad.pickBox(option.category, game.state.player)}
              >
                {describeOption(option, game.state.variant)}
              </Button>
            ))}
          </div>
        </>
      )}
      <Button variant="quiet" onClick={pad.correctYahtzee}>
        Correct the box instead
      </Button>
    </Dialog>
  );
}
