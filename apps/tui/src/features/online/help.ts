import type { HelpPage } from "../../ui/help.tsx";

/** What playing online is called on the screen. */
export const TITLE = "Play by link";

/** How rooms work. */
export const ROOM_HELP: HelpPage = {
  title: "By link",
  lines: [
    [
      "Joining",
      "Friends open the link or scan the square. In a terminal, they run `rattlecup join` with the link.",
    ],
    "",
    [
      "Your seat",
      "It is kept when you quit, for minutes or for days. `rattlecup resume` or the menu puts you back in it.",
    ],
    "",
    [
      "Devices",
      "Press w and choose Another device for a code. Without the old device, join again, and another player can let you stand in.",
    ],
    "",
    [
      "Silence",
      "If someone keeps the game waiting, the others can have the computer stand in until they return.",
    ],
    "",
    [
      "Fair dice",
      "The server seals a secret and shows its hash. Players then add randomness of their own. At the end the secret is revealed, and this terminal rechecks every roll.",
    ],
  ],
};
