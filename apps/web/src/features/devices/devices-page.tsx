"use client";

import { CUT_OFF } from "@rattlecup/client/settings";
import type { SealedCopy } from "@rattlecup/client/sync";
import { messageOf } from "@rattlecup/client/text";
import { COPY_DAYS } from "@rattlecup/protocol";
import { type ReactNode, useState } from "react";
import { changeCopy } from "../../platform/copy/keeper.ts";
import { type CopyStatus, useCopyStatus } from "../../platform/copy/status.ts";
import { Button, ButtonLink, ButtonRow } from "../../ui/button.tsx";
import { Toggle } from "../../ui/choice.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PageFrame } from "../../ui/page-frame.tsx";
import { Paper } from "../../ui/paper.tsx";
import { AddDevice } from "./add-device.tsx";
import styles from "./devices.module.css";
import { Joining } from "./joining.tsx";
import { Question } from "./question.tsx";
import { describeStatus, isSwitchedOn } from "./words.ts";

/** This browser's sealed copy, and the devices that share it. */
export function DevicesPage(): ReactNode {
  const status = useCopyStatus();
  return (
    <PageFrame title="Devices" lead="Where your games are kept, and which devices share them.">
      {status.isNotSetUp ? (
        <Paper>
          <h2>This site keeps no copy</h2>
          <p>
            It has no database, so your games are only in this browser, and devices can't be joined.
            A file can keep them safe, or take them to another device.
          </p>
          <ButtonLink href="/history#keep">Download them in History</ButtonLink>
        </Paper>
      ) : (
        <>
          <Copy status={status} />
          <Sharing isShared={status.membership?.isShared} />
          <Joining />
          <WhatIsKept />
        </>
      )}
    </PageFrame>
  );
}

function Copy({ status }: { status: CopyStatus }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const [failure, setFailure] = useState<string>();
  const change = (how: (copy: SealedCopy) => void): void => {
    setFailure(undefined);
    changeCopy(how).catch((error: unknown) => setFailure(messageOf(error)));
  };
  const problems = [...status.problems, failure].join(" ").trim();
  const turnOn = (): void => change((copy) => copy.membership.copy ?? copy.begin(location.origin));
  return (
    <Paper>
      <Toggle
        label="Keep a sealed copy on this site's server"
        isOn={isSwitchedOn(status)}
        onChange={(isOn) => (isOn ? turnOn() : setIsAsking(true))}
      />
      <p role="status" className={styles.status}>
        {describeStatus(status)}
      </p>
      {problems && <Notice>{problems}</Notice>}
      {status.membership?.wasCutOff && (
        <>
          <Notice>{CUT_OFF}</Notice>
          <Button onClick={() => change((copy) => copy.acknowledge())}>Got it</Button>
        </>
      )}
      {isAsking && (
        <Question
          title="Turn the copy off?"
          yes="Delete the copy"
          failure="The copy is still on."
          change={(copy) => copy.turnOff()}
          onClose={() => setIsAsking(false)}
        >
          <p>
            This deletes the copy on the server. Your games stay in this browser, but if it erases
            them, <b>they won't come back.</b>
          </p>
          {status.membership?.isShared && (
            <p>Your other devices keep their games, and stop sharing them.</p>
          )}
        </Question>
      )}
    </Paper>
  );
}

function Sharing({ isShared }: { isShared?: boolean }): ReactNode {
  const [dialog, setDialog] = useState<"add" | "leave" | "cut">();
  const close = (): void => setDialog(undefined);
  return (
    <Paper>
      <h2>{isShared ? "Shared with your other devices" : "Only this device"}</h2>
      <p>
        Joined devices share everything, so you can begin a game on one and finish it on another.
      </p>
      <Button variant="primary" onClick={() => setDialog("add")}>
        Add a device
      </Button>
      {isShared && (
        <ButtonRow>
          <Button onClick={() => setDialog("leave")}>Leave</Button>
          <Button onClick={() => setDialog("cut")}>Cut off the other devices</Button>
        </ButtonRow>
      )}
      {dialog === "add" && <AddDevice onClose={close} />}
      {dialog === "leave" && (
        <Question
          title="Stop sharing?"
          yes="Leave"
          failure="This device has not left."
          change={(copy) => copy.leave()}
          onClose={close}
        >
          <p>
            This device keeps the games that it has, and the others go on sharing theirs. To come
            back, it needs a new link from one of them.
          </p>
        </Question>
      )}
      {dialog === "cut" && (
        <Question
          title="Cut off the other devices?"
          yes="Cut them off"
          failure="No device was cut off."
          change={(copy) => copy.cutOffOthers()}
          onClose={close}
        >
          <p>
            This device moves to a new copy, which no other can open. They keep the games and the
            seats in rooms that they have already. To come back, each needs a new link.
          </p>
        </Question>
      )}
    </Paper>
  );
}

function WhatIsKept(): ReactNode {
  return (
    <Paper>
      <h2>What is kept</h2>
      <p>
        Your games, Bunco groups, house rules, practice, settings and seats in rooms. If this
        browser erases them, as Safari does after a week away, they come back by themselves. If you
        clear its cookies too, only a joined device or a downloaded file still has them.
      </p>
      <p>
        Each is encrypted here, with a key that the server doesn't store. That protects them from
        someone who gets the site's database or a backup of it.{" "}
        <b>It doesn't protect them from whoever runs this site</b>, because the key passes through
        the server in a cookie.
      </p>
      <p className={styles.soft}>A copy that nobody has used for {COPY_DAYS} days is deleted.</p>
    </Paper>
  );
}
