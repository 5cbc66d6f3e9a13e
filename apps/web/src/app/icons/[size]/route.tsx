import { ImageResponse } from "next/og";
import { FELT, PictureDie } from "../../../ui/artwork.tsx";

/** Only the sizes listed exist. */
export const dynamicParams = false;

/** The sizes that phones and the manifest ask for. */
export function generateStaticParams(): { size: string }[] {
  return ["180", "192", "512"].map((size) => ({ size }));
}

/** The app's icon. The die stays inside the circle that a launcher may cut it to. */
export async function GET(
  _request: Request,
  { params }: { params: Promise<{ size: string }> },
): Promise<Response> {
  const size = Number((await params).size);
  return new ImageResponse(
    <div style={{ display: "flex", padding: size * 0.11, background: FELT }}>
      <PictureDie face={5} size={size * 0.78} tilt={-10} />
    </div>,
    { width: size, height: size },
  );
}
