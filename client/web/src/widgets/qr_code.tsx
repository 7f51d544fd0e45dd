// A QR code, dark on light as cameras expect.
import "./widgets.css";

import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ text, label = "QR code" }: { text: string; label?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    const modules = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: modules.join("") };
  }, [text]);
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
