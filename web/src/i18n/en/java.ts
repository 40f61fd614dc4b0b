/** What Check.java prints, as formats for Java's String.format. */
export const en = {
  usage: "There is no file %s. Name your solution: java -cp . Check Main.java",
  noCompiler: "This Java has no compiler. Run Check with the java of a JDK, which is beside javac.",
  compileError: "Your program does not compile.",
  noEntry: "Your program has no main method, nor a method that the judge would call.",
  ownStreams:
    "Check cannot run a program that opens its own streams. Use System.in and System.out.",
  checking: "Checking your program on the cases of %s...",
  stopped: "The check was stopped before its end, so it says nothing of your program.",
  timeout: "Case %d: your program was still running after %s s.",
  memory: "Case %d: your program used more than this Java's %d MB.",
  crash: "Case %d: your program crashed. %s",
  line: "Line %d: %s",
  wrong: "Case %d: your program gave a wrong answer.",
  readsFile: "Your program reads a local file, but the judge gives its input on System.in: %s",
  neverReads: "Your program never reads its input. The judge gives it on System.in.",
  failure: "%nInput:%n%s%n%nExpected: %s%nGot:      %s%n",
  open: "The statement neither promises nor rules out such an input. The judge may have no such case.",
  link: "See it on the map: %s",
  passed: "Your program passed all %d cases. That is no proof that it is right.",
};
