import type { en } from "../en/diagnosis.ts";

const walls = (count: number) => (count === 0 ? "벽을 부수지 않은" : `벽을 ${count}개 부순`);
const items = (count: number) => (count === 0 ? "물건이 없는" : `물건을 ${count}개 가진`);

export const ko: typeof en = {
  printed: "내 프로그램의 출력",
  enterNoRoute: "경로 없음 (-1)",
  notANumber: "15나 -1처럼 정수를 입력하세요.",
  intro:
    "이 맵으로 프로그램을 실행하고 나온 답을 입력하면, 그 답이 나오는 흔한 실수를 찾아 드립니다.",
  checking: "확인하는 중…",
  unproved: "정답이 아직 확정되지 않아 비교할 수 없습니다.",
  correct: (right) => `맞았습니다. 이 맵의 정답은 ${right}입니다.`,
  rightAnswer: (right) => `정답은 ${right}입니다.`,
  suspects: (printed, count) =>
    `흔한 실수 중 ${count}가지가 이 맵에서 같은 값(${printed})을 출력합니다. 내 코드도 그런지 확인해 보세요.`,
  noSuspect: (printed) =>
    `흔한 실수 중에서는 같은 값(${printed})을 출력하는 것을 찾지 못했습니다. K와 규칙이 풀고 있는 문제와 같은지 확인해 보세요.`,
  incomplete: "퍼즐이 너무 커서 모든 실수를 모든 탐색 순서로 확인하지는 못했습니다.",
  hunt: "아직 반례가 없나요? 명령줄 도구가 프로그램을 돌려 가며 찾아 줍니다.",
  mistakes: {
    oneVisited: {
      title: "칸마다 방문 표시가 하나뿐",
      slip: "벽을 부수고 먼저 도착한 경로가 칸을 차지해서, 부술 기회를 아껴 둔 경로가 버려집니다.",
      cure: "부순 횟수마다 따로 표시하세요: visited[행][열][부순 횟수].",
    },
    brokeFlag: {
      title: "방문 배열에 부쉈는지 여부만 기록",
      slip: "K가 2 이상이면 한 번 부순 경로와 여러 번 부순 경로가 표시를 같이 써서, 덜 부순 쪽이 버려질 수 있습니다.",
      cure: "방문 배열을 부순 횟수 0부터 K까지로 나누세요.",
    },
    exactLayer: {
      title: "정확히 K번 부순 경우만 확인",
      slip: "K는 최대 횟수일 뿐이어서, 최단 경로는 벽을 덜 부수거나 아예 부수지 않을 수도 있습니다.",
      cure: "부순 횟수와 상관없이 출구에 가장 먼저 도착한 값을 답으로 쓰세요.",
    },
    rightDown: {
      title: "오른쪽과 아래로만 이동",
      slip: "벽 때문에 위나 왼쪽으로 돌아가야 하는 맵이 있습니다.",
      cure: "표를 한 줄씩 채우는 대신 큐를 써서 네 방향을 모두 탐색하세요.",
    },
    neverWaits: {
      title: "기다리지 않거나, 방문 표시에 막혀 못 기다림",
      slip: "밤에 벽을 만난 상태가 그대로 버려집니다. 제자리를 이미 방문한 칸으로 보고 건너뛰는 경우가 많습니다.",
      cure: "방문 여부를 보지 말고 같은 칸을 거리만 1 늘려 큐에 다시 넣으세요.",
    },
    plusTwo: {
      title: "기다렸다 부수기를 +2로 한 번에 처리",
      slip: "일반 큐는 모든 이동의 비용이 1일 때만 거리순이 유지되므로, 더 늦은 경로가 칸을 먼저 차지하게 됩니다.",
      cure: "기다리기를 별도의 한 걸음으로 큐에 넣거나 우선순위 큐를 쓰세요.",
    },
    startsAtNight: {
      title: "밤부터 시작",
      slip: "낮과 밤이 뒤바뀌었습니다. 거리를 1부터 셀 때 홀짝을 헷갈리기 쉽습니다.",
      cure: "첫 이동이 낮이 되도록 1, 3, 5번째 이동에서 벽을 부수세요.",
    },
    neverRevisits: {
      title: "지나간 칸을 다시 밟지 않음",
      slip: "물건을 줍고 나면 이미 방문한 칸을 되밟아 나와야 할 때가 많습니다.",
      cure: "가진 물건을 상태에 넣으세요: visited[행][열][비트마스크].",
    },
    itemCount: {
      title: "물건의 집합 대신 개수로 방문 표시",
      slip: "개수만 같고 서로 다른 물건을 가진 두 경로는 남은 일이 다른데도 표시를 같이 씁니다.",
      cure: "가진 물건의 비트마스크로 방문 배열을 나누세요.",
    },
    nearestItem: {
      title: "가장 가까운 물건부터 줍기",
      slip: "가장 가까운 물건이 출구로 가는 길에 있다면 나중에 줍는 편이 더 짧습니다.",
      cure: "물건의 모든 순서를 시도하거나 물건 집합을 상태로 두고 탐색하세요.",
    },
    wrongCount: {
      title: "걸음 수와 칸 수를 혼동",
      slip: "경로는 맞지만, 칸 수에는 출발 칸도 들어가므로 답이 1만큼 어긋납니다.",
      cure: "칸 수를 셀 때는 거리를 1에서, 걸음 수를 셀 때는 0에서 시작하세요.",
    },
    ignoresNight: {
      title: "낮과 밤을 무시",
      slip: "밤에 해당하는 이동에서도 벽을 부숩니다.",
      cure: "홀수 번째 이동에서만 벽을 부수고, 밤에는 한 번 기다리세요.",
    },
    swapsSides: {
      title: "가로와 세로를 바꿔 읽음",
      slip: "칸들을 엉뚱한 길이로 끊어 읽어서 전혀 다른 맵을 풀게 됩니다.",
      cure: "입력 순서를 확인하세요. 17244번은 가로가 먼저, 다른 문제는 대개 세로가 먼저입니다.",
    },
    stopsAtExit: {
      title: "출구에 닿자마자 종료",
      slip: "주울 물건이 남았는데도 출구를 처음 밟는 순간 탐색을 끝냅니다.",
      cure: "물건을 모두 가진 채 출구에 도착했을 때만 끝내세요.",
    },
    avoidsExit: {
      title: "출구를 지나가지 못함",
      slip: "물건을 다 모으기 전에는 출구를 벽처럼 취급하지만, 출구를 지나야 하는 경로도 있습니다.",
      cure: "물건이 남아 있는 동안에는 출구를 빈칸으로 취급하세요.",
    },
    paysTwice: {
      title: "이미 부순 벽을 또 부순 것으로 계산",
      slip: "부순 횟수만 세면 자기가 뚫은 구멍으로 돌아올 때도 횟수를 또 씁니다.",
      cure: "어느 벽을 부쉈는지 기억하거나, 문제의 규칙이 그렇다면 부순 벽을 ‘다시 닫힘’으로 바꾸세요.",
    },
  },

  onTheMap: "표시",
  views: { drop: "놓치는 지점", route: "틀린 경로" },
  key: {
    needed: "정답 경로",
    lost: "놓친 나머지",
    rival: "먼저 도착한 경로",
    taken: "이 탐색의 경로",
    right: "정답 경로",
  },
  blockedByBreaks: (place, step, breaks, rivalBreaks) =>
    `정답 경로는 ${step}번째 걸음에 ${walls(breaks)} 채로 ${place}에 도착합니다. 그런데 ${walls(rivalBreaks)} 경로가 이 칸을 먼저 방문한 탓에 정답 경로가 버려집니다.`,
  blockedByItems: (place, step, held, rivalHeld) =>
    `정답 경로는 ${step}번째 걸음에 ${items(held)} 채로 ${place}에 도착합니다. 그런데 ${held === rivalHeld ? "다른 물건을 가진" : items(rivalHeld)} 경로가 이 칸을 먼저 방문한 탓에 정답 경로가 버려집니다.`,
  missedMove: (place, step) =>
    `정답 경로는 ${step}번째 걸음에 ${place}로 이동하는데, 이 탐색은 그 이동을 하지 않습니다.`,
  ignoredArrival: (breaks, limit) =>
    `정답 경로는 ${walls(breaks)} 채로 출구에 도착하는데, 프로그램은 정확히 ${limit}개 부순 경우만 봅니다.`,
  routeStory: (steps) => `이 탐색이 찾는 경로를 맵에 표시했습니다. 길이는 ${steps}입니다.`,
  swappedStory: (rows, cols, hasRoute) =>
    `${rows}행 ${cols}열로 읽으면 ${hasRoute ? "맵과 경로가 이렇게 됩니다" : "맵이 이렇게 되어 경로가 없습니다"}.`,
  noEvidence: "탐색이 너무 커서 그릴 수 없습니다. 맵을 줄이면 볼 수 있습니다.",

  shrink: "최소 반례로 줄이기",
  shrinking: "줄이는 중…",
  shrunk: (rows, cols, printed) =>
    `더 줄일 수 없는 ${rows} × ${cols} 반례입니다. 이 실수를 하면 출력은 ${printed}입니다.`,
  partlyShrunk: (rows, cols, printed) =>
    `일단 ${rows} × ${cols} 크기까지 줄였고, 이 실수를 하면 출력은 ${printed}입니다. 한 번 더 줄여 보세요.`,
  backToMyMap: "원래 맵으로",
};
