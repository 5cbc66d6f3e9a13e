import type { ReactNode } from "react";
import { ButtonLink, ButtonRow } from "./button.tsx";
import { PageFrame } from "./page-frame.tsx";
import { Paper } from "./paper.tsx";

interface ErrorMessagePageProps {
  readonly title: string;
  readonly message: string;
  /** The best way on, if it isn't a game of Yahtzee. */
  readonly action?: ReactNode;
}

/** A page that can't be shown, with the ways on from it. */
export function ErrorMessagePage({ title, message, action }: ErrorMessagePageProps): ReactNode {
  return (
    <PageFrame title={title}>
      <Paper>
        <p>{message}</p>
        <ButtonRow>
          {action ?? (
            <ButtonLink variant="primary" href="/yahtzee">
              Play Yahtzee
            </ButtonLink>
          )}
          <ButtonLink href="/">Home</ButtonLink>
        </ButtonRow>
      </Paper>
    </PageFrame>
  );
}
