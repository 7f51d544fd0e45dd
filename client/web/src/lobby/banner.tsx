// The picture at the top of the front page: the party at the dungeon's gate, by torchlight.
import "./banner.css";

import type { Welcome } from "#proto/wire_pb.ts";

import { Portrait } from "./parts.tsx";

const archStones = 11;
const steps = 6;

function Torch({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 250)`}>
      <circle r="330" fill="url(#glow)" />
      <path d="M-7 0h14l-4 70h-6z" fill="#3b2412" />
      <path d="M-14-6h28l-4 16h-20zM-9 40h18v8h-18z" fill="#17110d" />
      <g class="banner-flame">
        <path
          d="M0-74C6-52 22-44 20-22 19-10 10-4 0-4S-20-11-20-24c0-10 6-14 8-26 3 3 5 6 6 10 4-10 2-22 6-34z"
          fill="#f07f22"
        />
        <path
          d="M1-46c3 12 11 16 10 28C10-10 5-6 0-6s-11-4-11-12C-11-29-1-33 1-46z"
          fill="#ffe29a"
        />
      </g>
    </g>
  );
}

function Eyes({ x, y, size, colour }: { x: number; y: number; size: number; colour: string }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-15-4l11 4c-3 5-10 3-11-4zM15-4L4 0c3 5 10 3 11-4z" fill={colour} />
    </g>
  );
}

function Gate() {
  return (
    <g transform="translate(0 290)">
      <path d="M-112 130V0a112 112 0 0 1 224 0v130z" fill="#050302" />
      <ellipse cy="110" rx="110" ry="100" fill="url(#depths)" />
      {Array.from({ length: steps }, (_, step) => (
        <rect
          x={-108 + step * 11}
          y={120 - step * 11}
          width={216 - step * 22}
          height="8"
          fill="#6b4a2b"
          opacity={0.8 - step * 0.13}
        />
      ))}
      <Eyes x={0} y={-38} size={1.7} colour="#ff5b3d" />
      <Eyes x={-62} y={8} size={0.7} colour="#f5cf5b" />
      <Eyes x={60} y={0} size={0.8} colour="#9fe07a" />
      <g fill="#4d3a29" stroke="#130d09" stroke-width="3">
        {Array.from({ length: archStones }, (_, stone) => (
          <path
            d={stone === 5 ? "M-16-104l-8-52h48l-8 52z" : "M-16-109l-5-36h42l-5 36z"}
            transform={`rotate(${(stone - 5) * (180 / archStones)})`}
          />
        ))}
        {[-147, 110].flatMap((x) =>
          [0, 43, 86].map((y) => <rect x={x} y={y} width="37" height="44" />),
        )}
      </g>
    </g>
  );
}

export function Banner({ welcome }: { welcome?: Welcome }) {
  return (
    <div class="banner" aria-hidden="true">
      <svg viewBox="-1000 0 2000 480" preserveAspectRatio="xMidYMax slice">
        <defs>
          <pattern id="bricks" width="152" height="68" patternUnits="userSpaceOnUse">
            <rect width="152" height="68" fill="#0d0907" />
            <rect x="2" y="2" width="72" height="30" rx="3" fill="#2b2018" />
            <rect x="78" y="2" width="72" height="30" rx="3" fill="#241b15" />
            <rect x="40" y="36" width="72" height="30" rx="3" fill="#30241a" />
            <path d="M0 36h36v30H0zM116 36h36v30h-36z" fill="#271d16" />
          </pattern>
          <radialGradient id="glow">
            <stop stop-color="#ffb04a" stop-opacity=".55" />
            <stop offset=".35" stop-color="#e0741f" stop-opacity=".17" />
            <stop offset="1" stop-color="#e0741f" stop-opacity="0" />
          </radialGradient>
          <radialGradient id="depths">
            <stop stop-color="#b3361a" stop-opacity=".5" />
            <stop offset="1" stop-color="#b3361a" stop-opacity="0" />
          </radialGradient>
          <radialGradient id="dark" cy=".6" r=".62">
            <stop offset=".25" stop-color="#120e0b" stop-opacity="0" />
            <stop offset=".85" stop-color="#120e0b" />
          </radialGradient>
        </defs>
        <rect x="-1000" width="2000" height="420" fill="url(#bricks)" />
        <rect x="-1000" y="420" width="2000" height="60" fill="#1c150f" />
        <Gate />
        <Torch x={-215} />
        <Torch x={215} />
        <rect x="-1000" width="2000" height="480" fill="url(#dark)" />
      </svg>
      <div class="banner-party">
        {welcome?.roles.slice(0, 6).map((role) => (
          <Portrait welcome={welcome} role={role} />
        ))}
      </div>
    </div>
  );
}
