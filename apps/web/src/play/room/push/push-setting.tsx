import type { ReactNode } from "react";
import { Toggle } from "../../../ui/choice.tsx";
import { Notice } from "../../../ui/notice.tsx";
import styles from "../online.module.css";
import { canPush } from "./subscription.ts";
import type { Push } from "./use-push.ts";

/** The switch for notifications or, on an iPhone that is not ready for them, how to get one. */
export function PushSetting({ push }: { push: Push }): ReactNode {
  if (!push.isPossible) {
    // Only Safari on an iPhone or an iPad has this property.
    const needsHomeScreen = !canPush() && isSecureContext && "standalone" in navigator;
    return (
      needsHomeScreen && (
        <p className={styles.soft}>
          To be told when it is your turn, add this site to your home screen, and take your seat
          there with "Play on another device".
        </p>
      )
    );
  }
  return (
    <div>
      <Toggle label="Tell me when it's my turn" isOn={push.isOn} onChange={push.turn} />
      <p className={styles.soft}>
        Only when you aren't looking. Each message goes, encrypted, through your browser maker's
        push service.
      </p>
      {push.problem && <Notice>{push.problem}</Notice>}
    </div>
  );
}
