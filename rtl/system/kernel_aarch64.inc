{ Linux on aarch64: call numbers and flags. }

const
  CallGetcwd = 17; CallDup = 23; CallDup3 = 24; CallFcntl = 25; CallIoctl = 29; CallFlock = 32; CallMknodat = 33;
  CallMkdirat = 34; CallUnlinkat = 35; CallSymlinkat = 36; CallLinkat = 37; CallFtruncate = 46; CallFaccessat = 48;
  CallChdir = 49; CallFchdir = 50; CallFchmod = 52; CallFchmodat = 53; CallFchownat = 54; CallFchown = 55;
  CallOpenat = 56; CallClose = 57; CallPipe2 = 59; CallGetdents64 = 61; CallLseek = 62; CallRead = 63; CallWrite = 64;
  CallReadv = 65; CallWritev = 66; CallPread64 = 67; CallPwrite64 = 68; CallPselect6 = 72; CallPpoll = 73;
  CallReadlinkat = 78; CallFsync = 82; CallFdatasync = 83; CallUtimensat = 88; CallExit = 93; CallExitGroup = 94;
  CallFutex = 98; CallSetitimer = 103; CallClockGettime = 113; CallClockGetres = 114; CallClockNanosleep = 115;
  CallSchedGetaffinity = 123; CallSchedYield = 124; CallKill = 129; CallSigaltstack = 132; CallRtSigsuspend = 133;
  CallRtSigaction = 134; CallRtSigprocmask = 135; CallRtSigpending = 136; CallSetpriority = 140; CallGetpriority = 141;
  CallSetgid = 144; CallSetuid = 146; CallTimes = 153; CallGetpgid = 155; CallGetsid = 156; CallSetsid = 157;
  CallGetgroups = 158; CallUname = 160; CallGetrusage = 165; CallUmask = 166; CallPrctl = 167; CallGetpid = 172;
  CallGetppid = 173; CallGetuid = 174; CallGeteuid = 175; CallGetgid = 176; CallGetegid = 177; CallGettid = 178;
  CallMunmap = 215; CallMremap = 216; CallClone = 220; CallExecve = 221; CallMmap = 222; CallMprotect = 226;
  CallMsync = 227; CallMadvise = 233; CallWait4 = 260; CallPrlimit64 = 261; CallRenameat2 = 276; CallGetrandom = 278;
  CallStatx = 291;

  MapAnonymous = $20;
  OpenLargeFile = 0;
  SignalHasRestorer = $4000000;
  TerminalGetAttributes = $5401;
