{ Linux on x86_64: call numbers and flags. }

const
  CallRead = 0; CallWrite = 1; CallClose = 3; CallLseek = 8; CallMmap = 9; CallMprotect = 10; CallMunmap = 11;
  CallRtSigaction = 13; CallRtSigprocmask = 14; CallIoctl = 16; CallPread64 = 17; CallPwrite64 = 18; CallReadv = 19;
  CallWritev = 20; CallSchedYield = 24; CallMremap = 25; CallMsync = 26; CallMadvise = 28; CallDup = 32;
  CallSetitimer = 38; CallGetpid = 39; CallClone = 56; CallExecve = 59; CallExit = 60; CallWait4 = 61; CallKill = 62;
  CallUname = 63; CallFcntl = 72; CallFlock = 73; CallFsync = 74; CallFdatasync = 75; CallFtruncate = 77;
  CallGetcwd = 79; CallChdir = 80; CallFchdir = 81; CallFchmod = 91; CallFchown = 93; CallUmask = 95;
  CallGetrusage = 98; CallTimes = 100; CallGetuid = 102; CallGetgid = 104; CallSetuid = 105; CallSetgid = 106;
  CallGeteuid = 107; CallGetegid = 108; CallGetppid = 110; CallSetsid = 112; CallGetgroups = 115; CallGetpgid = 121;
  CallGetsid = 124; CallRtSigpending = 127; CallRtSigsuspend = 130; CallSigaltstack = 131; CallGetpriority = 140;
  CallSetpriority = 141; CallPrctl = 157; CallGettid = 186; CallFutex = 202; CallSchedGetaffinity = 204;
  CallGetdents64 = 217; CallClockGettime = 228; CallClockGetres = 229; CallClockNanosleep = 230; CallExitGroup = 231;
  CallOpenat = 257; CallMkdirat = 258; CallMknodat = 259; CallFchownat = 260; CallUnlinkat = 263; CallLinkat = 265;
  CallSymlinkat = 266; CallReadlinkat = 267; CallFchmodat = 268; CallFaccessat = 269; CallPselect6 = 270;
  CallPpoll = 271; CallUtimensat = 280; CallDup3 = 292; CallPipe2 = 293; CallPrlimit64 = 302; CallRenameat2 = 316;
  CallGetrandom = 318; CallStatx = 332;

  MapAnonymous = $20;
  OpenLargeFile = 0;
  SignalHasRestorer = $4000000;
  TerminalGetAttributes = $5401;
