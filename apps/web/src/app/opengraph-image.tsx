import { ImageResponse } from "next/og";
import { FELT, PictureDie } from "../ui/artwork.tsx";

/** The picture, for those who can't see it. */
export const alt = "Five ivory dice on green felt, under the name Rattlecup";

/** The size that link previews expect. */
export const size = { width: 1200, height: 630 };

/** The picture's format. */
export const contentType = "image/png";

/** The picture in link previews. */
export default function PreviewImage(): Response {
  return new ImageResponse(
    <div
      style={{
        display: "flex",
        flexDirection: "column",
        alignItems: "center",
        justifyContent: "center",
        ...size,
        background: FELT,
        color: "#fbf6e9",
      }}
    >
      <div style={{ fontSize: 130 }}>Rattlecup</div>
      <div style={{ fontSize: 46, marginBottom: 50 }}>Yahtzee and Bunco, with a perfect coach</div>
      <div style={{ display: "flex" }}>
        {[2, 3, 4, 5, 6].map((face) => (
          <PictureDie key={face} face={face} size={200} tilt={face % 2 ? 7 : -8} />
        ))}
      </div>
    </div>,
    size,
  );
}
