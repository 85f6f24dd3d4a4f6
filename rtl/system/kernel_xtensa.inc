{ Linux on xtensa: call numbers and flags. A call that has a form with 64-bit times, sizes or IDs is that form. }

const
  CallClose = 9; CallDup = 10; CallRead = 12; CallWrite = 13; CallLseek = 17; CallReadv = 24; CallWritev = 25;
  CallFsync = 26; CallFdatasync = 27; CallFtruncate = 29; CallPread64 = 30; CallPwrite64 = 31; CallChdir = 41;
  CallFchdir = 42; CallGetcwd = 43; CallFchmod = 52; CallFchown = 53; CallFlock = 56; CallUmask = 58;
  CallGetdents64 = 60; CallFcntl = 61; CallIoctl = 66; CallMmap = 80; CallMunmap = 81; CallMprotect = 82;
  CallMadvise = 87; CallMremap = 88; CallMsync = 89; CallClone = 116; CallExecve = 117; CallExit = 118;
  CallExitGroup = 119; CallGetpid = 120; CallWait4 = 121; CallKill = 123; CallGettid = 127; CallSetsid = 128;
  CallGetsid = 129; CallPrctl = 130; CallGetpriority = 132; CallSetpriority = 133; CallSetitimer = 134;
  CallSetuid = 136; CallGetuid = 137; CallSetgid = 138; CallGetgid = 139; CallGeteuid = 140; CallGetegid = 141;
  CallGetpgid = 149; CallGetppid = 150; CallTimes = 154; CallSchedGetaffinity = 157; CallGetrusage = 190;
  CallGetgroups = 196; CallUname = 208; CallSchedYield = 219; CallSigaltstack = 224; CallRtSigaction = 226;
  CallRtSigprocmask = 227; CallRtSigpending = 228; CallRtSigsuspend = 231; CallOpenat = 288; CallMkdirat = 289;
  CallMknodat = 290; CallUnlinkat = 291; CallLinkat = 293; CallSymlinkat = 294; CallReadlinkat = 295;
  CallFchownat = 297; CallFchmodat = 300; CallFaccessat = 301; CallDup3 = 310; CallPipe2 = 311; CallPrlimit64 = 330;
  CallRenameat2 = 336; CallGetrandom = 338; CallStatx = 351; CallClockGettime = 403; CallClockGetres = 406;
  CallClockNanosleep = 407; CallUtimensat = 412; CallPselect6 = 413; CallPpoll = 414; CallFutex = 422;

  MapAnonymous = $800;
  OpenLargeFile = $8000;
  SignalHasRestorer = $4000000;
  TerminalGetAttributes = $5401;
  KernelAlignsPairs = True;
