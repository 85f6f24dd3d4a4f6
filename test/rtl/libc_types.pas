{ The records of BaseUnix are those that the C library fills, and nothing beyond them is written. }
program libc_types;
{$mode objfpc}{$H+}
uses BaseUnix, Unix, UnixType, Linux, Sockets;

const
  Wide = {$if defined(CPUI386) or defined(CPUARM)} '64' {$else} '' {$endif};
  Guard = $5A5A5A5A5A5A5A5A;

function c_time(Copy: PTime): time_t; cdecl; external 'c' name 'time';
function c_clock_gettime(Clock: cint; var Time: TTimeSpec): cint; cdecl; external 'c' name 'clock_gettime';
function c_utime(Path: PChar; var Times: TUTimBuf): cint; cdecl; external 'c' name 'utime';
function c_utimes(Path: PChar; Times: PTimeVal): cint; cdecl; external 'c' name 'utimes';
function c_getrlimit(Resource: cint; var Limit: TRLimit): cint; cdecl; external 'c' name 'getrlimit';
function c_stat(Path: PChar; var Info: Stat): cint; cdecl; external 'c' name 'stat' + Wide;
function c_lseek(Handle: cint; Offset: off_t; Origin: cint): off_t; cdecl; external 'c' name 'lseek' + Wide;

procedure Clocks;
var
  Ours, Theirs: TTimeSpec;
  Copy: time_t = -1;
begin
  FillChar(Theirs, SizeOf(Theirs), $FF);
  clock_gettime(CLOCK_REALTIME, @Ours);
  c_clock_gettime(CLOCK_REALTIME, Theirs);
  WriteLn('clock ', Theirs.tv_sec - Ours.tv_sec in [0..9], ' ', (Theirs.tv_nsec >= 0) and (Theirs.tv_nsec < 1000000000));
  WriteLn('time ', Abs(c_time(@Copy) - FpTime) < 9, ' ', Abs(Copy - FpTime) < 9);
end;

procedure Files;
var
  Ours: Stat;
  Theirs: record
    Info: Stat;
    After: Int64;
  end;
  Times: TUTimBuf = (actime: 1000; modtime: 2000);
  Exact: array[0..1] of TTimeVal = ((tv_sec: 3000; tv_usec: 4), (tv_sec: 5000; tv_usec: 6));
  Handle: cint;
begin
  Handle := FpOpen('sample', O_WRONLY or O_CREAT, &600);
  WriteLn('offset ', c_lseek(Handle, 5000000000, SEEK_SET), ' ', FpLSeek(Handle, 0, SEEK_CUR));
  FpFtruncate(Handle, 12345);
  FpClose(Handle);
  c_utime('sample', Times);
  FpStat('sample', Ours);
  WriteLn('utime ', Ours.st_atime, ' ', Ours.st_mtime);
  c_utimes('sample', @Exact[0]);
  Theirs.After := Guard;
  c_stat('sample', Theirs.Info);
  with Theirs.Info do
    WriteLn('stat ', st_size, ' ', st_mode and &777, ' ', st_nlink, ' ', st_atime, ' ', st_mtime, ' ', st_mtime_nsec, ' ',
      (st_ino = Ours.st_ino) and (st_dev = Ours.st_dev) and (st_uid = Ours.st_uid) and (st_blksize = Ours.st_blksize) and
      (st_blocks = Ours.st_blocks), ' ', Theirs.After = Guard);
  FpUnlink('sample');
end;

procedure Limits;
var
  Limit: TRLimit;
begin
  FpGetRLimit(RLIMIT_NOFILE, @Limit);
  Limit.rlim_cur := 50;
  Limit.rlim_max := 60;
  FpSetRLimit(RLIMIT_NOFILE, @Limit);
  Limit := Default(TRLimit);
  c_getrlimit(RLIMIT_NOFILE, Limit);
  WriteLn('files ', Limit.rlim_cur, ' ', Limit.rlim_max);
  FpGetRLimit(RLIMIT_CPU, @Limit);
  WriteLn('no limit ', Limit.rlim_max = High(rlim_t), ' ', FpSetRLimit(RLIMIT_CPU, @Limit));
end;

procedure Timeouts;
var
  Pair: array[0..1] of cint;
  Wait: TTimeVal = (tv_sec: 3; tv_usec: 500000);
  Size: TSockLen = SizeOf(Wait);
begin
  FpSocketPair(AF_UNIX, SOCK_STREAM, 0, @Pair[0]);
  FpSetSockOpt(Pair[0], SOL_SOCKET, SO_SNDTIMEO, @Wait, Size);
  FillChar(Wait, SizeOf(Wait), $FF);
  FpGetSockOpt(Pair[0], SOL_SOCKET, SO_SNDTIMEO, @Wait, @Size);
  WriteLn('time-out ', Wait.tv_sec, ' ', Wait.tv_usec, ' ', Size = SizeOf(Wait));
end;

begin
  Clocks;
  Files;
  Limits;
  Timeouts;
end.
