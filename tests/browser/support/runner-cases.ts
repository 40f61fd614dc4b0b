/** Small programs in the styles that students write, each with what running it must report. */

import { expect } from "@playwright/test";

const like = expect.stringMatching;
const SUM = { outputs: ["3"], kind: "exit", readInput: true, openedFile: null };
const TWICE = ["1 2\n", "1 2\n"];
const ROWS = { problem: "leetcode-1293", inputs: ["[[0,1,0],[1,1,0]]\n12\n"] };
const NUMBERS = { problem: "programmers-1844", inputs: ["[[0,1,0],[1,1,0]]\n"] };
const STRINGS = { problem: "leetcode-864", inputs: ['["@.a#","1A.."]\n'] };
const BRIEF = { seconds: 0.5 };
const cannot = (lack) => ({ kind: "cannot-run", lack });
const crash = (message, line) => ({ kind: "crash", message: like(message), line });

/** By language: a name, the source, what it reports, and any settings. */
export const CASES = {
  python: [
    ["input()", "a, b = map(int, input().split())\nprint(a + b)", SUM],
    ["open(0) and exit", "print(sum(map(int, open(0).read().split())))\nexit(0)\nprint(9)", SUM],
    [
      "os.read",
      "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
      SUM,
    ],
    [
      "a thread for its stack",
      "import sys, threading\nthreading.stack_size(1 << 26)\ndef main(): sys.stdout.write(str(sum(map(int, sys.stdin.buffer.readline().split()))))\nthreading.Thread(target=main).start()",
      SUM,
    ],
    [
      "nothing carries over",
      "import math, builtins, sys\nprint(hasattr(math, 'x'), hasattr(builtins, 'x'), 'x' in dir(), sys.getrecursionlimit(), input())\nx = math.x = builtins.x = 1\nsys.setrecursionlimit(9999)\nsys.stdin.close()\nsys.stdout.close()",
      { outputs: ["False False False 1000 1 2", "False False False 1000 1 2"] },
      { inputs: TWICE },
    ],
    [
      "a 64-bit maxsize",
      "import sys\nprint(sys.maxsize)",
      { outputs: [`${2n ** 63n - 1n}`], readInput: false },
    ],
    [
      "deep recursion",
      "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\nprint(f(200000))",
      { outputs: ["200000"] },
    ],
    ["recursion past its own limit", "def f():\n  f()\nf()", crash(/RecursionError/, 2)],
    ["a syntax error", "x = 1\nif x\n  pass", { kind: "compile-error", line: 2 }],
    ["a crash", "def f(a):\n  return a[3]\nf([])", crash(/IndexError/, 2)],
    ["a local file", "import sys\nsys.stdin = open('input.txt')", { openedFile: "input.txt" }],
    ["numpy", "import numpy", cannot("module")],
    [
      "an endless loop",
      "while True:\n  pass",
      { runs: [{ ending: { kind: "timeout" } }, { ending: { kind: "timeout" } }] },
      { ...BRIEF, inputs: TWICE },
    ],
    ["endless output", "while True: print('x' * 99)", { kind: "output-limit" }],
    [
      "a method with implied imports",
      "class Solution:\n  def shortestPath(self, grid: List[List[int]], k: int) -> int:\n    print('debug')\n    return len(deque(grid)) + k + min(inf, pow(2, 2, 3)) + heapq.nsmallest(1, grid[1])[0]",
      { outputs: ["15"] },
      ROWS,
    ],
    [
      "a function",
      "def solution(maps):\n  return maps[1][1]\nprint(solution([[], [7, 7]]))",
      { outputs: ["1"] },
      NUMBERS,
    ],
    [
      "an observer",
      "x = 5\nraise ValueError",
      { observed: "10", kind: "crash" },
      {
        observer:
          "def begin(scope): scope['y'] = 2\ndef end(scope): return str(scope['x'] * scope['y'])",
      },
    ],
    [
      "recursion through a cache",
      "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(500000))",
      cannot("recursion"),
    ],
    ["runaway memory", "a = []\nwhile True: a.append(bytes(1 << 26))", cannot("memory")],
  ],
  javascript: [
    [
      "readFileSync",
      "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\nconst [a, b] = require('fs').readFileSync(path).toString().trim().split(' ').map(Number);\nconsole.log(a + b);",
      SUM,
    ],
    [
      "readline",
      "const lines = [];\nrequire('readline').createInterface({ input: process.stdin, output: process.stdout }).on('line', (line) => lines.push(line)).on('close', () => { console.log('%d', +lines[0][0] + +lines[0][2]); process.exit(); });",
      SUM,
    ],
    [
      "for await, as a module",
      "import * as readline from 'node:readline';\nfor await (const line of readline.createInterface({ input: process.stdin })) console.log(+line[0] + +line[2]);",
      SUM,
    ],
    [
      "events of stdin",
      "let text = '';\nprocess.stdin.on('end', () => process.stdout.write(String(+text[0] + +text[2])));\nprocess.stdin.on('data', (chunk) => { text += chunk; });",
      SUM,
    ],
    [
      "nothing carries over",
      "console.log(typeof n); n = 1;",
      { outputs: ["undefined", "undefined"] },
      { inputs: TWICE },
    ],
    ["a syntax error", "let a = 1;\nlet b = ;\n", { kind: "compile-error", line: 2 }],
    ["a crash", "const a = [];\nconsole.log(a[0][0]);", crash(/TypeError/, 2)],
    ["a crash in a promise", "(async () => {\n  await 1;\n  null.x;\n})();", crash(/TypeError/, 3)],
    ["a local file", "require('fs').readFileSync('./input.txt');", { openedFile: "./input.txt" }],
    ["another module", "require('child_process');", cannot("module")],
    [
      "an endless loop",
      "for (;;);",
      { runs: [{ ending: { kind: "timeout" } }, { ending: { kind: "timeout" } }] },
      { ...BRIEF, inputs: TWICE },
    ],
    ["endless output", "for (;;) console.log('x'.repeat(99));", { kind: "output-limit" }],
    [
      "runaway memory",
      "const a = []; for (;;) a.push(new Array(1e6).fill(1.5));",
      cannot("memory"),
    ],
    ["a queue that never empties", "const a = []; for (;;) a.push([1, 2, 3]);", cannot("memory")],
    ["deep recursion", "const f = (n) => f(n + 1) + 1; f(0);", cannot("recursion")],
    [
      "a function with LeetCode's queues",
      "var shortestPath = function (grid, k) {\n  console.log('debug');\n  const heap = new MinPriorityQueue((x) => x[0]);\n  for (const x of [5, 3, 9, 1, 4]) heap.enqueue([x]);\n  const queue = new Queue([grid.length, k]);\n  while (!heap.isEmpty()) queue.enqueue(heap.dequeue()[0]);\n  let text = '';\n  while (queue.size()) text += queue.dequeue();\n  return text;\n};",
      { outputs: ["21213459"] },
      ROWS,
    ],
  ],
  c: [
    [
      "scanf, and a large static array",
      '#include <stdio.h>\nint seen[1000][1000][11];\nmain() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b + seen[a][b][0]++); }',
      { ...SUM, outputs: ["3", "3"] },
      { inputs: TWICE },
    ],
    [
      "an index out of bounds",
      '#include <stdio.h>\nint a[10];\nint main() { int i; scanf("%d", &i);\n  return a[i - 2]; }',
      crash(/index -1 .*'int\[10\]'/, 4),
    ],
    [
      "a division by zero",
      '#include <stdio.h>\nint main() { int i; scanf("%d", &i);\n  return 7 / (i - 1); }',
      crash(/zero/, 3),
    ],
    ["a compile error", "int main() {\n  return x;\n}", { kind: "compile-error", line: 2 }],
    [
      "a local file",
      '#include <stdio.h>\nint main() { freopen("input.txt", "r", stdin); getchar(); }',
      { openedFile: "input.txt", readInput: false },
    ],
    ["an endless loop", "int main() { for (;;); }", { kind: "timeout" }, BRIEF],
    [
      "endless output",
      '#include <stdio.h>\nint main() { for (;;) puts("xxxxxxxx"); }',
      { kind: "output-limit" },
    ],
    [
      "a long that a judge has room for",
      '#include <stdio.h>\nint main() { long a; scanf("%ld", &a); printf("%ld", a * 2000000000 * 4); }',
      cannot("long-width"),
    ],
    [
      "deep recursion",
      "#include <stdio.h>\nvolatile int x;\nvoid f(int n) { if (n) f(n - 1); x = n; }\nint main() { f(1000000); }",
      cannot("recursion"),
    ],
    [
      "a function",
      'int shortestPath(int **grid, int gridSize, int *gridColSize, int k) { printf("debug"); return grid[1][1] + gridSize + gridColSize[0] + k; }',
      { outputs: ["18"] },
      ROWS,
    ],
  ],
  cpp: [
    [
      "names that only our headers take, narrowing, and an empty queue",
      "#include <iostream>\n#include <queue>\nusing namespace std;\nint y1, visit[9];\nstruct P { short a; };\nint main() { queue<P> q; cin >> y1; visit[y1] = 1; if (y1 > 1) q.push({y1});\n  cout << q.front().a; }",
      { runs: [{ ending: crash(/empty deque/, 7) }, { output: "2" }] },
      { inputs: ["1\n", "2\n"] },
    ],
    [
      "a method, and a vector's index",
      "class Solution {\npublic:\n  int shortestPathAllKeys(vector<string>& grid) { cout << \"debug\" << endl;\n    return grid[1].size() + (grid[0][2] == 'a'); }\n};",
      { runs: [{ output: "5\n" }, { ending: crash(/out of bounds/, 4) }] },
      { ...STRINGS, inputs: [...STRINGS.inputs, '["@.a"]\n'] },
    ],
    [
      "a function that takes a copy",
      "#include <vector>\nusing namespace std;\nint map[9];\nint solution(vector<vector<int> > maps) { return maps[1][1] + maps[0].size(); }",
      { outputs: ["4"] },
      NUMBERS,
    ],
    ["exceptions", "int main() { try { throw 1; } catch (int) {} }", cannot("exceptions")],
    [
      "runaway memory",
      "char *volatile kept;\nint main() { for (;;) kept = new char[1 << 26]; }",
      cannot("memory"),
    ],
  ],
};
