import type { en } from "../en/embed.ts";

export const ko: typeof en = {
  open: "Wallbreaker에서 열기",
  turn: { down: "아래 내용 보기", up: "맨 위로" },
  noNewTab: "이 프레임에서는 새 탭을 열 수 없습니다. 주소를 복사하세요.",
};
