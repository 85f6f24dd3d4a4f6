{ The records of the system calls. }

type
  Blksize_t = cuint; TBlkSize = Blksize_t; PBlkSize = ^Blksize_t;
  Blkcnt_t = cuint; TBlkCnt = Blkcnt_t; PBlkCnt = ^Blkcnt_t; Blkcnt64_t = cuint64;

  TimeZone = record
    tz_minuteswest, tz_dsttime: cint;
  end;
  TTimeZone = TimeZone;
  PTimeZone = ^TimeZone;

  { The C library's struct stat, or on i386 and arm32 its stat64. }
  Stat = record
{$if defined(CPUX86_64)}
    st_dev, st_ino, st_nlink: cuint64;
    st_mode, st_uid, st_gid: cuint32;
    st_rdev: cuint64;
    st_size, st_blksize, st_blocks: cint64;
    st_atime, st_atime_nsec, st_mtime, st_mtime_nsec, st_ctime, st_ctime_nsec: cint64;
    __unused2: array[0..2] of cint64;
{$elseif defined(CPUI386) or defined(CPUARM)}
    st_dev: cuint64;
    __pad0_, __st_ino_: cuint32;
    st_mode, st_nlink, st_uid, st_gid: cuint32;
    st_rdev: cuint64;
    __pad3_: cuint32;
    st_size: cint64;
    st_blksize: clong;
    st_blocks: cint64;
    st_atime, st_atime_nsec, st_mtime, st_mtime_nsec, st_ctime, st_ctime_nsec: culong;
    st_ino: cuint64;
{$else}
    st_dev, st_ino: cuint64;
    st_mode, st_nlink, st_uid, st_gid: cuint32;
    st_rdev {$ifdef CPUAARCH64}, __pad1a {$endif}: cuint64;
    st_size: cint64;
    st_blksize: cint32;
    st_blocks: cint64;
    st_atime: time_t; st_atime_nsec: clong;
    st_mtime: time_t; st_mtime_nsec: clong;
    st_ctime: time_t; st_ctime_nsec: clong;
  {$ifdef CPUAARCH64}
    __unused4a: cint64;
  {$endif}
{$endif}
  end;
  TStat = Stat;
  PStat = ^Stat;

  Dirent = record
    d_fileno: ino_t;
    d_off: off_t;
    d_reclen: cushort;
    d_type: cuchar;
    d_name: array[0..NAME_MAX] of Char;
  end;
  TDirent = Dirent;
  PDirent = ^Dirent;

  Dir = record
    dd_fd: cint;
    dd_loc, dd_size: cint;
    dd_buf: array[0..511] of cint64;
  end;
  TDir = Dir;
  PDir = ^Dir;

  UTimBuf = record
    actime, modtime: time_t;
  end;
  TUTimBuf = UTimBuf;
  PUTimBuf = ^UTimBuf;

  UtsName = record
    Sysname, Nodename, Release, Version, Machine, Domain: array[0..SYS_NMLN - 1] of Char;
  end;
  TUtsName = UtsName;
  PUtsName = ^UtsName;

  Tms = record
    tms_utime, tms_stime, tms_cutime, tms_cstime: clock_t;
  end;
  TTms = Tms;
  PTms = ^Tms;

  FLock = record
    l_type, l_whence: cshort;
    l_start, l_len: off_t;
    l_pid: pid_t;
  end;

  IOVec = record
    iov_base: Pointer;
    iov_len: size_t;
  end;
  TIOVec = IOVec;
  PIOVec = ^IOVec;

  PollFd = record
    fd: cint;
    events, revents: cshort;
  end;
  TPollFd = PollFd;
  PPollFd = ^PollFd;

  rlim_t = {$if defined(CPUI386) or defined(CPUARM)} culong {$else} cuint64 {$endif};
  TRLimit = record
    rlim_cur, rlim_max: rlim_t;
  end;
  PRLimit = ^TRLimit;

  TFilDes = array[0..1] of cint;
  PFilDes = ^TFilDes;
  TGrpArr = array[0..0] of TGid;
  PGrpArr = ^TGrpArr;
  TFDSetEl = culong;
  TFDSet = array[0..FD_MAXFDSET div BitSizeOf(culong) - 1] of culong;
  PFDSet = ^TFDSet;
  sigset_t = array[0..SIG_MAXSIG div BitSizeOf(culong) - 1] of culong;
  SigSet = sigset_t;
  TSigSet = sigset_t;
  PSigSet = ^sigset_t;

  PSigInfo = ^TSigInfo;
  TSigInfo = record
    si_signo, si_errno, si_code: cint;
    _sifields: record
      case Byte of
        0: (_pad: array[0..28 - SizeOf(Pointer) div 8] of cint);
        1: (_kill: record _pid: pid_t; _uid: uid_t end);
        2: (_sigchld: record _pid: pid_t; _uid: uid_t; _status: cint end);
        3: (_sigfault: record _addr: Pointer end);
    end;
  end;

  PSigContext = type Pointer;
  SignalHandler = procedure(Signal: cint); cdecl;
  SignalHandler_t = SignalHandler;
  SigActionHandler = procedure(Signal: cint; Info: PSigInfo; Context: PSigContext); cdecl;
  SigActionHandler_t = SigActionHandler;
  TSignalHandler = SignalHandler;
  TSigActionHandler = SigActionHandler;
  SigRestorerHandler = procedure; cdecl;
  SigRestorerHandler_t = SigRestorerHandler;
  TSigRestorerHandler = SigRestorerHandler;

  SigActionRec = record
    sa_handler: SigActionHandler;
    sa_flags: culong;
    sa_restorer: CodePointer;
    sa_mask: sigset_t;
  end;
  TSigAction = SigActionRec;
  PSigActionRec = ^SigActionRec;
