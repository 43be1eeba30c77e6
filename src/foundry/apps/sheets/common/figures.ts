/** The drawings of bodies. Each part is named by the d100 location that it shows, and later parts cover earlier ones. */
import type { Figure } from "../../../../engine/bodies.ts";

export interface DrawnPart {
  key: string;
  outline: string;
  /** Eyes, claws and the like. */
  detail?: string;
  /** Drawn when the part is armoured. */
  seam: string;
  /** Drawn when the part is wounded. */
  gash: string;
  transform?: string;
}

export interface Drawing {
  width: number;
  height: number;
  parts: DrawnPart[];
}

/** A right limb and its mirror image. The figure faces the reader, so the right one is on the left. */
const pair = (limb: "Arm" | "Leg", width: number, part: Omit<DrawnPart, "key">): DrawnPart[] => [
  { key: `right${limb}`, ...part },
  { key: `left${limb}`, ...part, transform: `matrix(-1 0 0 1 ${width} 0)` },
];

const WIDE = { width: 300, height: 170 };

export const DRAWINGS: Record<Figure, Drawing> = {
  human: {
    width: 140,
    height: 300,
    parts: [
      {
        key: "head",
        outline: "M70 4c-11 0-16 8-16 18 0 8 3 14 8 19v7q8 5 16 0v-7c5-5 8-11 8-19 0-10-5-18-16-18z",
        seam: "M55 22h30M70 22v11",
        gash: "M61 12l9 8M66 9l8 7",
      },
      ...pair("Arm", 140, {
        outline:
          "M42 57c-10 2-15 9-16 21l-5 30c-4 8-6 22-8 38l-6 11c-1 8 1 15 6 17 6-1 9-9 9-24l12-37 7-29c2-8 3-18 1-27z",
        seam: "M26 79q8 6 15 4M21 108l13 5M13 146l9 4",
        gash: "M27 90l8 10M19 122l7 9",
      }),
      {
        key: "body",
        outline:
          "M60 50q10 7 20 0l15 6c-2 10-1 20 1 28-2 14-7 26-7 38l5 24-24 16-24-16 5-24c0-12-5-24-7-38 2-8 3-18 1-28z",
        seam: "M70 55v66M51 120q19 8 38 0M49 132q21 10 42 0",
        gash: "M56 74l27 32M63 70l23 26",
      },
      ...pair("Leg", 140, {
        outline: "M45 149l23 16-3 46-2 14c1 16-2 32-4 52l1 16H40c-1-5 4-8 8-15-2-18-6-36-2-56l-1-12c-3-20-4-42 0-61z",
        seam: "M45 209q10-5 20 2M46 223q8 5 17 2M48 277h11",
        gash: "M48 174l13 16M50 238l8 13",
      }),
    ],
  },
  fourLegged: {
    ...WIDE,
    parts: [
      {
        key: "rightArm",
        outline: "M82 98L101 106L90 128L82 150L79 162H60Q61 155 70 152L78 122z",
        seam: "M78 123l12 5",
        gash: "M78 130l6 10",
      },
      {
        key: "rightLeg",
        outline: "M180 92L208 88Q206 108 202 116L213 132L204 162H184Q185 155 195 152L200 136Q184 120 180 92z",
        seam: "M189 120l13-4",
        gash: "M189 105l9 12",
      },
      {
        key: "body",
        outline:
          "M87 38Q106 36 124 47Q165 57 205 50Q228 48 240 61Q278 68 290 120L278 114L277 120Q256 108 250 92Q245 80 236 76Q228 90 206 92Q186 92 168 102Q130 116 98 110L88 108L87 103L77 100L78 95L69 88Q89 68 87 38z",
        seam: "M138 51q8 28 0 59M162 54q7 24 0 51M186 53q5 20 0 41",
        gash: "M140 66l24 26M150 63l21 22",
      },
      {
        key: "head",
        outline:
          "M84 38L80 10L68 28L61 13L55 33Q44 37 38 47L14 55Q10 60 16 64L38 66L21 71Q26 78 42 77Q56 82 66 86Q86 66 84 38z",
        detail: "M45 47l9-2l-3 4zM15 56l3 4M76 23l-2 10",
        seam: "M60 34q8 22-2 47",
        gash: "M64 50l11 12M61 58l9 10",
      },
      {
        key: "leftArm",
        outline: "M98 76Q110 60 124 76Q128 96 120 114L117 146L116 162H96Q96 155 105 152L105 116Q94 96 98 76z",
        seam: "M105 115h15M105 144h12",
        gash: "M104 82l14 16M108 124l6 10",
      },
      {
        key: "leftLeg",
        outline:
          "M200 70Q216 55 232 70Q240 90 231 110Q236 122 248 130L247 162H227Q227 155 236 152L236 136Q214 124 203 106Q194 88 200 70z",
        seam: "M208 113l23-4M236 138h12",
        gash: "M206 80l18 20M213 76l15 16",
      },
    ],
  },
  winged: {
    ...WIDE,
    parts: [
      ...pair("Arm", 300, {
        outline: "M131 66L104 48L94 20L97 8L87 16Q40 18 6 64Q28 60 32 94Q56 78 70 112Q90 90 106 118Q118 98 131 102z",
        detail: "M90 21Q52 46 32 94M91 22Q74 62 70 112M92 23Q96 70 106 118",
        seam: "M100 54l29 21",
        gash: "M52 58l20 18M59 52l18 16",
      }),
      ...pair("Leg", 300, {
        outline: "M133 110L143 128L131 138L130 150L136 162L127 156L123 165L120 155L110 160L122 148L119 132z",
        seam: "M120 133l11 5",
        gash: "M128 122l6 8",
      }),
      {
        key: "body",
        outline:
          "M138 53L144 63H156L162 53L168 66Q172 92 164 116L155 128Q153 146 160 152L150 168L140 152Q147 146 145 128L136 116Q128 92 132 66z",
        seam: "M150 64v56M132 84q18 8 36 0M133 102q17 8 34 0",
        gash: "M139 78l20 26M145 74l17 21",
      },
      {
        key: "head",
        outline: "M142 22L131 4L133 28Q130 40 139 48L145 60H155L161 48Q170 40 167 28L169 4L158 22Q150 19 142 22z",
        detail: "M138 34l8 4l-6 1zM162 34l-8 4l6 1zM147 53v2M153 53v2",
        seam: "M133 29h34M150 29v16",
        gash: "M146 25l9 9",
      },
    ],
  },
  serpent: {
    ...WIDE,
    parts: [
      {
        key: "rightLeg",
        outline:
          "M232 133Q239 139 243 140Q248 141 252 140Q257 139 261 136Q265 132 267 126Q269 120 269 115Q270 111 271 107Q272 103 274 99Q276 95 278 92Q281 88 290 82L290 82Q283 90 281 93Q279 97 279 100Q278 104 278 108Q278 111 279 116Q279 120 278 129Q276 138 270 145Q265 151 257 155Q249 158 241 157Q232 157 216 147z",
        seam: "M248 141L249 158M265 132L276 138M270 111L278 111M276 95L279 97",
        gash: "M244 143l8 11M254 141l7 9",
      },
      {
        key: "body",
        outline:
          "M72 23Q100 28 108 38Q115 47 115 59Q115 70 110 81Q105 92 98 101Q91 110 88 116Q85 122 85 124Q86 125 89 127Q92 129 99 130Q105 131 113 129Q120 127 125 124Q130 120 134 114Q138 108 142 100Q147 92 155 85Q162 77 175 75Q187 73 196 77Q206 81 211 88Q215 95 218 103Q220 110 222 116Q225 122 230 131L214 145Q206 131 203 124Q200 117 197 111Q195 106 192 103Q190 100 187 100Q185 99 181 101Q177 102 175 105Q172 108 169 115Q166 122 160 131Q155 140 145 148Q136 157 121 160Q107 164 94 162Q80 160 70 152Q59 144 56 130Q54 117 61 103Q69 90 75 83Q81 76 85 69Q89 62 90 57Q92 52 90 50Q89 47 72 41z",
        seam: "M115 47L92 52M105 92L81 76M85 122L54 117M92 129L80 160M120 127L136 157M138 108L166 122M162 77L177 102M206 81L190 100M220 110L200 117",
        gash: "M88 136l14 18M99 136l12 15",
      },
      {
        key: "head",
        outline: "M70 22Q58 12 44 19Q30 23 23 33Q22 39 30 41Q44 48 58 47Q66 45 70 41z",
        detail: "M39 28l8-2l-3 4zM24 37q14 2 28 1M23 37L12 40L6 36M12 40L8 46",
        seam: "M58 17q5 15 0 30",
        gash: "M53 24l9 11",
      },
    ],
  },
  shapeless: {
    ...WIDE,
    parts: [
      {
        key: "body",
        outline:
          "M34 158Q14 154 30 144Q62 138 66 112Q42 100 46 78Q52 64 60 78Q64 92 78 88Q84 40 124 30Q140 8 166 18Q204 22 214 62Q230 68 236 50Q246 36 251 52Q254 82 230 98Q230 134 266 142Q290 150 270 158Q240 166 214 159Q186 168 150 161Q110 168 84 159Q56 164 34 158z",
        detail:
          "M102 74q6-24 30-30M170 62a9 9 0 1 0 .1 0M190 96a5 5 0 1 0 .1 0M108 112a7 7 0 1 0 .1 0M84 144q18 8 34 0M172 142q22 10 44-2",
        seam: "M78 90q72 26 152 8M64 122q86 24 172-2",
        gash: "M132 78l30 38M143 74l26 32",
      },
    ],
  },
};
