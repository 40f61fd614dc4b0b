import type { en } from "../en/more-rules.ts";
import { number } from "../format.ts";

export const ko: typeof en = {
  things: "맵에 놓을 것",
  thing: {
    key: { name: "열쇠와 문", help: "열쇠 a는 모든 문 A를 엽니다. 문은 부술 수 없습니다." },
    sword: { name: "검", help: "주운 뒤로는 벽을 빈칸처럼 지나갑니다." },
    flood: { name: "물", help: "매 걸음에 앞서 한 칸씩 퍼집니다. 잠기면 안 됩니다." },
    addExit: { name: "출구 추가", help: "어느 출구로 나가도 됩니다." },
  },
  goal: "목표",
  goals: { ticks: "최단 경로", walls: "벽 최소" },
  goalHelp: "벽 최소에서는 K를 무시하고, 부숴야 하는 벽의 수가 답입니다.",
  exits: "출구",
  exitRules: { marked: "표시한 칸", none: "없음", edge: "가장자리" },
  exitsHelp:
    "출구가 없으면 물건과 모든 종류의 열쇠를 모은 순간 끝납니다. 가장자리에서는 마지막 한 걸음으로 맵을 벗어납니다.",
  diagonalsHelp: "여덟 방향으로, 두 벽 사이로도 움직입니다",
  jumpsHelp: "나이트처럼 J번까지 뜁니다. 무엇이든 넘지만 벽 위에는 내리지 못합니다.",
  deadlineHelp: "T틱을 넘는 경로는 인정하지 않습니다. 0이면 제한이 없습니다.",
  walledEndsHelp: "벽 도구로 출발이나 출구를 누르세요. 부수기 한 번이 듭니다.",
  closing: "대각선 이동, 점프, 열쇠, 검, 물이 있으면 부순 벽은 항상 다시 닫힙니다.",

  wouldDrop: (count) => `맵에 놓인 것 ${number(count)}개가 새 크기에 들어가지 않아 없어집니다.`,
  dropped: (count) => `맵에 놓인 것 ${number(count)}개가 새 크기에 들어가지 않아 없어졌습니다.`,
  badSize: (most) => `크기를 바꾸지 않았습니다. 행과 열은 1부터 ${most}까지입니다.`,
};
