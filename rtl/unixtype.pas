{ The types of the system calls. They are also those of the C library that an external routine comes from: glibc's,
  whose times are as wide as a long, or on riscv32 and xtensa crtl's, whose times have 64 bits. Offsets always have 64. }
unit UnixType;
{$packrecords c}

interface

{$I system/ctypes.inc}

type
  dev_t = cuint64;
  TDev = dev_t;
  PDev = ^dev_t;
  gid_t = cuint32;
  TGid = gid_t;
  PGid = ^gid_t;
  uid_t = cuint32;
  TUid = uid_t;
  PUid = ^uid_t;
  ino_t = cuint64;
  TIno = ino_t;
  PIno = ^ino_t;
  mode_t = cuint32;
  TMode = mode_t;
  PMode = ^mode_t;
  nlink_t = cuint32;
  TnLink = nlink_t;
  PnLink = ^nlink_t;
  off_t = cint64;
  TOff = off_t;
  POff = ^off_t;
  off64_t = cint64;
  TOff64 = off64_t;
  POff64 = ^off64_t;
  pid_t = cint32;
  TPid = pid_t;
  PPid = ^pid_t;
  size_t = culong;
  TSize = size_t;
  PSize = ^size_t;
  ssize_t = clong;
  TSSize = ssize_t;
  PSSize = ^ssize_t;
  clock_t = culong;
  TClock = clock_t;
  PClock = ^clock_t;
  socklen_t = cuint32;
  TSockLen = socklen_t;
  PSockLen = ^socklen_t;
{$if defined(CPUI386) or defined(CPUARM)}
  time_t = clong;
{$else}
  time_t = cint64;
{$endif}
  TTime = time_t;
  PTime = ^time_t;
  ptime_t = PTime;
  TIOCtlRequest = culong;
  psize_t = PSize;
  ino64_t = cuint64;
  TIno64 = ino64_t;
  PIno64 = ^ino64_t;
  kDev_t = cushort;
  TkDev = kDev_t;
  PkDev = ^kDev_t;
  wchar_t = cint32;
  pwchar_t = ^wchar_t;
  wint_t = cint32;
  ipc_pid_t = cint;
  pthread_t = culong;
  pthread_key_t = cuint;

  { These are glibc's, and opaque. }
{$if defined(CPUAARCH64)}
  pthread_attr_t = array[0..7] of clong;
  pthread_mutex_t = array[0..5] of clong;
  pthread_mutexattr_t = clong;
{$elseif defined(CPU64)}
  pthread_attr_t = array[0..6] of clong;
  pthread_mutex_t = array[0..4] of clong;
  pthread_mutexattr_t = cint;
{$else}
  pthread_attr_t = array[0..8] of clong;
  pthread_mutex_t = array[0..5] of clong;
  pthread_mutexattr_t = cint;
{$endif}
  pthread_cond_t = array[0..5] of cint64;
  pthread_condattr_t = pthread_mutexattr_t;
  pthread_rwlock_t = array[0..{$ifdef CPU64} 6 {$else} 7 {$endif}] of clong;
  pthread_rwlockattr_t = cint64;
  sem_t = array[0..3] of clong;
  mbstate_t = cint64;
  pmbstate_t = ^mbstate_t;

  sched_param = record
    __sched_priority: cint;
  end;

  { The kernel's statfs, or on 32-bit targets its statfs64. }
  TStatfs = record
    fstype, bsize: clong;
    blocks, bfree, bavail, files, ffree: cuint64;
    fsid: array[0..1] of cint;
    namelen, frsize, flags: clong;
    spare: array[0..3] of clong;
  end;
  PStatfs = ^TStatfs;

  timeval = record
    tv_sec: time_t;
    tv_usec: time_t;
  end;
  TTimeVal = timeval;
  PTimeVal = ^timeval;

  timespec = record
    tv_sec: time_t;
    tv_nsec: clong;
  end;
  TTimeSpec = timespec;
  PTimeSpec = ^timespec;

const
  ARG_MAX = 131072;
  NAME_MAX = 255;
  PATH_MAX = 4095;
  SYS_NMLN = 65;
  SIG_MAXSIG = 128;
  PRIO_PROCESS = 0;
  PRIO_PGRP = 1;
  PRIO_USER = 2;

implementation

end.
