import type { en } from "../en/dialogs.ts";

export const ko: typeof en = {
  rows: "행",
  cols: "열",
  resize: "크기 바꾸기",
  sizeHelp: (most) => `각각 1부터 ${most}까지입니다. 그린 내용은 왼쪽 위를 기준으로 유지됩니다.`,
  wallRuleHelp:
    "열린 채 유지되는 벽은 다시 지나가도 횟수가 들지 않고, 다시 닫히는 벽은 지날 때마다 부숴야 합니다. 물건이 있을 때만 답이 달라집니다.",
  count: "답을 세는 기준",
  counts: { steps: "걸음 수", cells: "칸 수" },
  countHelp: "칸 수는 출발 칸도 세므로 걸음 수보다 1 큽니다.",

  lessons: {
    visited: {
      title: "visited 배열 하나로는 안 되는 이유",
      idea: "첫 벽을 부수면 가운데에 먼저 닿지만, 마지막 벽을 부술 수 있는 쪽은 돌아서 온 쪽뿐입니다.",
    },
    waiting: {
      title: "기다리는 편이 빠를 때",
      idea: "벽은 낮에만 부술 수 있지만, 밤마다 제자리에서 기다려도 돌아가는 것보다 빠릅니다.",
    },
    nearest: {
      title: "가까운 물건부터 주우면 틀리는 이유",
      idea: "가까운 물건은 출구로 가는 길에 있으므로, 먼 물건부터 주워야 되돌아가는 걸음이 줄어듭니다.",
    },
    hole: {
      title: "뚫린 구멍이 중요한 이유",
      idea: "부순 벽이 열려 있으면 한 번만 부수고도 들어갔다 나올 수 있지만, 다시 닫히면 경로가 없습니다.",
    },
    fewest: {
      title: "걸음이 아니라 벽을 최소로",
      idea: "가장 짧은 길은 벽을 둘 이상 부수지만 돌아가는 길은 하나만 부숩니다. 먼저 도착한 쪽이 늘 최선은 아닙니다.",
    },
    jumps: {
      title: "점프는 아껴 두기",
      idea: "일찍 뛰면 앞서가지만, 벽을 넘을 수 있는 쪽은 점프를 남겨 둔 쪽뿐입니다.",
    },
    keys: {
      title: "지나온 칸을 다시 밟기",
      idea: "열쇠는 막다른 길에 있습니다. 열쇠를 들고 나면 이미 지난 칸도 새로운 상태입니다.",
    },
    exits: {
      title: "어느 출구든 괜찮을 때",
      idea: "벽 너머의 출구가 가까워 보이지만, 탐색은 다른 출구에 먼저 닿습니다.",
    },
    sword: {
      title: "돌아가서라도 검을 줍기",
      idea: "검을 주우면 모든 벽을 길처럼 지날 수 있어서 출구까지 곧장 갑니다.",
    },
    deadline: {
      title: "제한 시간에 딱 맞추기",
      idea: "T틱에 도착해도 성공입니다. 검을 가지러 가면 늦고, T를 1만 줄여도 경로가 없습니다.",
    },
    flood: {
      title: "물이 먼저 닿는 길",
      idea: "곧은 길은 지나가기 전에 물에 잠기므로 돌아가야 합니다.",
    },
    edge: {
      title: "불과 동시에 닿으면 실패",
      idea: "위쪽 길목에는 불과 동시에 닿으므로 옆으로 빠져나갑니다. 맵 밖으로 나가는 데에도 한 틱이 듭니다.",
    },
    noExit: {
      title: "출구 없이 마지막 물건에서 끝내기",
      idea: "어디서 끝나도 되므로, 가장 가까운 물건은 반대쪽 끝으로 가는 길에 줍습니다.",
    },
    diagonals: {
      title: "벽 사이로 빠져나가기",
      idea: "대각선으로는 모서리가 맞닿은 두 벽 사이를 지날 수 있습니다. 네 방향만으로는 경로가 없습니다.",
    },
  },
  welcome: {
    title: "모든 규칙 맛보기",
    idea: "첫 화면의 맵입니다. 물건, 벽 부수기, 밤에 기다리기가 모두 나옵니다.",
  },

  generateTitle: "맵 생성",
  product: "만들 것",
  products: { map: "일반 맵", puzzle: "퍼즐 만들기" },
  difficulty: "난이도",
  difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
  puzzlePromise: (problem) =>
    `${problem ?? "현재"} 규칙에 맞는 퍼즐을 만듭니다. 최단 경로가 하나뿐이고 특수 규칙을 꼭 써야 합니다. 보통 이상은 그리디로 풀리지 않습니다.`,
  madePuzzle: (difficulty, rows, cols, seed) =>
    `퍼즐(${difficulty}), ${rows} × ${cols}, 시드 ${seed}`,
  wallsNowClose: "(경로가 하나뿐임을 증명하기 위해 부순 벽은 다시 닫힙니다.)",
  noPuzzle: "조건에 맞는 퍼즐을 찾지 못했습니다. 맵을 키우거나 K를 줄이거나 시드를 바꿔 보세요.",
  family: "종류",
  families: { maze: "미로", rooms: "방", caves: "동굴", random: "무작위" },
  density: (percent) => `벽 비율: ${percent}%`,
  items: "물건",
  seed: "시드(같은 시드는 같은 맵을 만듭니다)",
  newSeed: "무작위로 고르기",
  scattered: "출발과 출구를 아무 곳에나 놓기",
  generate: "생성",
  generated: (family, rows, cols, seed) => `${family}, ${rows} × ${cols}, 시드 ${seed}`,
  another: "하나 더",
  generating: (rows, cols) => `${rows} × ${cols} 맵을 만드는 중…`,
  cancel: "취소",
  outOfRange: (field, least, most) => `${field}: ${least}부터 ${most}까지의 정수를 입력하세요.`,

  readAs: (format, rows, cols) => `${format} 형식으로 읽었습니다(${rows} × ${cols}).`,
  notAnInputOf: (problem) => `${problem}의 입력 형식이 아닙니다.`,
  otherAnswer: (kept, other, answer) =>
    `${kept} 규칙으로는 경로가 없지만 ${other} 규칙으로는 답이 ${answer}입니다. 이 문제의 입력인가요?`,
  picture: "텍스트가 아니라 그림입니다. 맵의 글자를 복사해서 붙여 넣으세요.",
  chooseMeanings: "기호의 뜻 정하기",
  symbols: "범례: 기호의 뜻",
  space: "공백",
  meaningOf: (symbol) => `${symbol}의 뜻`,
  symbolCount: (count) => `${count}칸`,
  meanings: {
    floor: "길",
    wall: "벽",
    start: "출발",
    exit: "출구",
    item: "물건",
    sword: "검",
    flood: "물·불",
    key: "열쇠",
    door: "문",
  },

  titleAndNote: "제목과 설명",
  tooLongToShow: "너무 길어서 여기에 표시할 수 없습니다. 복사하거나 저장하면 전체가 담깁니다.",

  about:
    "벽을 K개까지 부수면서 물건을 모두 줍고 출구에 닿는 최단 경로를 찾습니다. 낮과 밤을 켜면 벽은 홀수 번째 틱에만 부술 수 있고, 기다리는 데에도 한 틱이 듭니다.",
  pointerTitle: "마우스와 터치",
  pointerHelp: [
    ["드래그", "그리기. 벽에서 시작하면 지우기"],
    ["오른쪽 버튼", "지우기"],
    ["마커 끌기", "어느 도구에서든 출발, 출구, 물건 옮기기"],
    ["Shift + 사각형", "속 채우기"],
    ["휠, 핀치", "확대·축소"],
    ["두 손가락, 가운데 버튼", "화면 이동"],
    ["붙여 넣기, 끌어다 놓기", "맵 텍스트, 링크, 파일 열기"],
  ],
  mapKeysTitle: "맵에서 쓰는 키",
  pageKeysTitle: "어디서나 쓰는 키",
  keys: {
    move: "커서 이동",
    stride: "10칸씩 이동",
    edges: "가장자리로 이동",
    use: "도구 사용, 직선·사각형의 시작과 끝",
    drag: "이동하며 그리기, 마커 옮기기",
    erase: "칸 지우기",
    cancel: "그리기 취소, 알림 닫기",
    board: "맵으로 이동",
    tools: "도구 선택",
    breaks: "K 줄이기, 늘리기",
    dayNight: "낮과 밤 켜고 끄기",
    zoom: "축소, 확대, 화면에 맞추기",
    history: "실행 취소, 다시 실행",
    files: "파일 열기, 텍스트로 저장",
    directions: "스크린 리더로 경로 듣기",
    help: "이 도움말",
  },
  onMac: "Mac에서는 Ctrl 대신 ⌘를 누르세요.",
};
