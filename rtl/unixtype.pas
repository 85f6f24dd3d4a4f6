{ The types of the system calls. Times and offsets have 64 bits on every target. }
unit UnixType;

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
  time_t = cint64;
  TTime = time_t;
  PTime = ^time_t;
  ptime_t = PTime;
  TIOCtlRequest = culong;

  timeval = record
    tv_sec: time_t;
    tv_usec: cint64;
  end;
  TTimeVal = timeval;
  PTimeVal = ^timeval;

  timespec = record
    tv_sec: time_t;
    tv_nsec: cint64;
  end;
  TTimeSpec = timespec;
  PTimeSpec = ^timespec;

const
  ARG_MAX = 131072;
  NAME_MAX = 255;
  PATH_MAX = 4095;
  SYS_NMLN = 65;
  SIG_MAXSIG = 128;

implementation

end.
