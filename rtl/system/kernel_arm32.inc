{ Linux on arm32: call numbers and flags. A call that has a form with 64-bit times, sizes or IDs is that form. }

const
  CallExit = 1; CallRead = 3; CallWrite = 4; CallClose = 6; CallExecve = 11; CallChdir = 12; CallGetpid = 20;
  CallKill = 37; CallDup = 41; CallTimes = 43; CallIoctl = 54; CallUmask = 60; CallGetppid = 64; CallSetsid = 66;
  CallGetrusage = 77; CallMunmap = 91; CallFchmod = 94; CallGetpriority = 96; CallSetpriority = 97; CallSetitimer = 104;
  CallWait4 = 114; CallFsync = 118; CallClone = 120; CallUname = 122; CallMprotect = 125; CallGetpgid = 132;
  CallFchdir = 133; CallLseek = 140; CallFlock = 143; CallMsync = 144; CallReadv = 145; CallWritev = 146;
  CallGetsid = 147; CallFdatasync = 148; CallSchedYield = 158; CallMremap = 163; CallPrctl = 172; CallRtSigaction = 174;
  CallRtSigprocmask = 175; CallRtSigpending = 176; CallRtSigsuspend = 179; CallPread64 = 180; CallPwrite64 = 181;
  CallGetcwd = 183; CallSigaltstack = 186; CallMmap = 192; CallFtruncate = 194; CallGetuid = 199; CallGetgid = 200;
  CallGeteuid = 201; CallGetegid = 202; CallGetgroups = 205; CallFchown = 207; CallSetuid = 213; CallSetgid = 214;
  CallGetdents64 = 217; CallMadvise = 220; CallFcntl = 221; CallGettid = 224; CallSchedGetaffinity = 242;
  CallExitGroup = 248; CallOpenat = 322; CallMkdirat = 323; CallMknodat = 324; CallFchownat = 325; CallUnlinkat = 328;
  CallLinkat = 330; CallSymlinkat = 331; CallReadlinkat = 332; CallFchmodat = 333; CallFaccessat = 334; CallDup3 = 358;
  CallPipe2 = 359; CallPrlimit64 = 369; CallRenameat2 = 382; CallGetrandom = 384; CallStatx = 397;
  CallClockGettime = 403; CallClockGetres = 406; CallClockNanosleep = 407; CallUtimensat = 412; CallPselect6 = 413;
  CallPpoll = 414; CallFutex = 422;

  MapAnonymous = $20;
  OpenLargeFile = $20000;
  SignalHasRestorer = 0;
  TerminalGetAttributes = $5401;
  KernelAlignsPairs = True;
