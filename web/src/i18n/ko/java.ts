import type { en } from "../en/java.ts";

export const ko: typeof en = {
  usage: "%s 파일이 없습니다. 풀이 파일의 이름을 적어 주세요: java -cp . Check Main.java",
  noCompiler:
    "이 Java에는 컴파일러가 없습니다. javac와 같은 폴더에 있는 JDK의 java로 실행해 주세요.",
  compileError: "프로그램이 컴파일되지 않습니다.",
  noEntry: "프로그램에 main 메서드도, 채점기가 호출할 메서드도 없습니다.",
  ownStreams:
    "입출력 스트림을 직접 여는 프로그램은 실행할 수 없습니다. System.in과 System.out을 써 주세요.",
  checking: "%s의 테스트 케이스로 검사하는 중...",
  stopped: "검사가 도중에 멈춰서 프로그램이 맞는지 알 수 없습니다.",
  timeout: "%d번 케이스: %s초가 지나도 프로그램이 끝나지 않았습니다.",
  memory: "%d번 케이스: 이 Java가 쓸 수 있는 메모리 %d MB를 넘었습니다.",
  crash: "%d번 케이스: 런타임 에러가 났습니다. %s",
  line: "%d번째 줄: %s",
  wrong: "%d번 케이스: 답이 틀렸습니다.",
  readsFile: "프로그램이 로컬 파일을 읽습니다. 채점기는 입력을 System.in으로 줍니다: %s",
  neverReads: "프로그램이 입력을 읽지 않습니다. 채점기는 입력을 System.in으로 줍니다.",
  failure: "%n입력:%n%s%n%n정답: %s%n출력: %s%n",
  open: "문제에 이런 입력이 있다는 말도, 없다는 말도 없습니다. 채점 데이터에는 없을 수도 있습니다.",
  link: "지도에서 보기: %s",
  passed: "케이스 %d개를 모두 통과했습니다. 맞는 풀이라는 증명은 아닙니다.",
};
