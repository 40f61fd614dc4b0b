import type { en } from "../en/explain.ts";
import { number } from "../format.ts";
import { TOWARDS } from "./page.ts";

export const ko: typeof en = {
  failed: "계산하지 못했습니다. 맵은 그대로 있습니다.",
  day: "낮",
  night: "밤",
  dayNext: "다음: 낮",
  nightNext: "다음: 밤",
  breaksLeft: "남은 부수기",
  bag: "가방",
  bagHolds: (held, all) => `물건 ${all}개 중 ${held}개`,

  playback: {
    title: "경로 재생",
    pause: "일시 정지",
    resume: "이어서 보기",
    back: "한 틱 뒤로",
    on: "한 틱 앞으로",
    position: "틱",
    tickOf: (tick, all) => `${number(tick)} / ${number(all)}틱`,
    speed: "1초에 진행할 틱 수",
    perSecond: (ticks) => `${number(ticks)}틱/초`,
    list: "이동 순서",
    close: "재생 닫기",
  },

  steps: {
    help: "목록에서 고르면 맵에 보여 주고, 맵에서 경로 위의 칸을 누르면 목록에서 찾아 줍니다.",
    start: "출발",
    wait: "낮까지 기다리기",
    move: (direction) => `${TOWARDS[direction]} 이동`,
    break: (direction) => `벽을 부수고 ${TOWARDS[direction]}`,
    pickUp: (direction, order) => `${TOWARDS[direction]} 가서 ${order}번 물건 줍기`,
    exit: "출구",
    earlier: "이전 구간",
    later: "다음 구간",
  },

  noRoute: {
    reachable: "갈 수 있는 곳",
    cutOff: (exit, items) =>
      `닿을 수 없음: ${[exit && "출구", items > 0 && `물건 ${items}개`].filter(Boolean).join(", ")}`,
    notTogether: "하나씩은 갈 수 있지만, 한 번에 모두 들를 수는 없습니다",
    maybeFewer: "더 작은 K로도 가능할 수 있습니다",
    unknown: "제한 시간 안에 가능한 K를 찾지 못했습니다",
  },

  chart: {
    title: "한 번 더 부수면 얼마나 짧아질까",
    help: "점이나 줄을 누르면 K가 바뀝니다.",
    describe: (from, to) => `K = ${from}부터 K = ${to}까지의 경로 길이 그래프`,
    needs: (breaks) => `벽을 적어도 ${number(breaks)}번 부숴야 경로가 생깁니다.`,
    works: (breaks) => `지금까지 찾은 바로는 K = ${breaks}부터 경로가 생깁니다.`,
    enough: (breaks) => `K = ${breaks}부터는 더 늘려도 짧아지지 않습니다.`,
    useless: "벽을 부숴도 경로가 짧아지지 않습니다.",
    saves: (ticks) => `${number(ticks)} 단축`,
    unproved: "증명 안 됨",
    hollow: "속이 빈 점은 지금까지의 최선입니다. 더 짧은 경로가 있을 수 있습니다.",
    incomplete: "아직 확정하지 못한 K가 있습니다.",
    axis: { steps: "걸음", cells: "칸" },
  },

  worlds: {
    intro:
      "BFS는 벽을 부순 횟수와 주운 물건의 조합마다 거리 표를 따로 둡니다. 이 표 하나가 ‘세계’입니다.",
    name: (breaks, items) =>
      `세계 ${[breaks, items].filter((part) => part !== null).join(" · ") || 0}`,
    broken: (used, left) =>
      `${used === 0 ? "아직 안 부숨" : `${number(used)}번 부숨`}, ${left === 0 ? "더는 못 부숨" : `${number(left)}번 남음`}`,
    tooLarge: (most) =>
      `세계가 너무 커서 그릴 수 없습니다. 필요한 상태가 ${number(most)}개를 넘습니다(칸 × 부순 횟수 × 물건 조합, 낮과 밤이 있으면 2배). 맵이나 K, 물건 수를 줄여 보세요.`,
    depth: (breaks) => `${number(breaks)}번보다 많이 부순 세계는 생략했습니다.`,
    closeRule:
      "이 세계들은 ‘부순 벽이 다시 닫히는’ 규칙을 따릅니다. 몇 번 부쉈는지만 세고, 어느 벽을 부쉈는지는 기억하지 않기 때문입니다.",
    differ: (close, stay) => `벽이 닫히면 ${close}, 지금 맵처럼 열린 채 남으면 ${stay}입니다.`,
    agree: (answer) => `이 맵에서는 두 규칙의 답이 같습니다: ${answer}.`,
    onlyClose: (close) =>
      `벽이 닫히면 ${close}입니다. 열린 채 남을 때의 답은 아직 증명되지 않았습니다.`,
    lesson: "왜 부수기를 아껴야 할까요?",
    hasty: (place, distance, wall) =>
      `벽을 일찍 부수면 ${place}에 먼저 닿지만(거리 ${distance}), ${wall}의 벽을 부술 기회가 남지 않습니다.`,
    patient: (distance, answer) =>
      `최단 경로는 같은 칸에 늦게 닿지만(거리 ${distance}), 아껴 둔 기회로 그 벽을 부수고 ${answer} 만에 도착합니다.`,
    moral: "같은 칸이라도 상태가 다르면 둘 다 탐색해야 합니다.",
    hastyTag: "더는 못 부숨",
    patientTag: "아직 부술 수 있음",
    sheet: (count) => `거리 표, 세계 ${number(count)}개`,
    sheetKeys:
      "방향키로 칸을 옮기고 Page Up, Page Down으로 세계를 바꿉니다. Enter를 누르면 그곳까지의 경로를 보여 줍니다.",
    time: "거리",
    upTo: (distance) => `${distance}까지`,
    earlier: "탐색 한 단계 뒤로",
    later: "탐색 한 단계 앞으로",
    larger: "세계 확대",
    smaller: "세계 축소",
    fit: "세계 크기 맞추기",
    unreached: "닿지 않음",
    phasesHint:
      "칸마다 거리를 하나만 적었습니다(달은 다음 이동이 밤). 확대하면 낮과 밤이 모두 보입니다.",
    zoomHint: "확대하면 거리가 보입니다.",
    shown: (shown, all) => `세계 ${number(all)}개 중 ${number(shown)}개(경로가 지나는 세계부터)`,
    more: "더 보기",
    point: "칸을 가리키면 그 칸의 상태가 나옵니다. 상태를 고르면 거기까지의 경로를 보여 줍니다.",
    statesAt: (place) => `${place}의 상태`,
    never: "어느 세계에서도 닿지 않는 칸입니다.",
    andMore: (count) => `외 ${number(count)}개`,
    routeTo: (place, world, length) => `${world}의 ${place}까지: ${length}`,
    backToRoute: "정답 경로로 돌아가기",
    table: "복사할 세계",
    copy: "표 복사",
    copied: (world) => `${world}의 표를 복사했습니다. 닿지 않는 칸은 -1입니다.`,
    legend: {
      route: "경로 위의 거리",
      hop: "다른 세계로 이동",
      hasty: "너무 일찍 부순 경우",
      front: "지금 탐색 중인 칸",
      day: "다음 이동이 낮",
      night: "다음 이동이 밤",
    },
  },

  attempt: {
    goal: (items) =>
      items === 0
        ? "가장 적게 움직여서 출구까지 가 보세요."
        : `가장 적게 움직여서 물건 ${items}개를 줍고 출구까지 가 보세요.`,
    keys: "방향키를 쓰거나 같은 줄의 칸을 누르세요. 벽 쪽으로 움직이면 벽을 부숩니다.",
    waitKeys: "벽은 낮에만 부술 수 있습니다. 기다리려면 스페이스나 지금 서 있는 칸을 누르세요.",
    closing: "부순 벽은 지나가면 다시 닫힙니다.",
    moves: "이동",
    go: { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" },
    wait: "기다리기",
    soFar: "지금까지",
    takeBack: "한 수 무르기",
    restart: "처음부터",
    giveUp: "정답 보기",
    share: "퍼즐로 보내기",
    refusal: {
      edge: "맵 밖으로는 나갈 수 없습니다.",
      far: "같은 행이나 같은 열의 칸을 누르세요.",
      "night-break": "지금은 밤입니다. 낮까지 기다려야 벽을 부술 수 있습니다.",
      "too-many-breaks": "더는 벽을 부술 수 없습니다.",
    },
    itemsLeft: "출구에 왔지만 아직 줍지 않은 물건이 있습니다.",
    yours: "내 경로",
    unfinished: "도착 못 함",
    shortest: "최단 경로",
    bestFound: "지금까지의 최선",
    perfect: "완벽합니다! 이보다 짧은 경로는 없습니다.",
    longer: (ticks) => `도착했습니다. ${number(ticks)}걸음 더 줄일 수 있습니다.`,
    unbeaten: "도착했습니다. 풀이 엔진도 이보다 짧은 경로는 찾지 못했습니다.",
    impossible: "이 규칙으로는 경로가 없는 맵입니다.",
  },

  export: {
    title: "그림으로 내보내기",
    short: "내보내기",
    subject: "그림",
    map: "맵과 경로",
    legend: "설명과 범례 넣기",
    preview: "그림 미리 보기",
    size: (width, height) => `${width} × ${height}px, PNG는 최대 2배 크기입니다.`,
    svg: "SVG 저장",
    png: "PNG 저장",
    copy: "이미지 복사",
    copied: "이미지를 복사했습니다.",
    denied: "브라우저가 이미지 복사를 막았습니다. 대신 PNG로 저장하세요.",
    failed: "브라우저가 이미지를 만들지 못했습니다.",
    dayNight: "낮과 밤",
    walls: { stay: "부순 벽은 열린 채 유지", close: "부순 벽은 다시 닫힘" },
  },
};
